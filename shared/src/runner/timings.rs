//! How long frames take, for the inspector's graph and for `--timings`.

use std::collections::VecDeque;
use std::fmt;
use std::time::Duration;

use web_time::Instant;

/// How many frames the graph shows.
pub const RECENT_FRAMES: usize = 120;
/// How many frames in a row make one stretch. `--timings` reports the busiest.
const BUSY_FRAMES: usize = 30;

#[derive(Default)]
pub struct Timings {
    /// The time that updates have taken since the last frame.
    updating: Duration,
    recent: VecDeque<Duration>,
    frames: u32,
    total_update: Duration,
    total_draw: Duration,
    busiest: Duration,
    first_frame: Option<Instant>,
    span: Duration,
}

impl Timings {
    pub fn add_update(&mut self, took: Duration) {
        self.updating += took;
    }

    /// Ends a frame that took this long to draw.
    pub fn add_frame(&mut self, drawing: Duration) {
        let updating = std::mem::take(&mut self.updating);
        if self.recent.len() == RECENT_FRAMES {
            self.recent.pop_front();
        }
        self.recent.push_back(updating + drawing);
        self.frames += 1;
        self.total_update += updating;
        self.total_draw += drawing;
        self.span = self.first_frame.get_or_insert_with(Instant::now).elapsed();
        if self.recent.len() >= BUSY_FRAMES {
            self.busiest = self.busiest.max(self.typical());
        }
    }

    /// What each of the latest frames took to update and draw, oldest first.
    pub fn recent(&self) -> &VecDeque<Duration> {
        &self.recent
    }

    /// The median of the latest frames, which one interruption cannot move.
    pub fn typical(&self) -> Duration {
        let mut latest: Vec<_> = self.recent.iter().rev().take(BUSY_FRAMES).collect();
        latest.sort();
        latest
            .get(latest.len() / 2)
            .map_or(Duration::ZERO, |&&took| took)
    }
}

impl fmt::Display for Timings {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let frames = self.frames.max(1);
        write!(
            f,
            "frames={} fps={:.1} update_ms={:.3} draw_ms={:.3} busiest_ms={:.3}",
            self.frames,
            f64::from(frames - 1) / self.span.as_secs_f64().max(1e-9),
            millis(self.total_update / frames),
            millis(self.total_draw / frames),
            millis(self.busiest.max(self.typical())),
        )
    }
}

pub fn millis(duration: Duration) -> f32 {
    duration.as_secs_f32() * 1000.0
}
