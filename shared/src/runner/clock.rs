//! Real time in, a whole number of updates out.

use std::time::Duration;

const NANOS_PER_SECOND: u64 = 1_000_000_000;
/// After a stall the game catches up by at most this much, and forgets the rest.
const MAX_CATCH_UP: Duration = Duration::from_millis(100);

/// The fixed timestep. It counts in whole numbers, so it never drifts.
///
/// ```
/// use shared::runner::Clock;
/// use std::time::Duration;
///
/// let mut clock = Clock::new(60);
/// assert_eq!(clock.advance(Duration::from_millis(10)), 0);
/// assert_eq!(clock.advance(Duration::from_millis(40)), 3);
/// ```
#[derive(Debug)]
pub struct Clock {
    hz: u64,
    /// Time not yet spent on updates, in billionths of an update.
    accumulator: u64,
}

impl Clock {
    /// A clock for `hz` updates a second.
    pub fn new(hz: u32) -> Self {
        Self {
            hz: hz.into(),
            accumulator: 0,
        }
    }

    /// Adds the real time that has passed, and returns how many updates are due.
    pub fn advance(&mut self, passed: Duration) -> u32 {
        self.accumulator += passed.min(MAX_CATCH_UP).as_nanos() as u64 * self.hz;
        let due = self.accumulator / NANOS_PER_SECOND;
        self.accumulator %= NANOS_PER_SECOND;
        due as u32
    }

    /// How long until this many more updates are due.
    pub fn time_until(&self, updates: u32) -> Duration {
        let missing = (u64::from(updates) * NANOS_PER_SECOND).saturating_sub(self.accumulator);
        Duration::from_nanos(missing.div_ceil(self.hz))
    }
}
