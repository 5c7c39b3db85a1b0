//! Moments in a game, as flags, replays and traces write them: in milliseconds.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::basics::error::{Error, Result};
use crate::parts::watch::Value;

/// The update rates that a flag or a replay may ask for.
pub const HZ_RANGE: RangeInclusive<i64> = 10..=1000;
const MICROS_PER_SECOND: u64 = 1_000_000;

/// The time since a game began, to the nearest microsecond.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "f64", into = "Value")]
pub struct GameTime {
    micros: u64,
}

impl GameTime {
    /// The latest time that a flag or a replay may name: one day.
    pub const LIMIT: Self = Self {
        micros: 24 * 60 * 60 * MICROS_PER_SECOND,
    };

    /// When an update starts. Update `n` starts at `n / hz` seconds.
    pub fn of_update(update: u64, hz: u32) -> Self {
        let hz = u64::from(hz);
        Self {
            micros: (update * MICROS_PER_SECOND + hz / 2) / hz,
        }
    }

    /// The number of the first update that starts at or after this time.
    pub fn update(self, hz: u32) -> u64 {
        // A trace gives update 1 at 60 Hz as 16.667, which is a little late. So
        // step back by the half microsecond that rounding may have added.
        let half_micros = (2 * self.micros).saturating_sub(1);
        (half_micros * u64::from(hz)).div_ceil(2 * MICROS_PER_SECOND)
    }

    pub fn millis(self) -> f64 {
        self.micros as f64 / 1000.0
    }

    /// Rounded down, which never passes into the update before.
    pub fn whole_millis(self) -> u64 {
        self.micros / 1000
    }
}

impl TryFrom<f64> for GameTime {
    type Error = Error;

    fn try_from(millis: f64) -> Result<Self> {
        if !(0.0..=Self::LIMIT.millis()).contains(&millis) {
            return Err(Error::new(format!(
                "{millis} ms is not a time from 0 to one day"
            )));
        }
        Ok(Self {
            micros: (millis * 1000.0).round() as u64,
        })
    }
}

impl FromStr for GameTime {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let millis = text.parse::<f64>();
        Self::try_from(millis.map_err(|_| Error::new("it is not a number of milliseconds"))?)
    }
}

impl From<GameTime> for Value {
    fn from(time: GameTime) -> Self {
        Self::Number(time.millis())
    }
}

impl fmt::Display for GameTime {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} ms", self.millis())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_from_a_trace_or_a_recording_finds_its_update_again() {
        for hz in 10..=1000 {
            for update in (0..100).chain([u64::from(hz) * 86_399 + 1]) {
                let time = GameTime::of_update(update, hz);
                for millis in [time.millis(), time.whole_millis() as f64] {
                    let read: GameTime = millis.to_string().parse().unwrap();
                    assert_eq!(read.update(hz), update, "{millis} ms at {hz} Hz");
                }
            }
        }
    }
}
