//! Deciding when the next frame comes, and how many updates it holds.

use std::thread::sleep;
use std::time::{Duration, Instant};

use shared::{Canvas, Color, TextStyle, vec2};
use winit::keyboard::KeyCode;

/// The game time that one update stands for.
pub const STEP: Duration = Duration::from_nanos(1_000_000_000 / 60);
/// After a stall, catch up by this much at most and forget the rest.
const MAX_CATCH_UP: Duration = Duration::from_millis(100);
/// How long a heavy frame takes: a stand-in for a slow computer.
const HEAVY_WORK: Duration = Duration::from_millis(25);

#[derive(Clone, Copy, PartialEq)]
enum Pacing {
    Busy,
    FixedSleep,
    SleepTheRest,
    FixedTimestep,
}

pub struct Pacer {
    pacing: Pacing,
    heavy: bool,
    frame_start: Instant,
    /// Real time that has passed and has not yet been turned into updates.
    accumulator: Duration,
    counting_since: Instant,
    frames: u32,
    updates: u32,
    /// The counts for the last whole second, in words.
    rates: String,
}

impl Pacer {
    pub fn new() -> Self {
        Self {
            pacing: Pacing::FixedTimestep,
            heavy: false,
            frame_start: Instant::now(),
            accumulator: Duration::ZERO,
            counting_since: Instant::now(),
            frames: 0,
            updates: 0,
            rates: String::new(),
        }
    }

    pub fn press(&mut self, key: KeyCode) {
        match key {
            KeyCode::Digit1 | KeyCode::Numpad1 => self.pacing = Pacing::Busy,
            KeyCode::Digit2 | KeyCode::Numpad2 => self.pacing = Pacing::FixedSleep,
            KeyCode::Digit3 | KeyCode::Numpad3 => self.pacing = Pacing::SleepTheRest,
            KeyCode::Digit4 | KeyCode::Numpad4 => self.pacing = Pacing::FixedTimestep,
            KeyCode::KeyH => self.heavy = !self.heavy,
            _ => {}
        }
    }

    /// Starts a frame, and says how many updates it should run.
    pub fn begin_frame(&mut self) -> u32 {
        let now = Instant::now();
        let passed = now - self.frame_start;
        self.frame_start = now;
        self.measure_rates();

        let updates = match self.pacing {
            Pacing::FixedTimestep => self.count_updates(passed),
            _ => 1,
        };
        self.frames += 1;
        self.updates += updates;
        updates
    }

    /// Turns real time into whole steps, and keeps the rest for the next frame.
    fn count_updates(&mut self, passed: Duration) -> u32 {
        self.accumulator += passed.min(MAX_CATCH_UP);
        let mut updates = 0;
        while self.accumulator >= STEP {
            self.accumulator -= STEP;
            updates += 1;
        }
        updates
    }

    pub fn end_frame(&self) {
        if self.heavy {
            sleep(HEAVY_WORK);
        }
        match self.pacing {
            Pacing::FixedSleep => sleep(STEP),
            Pacing::SleepTheRest => sleep(STEP.saturating_sub(self.frame_start.elapsed())),
            Pacing::Busy | Pacing::FixedTimestep => {}
        }
    }

    /// Only the fixed timestep leaves the waiting to winit, which goes on listening.
    pub fn next_frame(&self) -> Instant {
        match self.pacing {
            Pacing::FixedTimestep => self.frame_start + STEP - self.accumulator,
            _ => self.frame_start,
        }
    }

    /// Once a second, notes how many frames and updates that second held.
    fn measure_rates(&mut self) {
        let seconds = self.counting_since.elapsed().as_secs_f32();
        if seconds < 1.0 {
            return;
        }
        let frames = self.frames as f32 / seconds;
        let updates = self.updates as f32 / seconds;
        self.counting_since = Instant::now();
        self.frames = 0;
        self.updates = 0;
        self.rates = format!("Frames a second: {frames:.0}\nUpdates a second: {updates:.0}");
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let name = match self.pacing {
            Pacing::Busy => "1. A busy loop",
            Pacing::FixedSleep => "2. A fixed sleep",
            Pacing::SleepTheRest => "3. Sleeping what is left",
            Pacing::FixedTimestep => "4. A fixed timestep",
        };
        let load = if self.heavy {
            ", with heavy frames"
        } else {
            ""
        };
        let style = TextStyle::new(44.0, Color::CREAM).centered();
        canvas.draw_text(&format!("{name}{load}"), vec2(640.0, 24.0), style);
        let style = TextStyle::new(32.0, Color::GREEN);
        canvas.draw_text(&self.rates, vec2(32.0, 110.0), style);
    }
}
