//! A desktop to play on, and a game's window on it.

mod desktop;
pub mod picture;
mod window;

use std::thread::sleep;
use std::time::{Duration, Instant};

pub use desktop::Desktop;
pub use window::Window;

/// Only a failing test waits this long.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// Asks again and again until there is an answer. Waiting for what should
/// happen, and never for a set time, keeps a test true on a busy machine.
#[track_caller]
pub fn wait_for<T>(what: &str, mut answer: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(answer) = answer() {
            return answer;
        }
        assert!(start.elapsed() < PATIENCE, "gave up waiting for {what}");
        sleep(Duration::from_millis(20));
    }
}

#[track_caller]
pub fn wait_until(what: &str, mut is_so: impl FnMut() -> bool) {
    wait_for(what, || is_so().then_some(()));
}
