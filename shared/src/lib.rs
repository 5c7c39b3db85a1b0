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
//! The source has four floors, a folder each. A module imports only from its
//! own floor or a lower one, and `tests/floors.rs` holds it to that.
//!
//! | floor | folder | what is there |
//! | --- | --- | --- |
//! | 4 | `runner` | Flags, the clock, replays, the window, the speaker, gamepads and the save file |
//! | 3 | `parts` | [`Game`], scenes, buttons, platforms, particles, sprites, tile maps and saves |
//! | 2 | `primitives` | Graphics, sound, input, time and asset folders |
//! | 1 | `basics` | Geometry, colour, easing and errors |
//!
//! `plumbing/` is a crate of its own, only so that the first build is quicker.

#![warn(missing_docs)]

mod basics;
mod parts;
mod primitives;
pub mod runner;

pub use basics::blend::Blend;
pub use basics::color::Color;
pub use basics::error::{Error, Result};
pub use basics::rect::Rect;
pub use basics::{easing, math};
pub use glam::{Vec2, vec2};

#[doc(hidden)]
pub use include_dir;
pub use primitives::folder::Folder;
pub use primitives::graphics::animation::Animation;
pub use primitives::graphics::atlas::{Atlas, Grid};
pub use primitives::graphics::camera::Camera;
pub use primitives::graphics::canvas::{Canvas, ImageStyle, TextStyle, View};
pub use primitives::graphics::font::Font;
pub use primitives::graphics::image::Image;
pub use primitives::graphics::mask::Mask;
pub use primitives::input::{Control, Event, Input, Key, MAX_PADS, Mouse, Pad, Stick, key_name};
pub use primitives::sound::Sound;
pub use primitives::sound::audio::{Audio, Cue, EffectId};
pub use primitives::sound::style::SoundStyle;
pub use primitives::time::stopwatch::Stopwatch;
pub use primitives::time::timer::Timer;
pub use primitives::window::Window;

pub use parts::button::{Button, ButtonSkin, ButtonState};
pub use parts::game::{Context, Game, Rng};
pub use parts::particle::{Emitter, Particle, Particles};
pub use parts::platform::{Body, Platform};
pub use parts::save::Save;
pub use parts::scene::{Scene, SceneManager};
pub use parts::tile_map::TileMap;
pub use parts::watch::{Value, Watch};
pub use parts::{sprite, tile_map};

pub use runner::{Config, Presenter, run};
