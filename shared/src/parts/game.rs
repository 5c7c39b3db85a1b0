//! What the loop asks of a game, and what it gives in return.

use rand::SeedableRng;

use super::save::Save;
use super::watch::Watch;
use crate::primitives::graphics::canvas::Canvas;
use crate::primitives::input::Input;
use crate::primitives::sound::audio::Audio;
use crate::primitives::time::stopwatch::Stopwatch;
use crate::primitives::window::Window;

/// The random number generator. Unlike `rand`'s default one, it promises the
/// same numbers from the same seed on every system and in every version.
pub type Rng = rand::rngs::Xoshiro256PlusPlus;

/// A game: something that can move on in time, and can show itself.
pub trait Game {
    /// Moves the game on by `ctx.dt` seconds.
    fn update(&mut self, ctx: &mut Context);

    /// Paints the whole picture. The runner skips this when nobody is looking,
    /// which is safe because `&self` cannot change the game.
    fn draw(&self, canvas: &mut Canvas);

    /// Reports the values that the inspector, traces and replays can see.
    fn watch(&self, _watch: &mut Watch) {}

    /// Outlines the shapes that collide, when the inspector is open.
    fn draw_hitboxes(&self, _canvas: &mut Canvas) {}
}

/// A game's only contact with the outside world. Time, input and chance all
/// come from here, so a seed, the saved data at the start and a list of inputs
/// decide every frame.
#[derive(Debug)]
pub struct Context {
    /// The length of one update, in seconds. It never changes during a run.
    pub dt: f32,
    /// The keyboard, the mouse and the gamepads.
    pub input: Input,
    /// Random numbers.
    pub rng: Rng,
    /// Music and effects.
    pub audio: Audio,
    /// What the game remembers from one day to the next.
    pub save: Save,
    /// Fullscreen, and the pointer.
    pub window: Window,
    /// Shows how long a piece of work really took.
    pub stopwatch: Stopwatch,
    quitting: bool,
}

impl Context {
    /// A context for `hz` updates a second. The runner makes one for each run;
    /// a test can make its own.
    ///
    /// ```
    /// use shared::{Context, Event, Key};
    ///
    /// let mut ctx = Context::new(7, 50);
    /// ctx.input.apply(Event::Pressed(Key::Space.into()));
    /// assert_eq!(ctx.dt, 0.02);
    /// assert!(ctx.input.is_down(Key::Space));
    /// ```
    pub fn new(seed: u64, hz: u32) -> Self {
        Self {
            dt: 1.0 / hz as f32,
            input: Input::default(),
            rng: Rng::seed_from_u64(seed),
            audio: Audio::default(),
            save: Save::default(),
            window: Window::default(),
            stopwatch: Stopwatch::default(),
            quitting: false,
        }
    }

    /// Ends the program after this update.
    pub fn quit(&mut self) {
        self.quitting = true;
    }

    /// Whether the game has asked to end.
    pub fn is_quitting(&self) -> bool {
        self.quitting
    }
}
