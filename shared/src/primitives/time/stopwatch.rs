//! Real time, for showing how long something took.

use std::time::Duration;

use web_time::Instant;

/// Times pieces of work, and the runner shows the results in a corner of the
/// window. The game cannot read them: they differ from run to run, and a game
/// that depended on them could not be replayed.
///
/// ```
/// let mut ctx = shared::Context::new(0, 60);
/// let total: u32 = ctx.stopwatch.time("adding up", || (1..=100).sum());
/// assert_eq!(total, 5050);
/// ```
#[derive(Debug, Default)]
pub struct Stopwatch {
    laps: Vec<(&'static str, Duration)>,
}

impl Stopwatch {
    /// Does `work`, and shows the time it took beside `label`.
    pub fn time<T>(&mut self, label: &'static str, work: impl FnOnce() -> T) -> T {
        let (result, took) = timed(work);
        match self.laps.iter_mut().find(|(known, _)| *known == label) {
            Some(lap) => lap.1 = took,
            None => self.laps.push((label, took)),
        }
        result
    }

    pub(crate) fn laps(&self) -> &[(&'static str, Duration)] {
        &self.laps
    }
}

/// Does `work`, and returns its result with the time it took.
pub(crate) fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    (work(), start.elapsed())
}
