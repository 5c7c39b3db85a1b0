//! The parts that the Frame by Frame lessons share.
//!
//! A game is a type that implements [`Game`]. Hand its constructor to [`run`]
//! and it gets a window, a speaker, replays and the inspector:
//!
//! ```no_run
//! use shared::{Canvas, Color, Config, Context, Game, Vec2};
//!
//! struct Dot(Vec2);
//!
//! impl Game for Dot {
//!     fn update(&mut self, ctx: &mut Context) {
//!         self.0 = ctx.input.mouse();
//!     }
//!
//!     fn draw(&self, canvas: &mut Canvas) {
//!         canvas.clear(Color::INK);
//!         canvas.fill_circle(self.0, 20.0, Color::YELLOW);
//!     }
//! }
//!
//! fn main() -> std::process::ExitCode {
//!     shared::run(Config::new("Dot", 640, 360), |_| Ok(Dot(Vec2::ZERO)))
//! }
//! ```
//!
//! The crate has four floors: geometry and colour, primitives, game parts, and
//! the runner. A module never imports from a floor above its own.

#![warn(missing_docs)]

// Floor 1: geometry and colour.
mod blend;
mod color;
mod error;
pub mod math;
mod rect;

pub use color::Color;
pub use error::{Error, Result};
pub use glam::{Vec2, vec2};
pub use rect::Rect;

// Floor 2: primitives.
mod animation;
mod atlas;
mod audio;
mod camera;
mod canvas;
mod effects;
mod folder;
mod font;
mod image;
mod image_file;
mod input;
mod mask;
mod sound;
mod stopwatch;
mod timer;

pub use animation::Animation;
pub use atlas::Atlas;
pub use audio::{Audio, Cue};
pub use camera::Camera;
pub use canvas::{Canvas, TextStyle};
pub use folder::Folder;
pub use image::Image;
#[doc(hidden)]
pub use include_dir;
pub use input::{Control, Event, Input, Key, Mouse};
pub use mask::Mask;
pub use sound::Sound;
pub use stopwatch::Stopwatch;
pub use timer::Timer;

// Floor 3: game parts.
mod button;
mod game;
mod particle;
mod platform;
mod scene;
pub mod sprite;
mod watch;

pub use button::{Button, ButtonSkin, ButtonState};
pub use game::{Context, Game, Rng};
pub use particle::{Emitter, Particle, Particles};
pub use platform::{Body, Platform};
pub use scene::{Scene, SceneManager};
pub use watch::{Value, Watch};

// Floor 4: the runner.
pub mod runner;

pub use runner::{Config, Presenter, run};
