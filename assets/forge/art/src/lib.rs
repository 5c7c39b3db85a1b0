//! The drawing kit that gives every game one look.
//!
//! A [`Shape`] is geometry. Painting it gives [`Art`], a piece of SVG that can
//! be moved, turned and layered with `+`. Rendering that gives a [`Picture`],
//! and a [`Folder`] saves pictures under `assets/`.
//!
//! Lengths are pixels, y points down, and angles are degrees, clockwise.
//!
//! ```
//! use forge_art::{Shape, cycle, face, palette, wave};
//!
//! let frames = cycle(6, |phase| {
//!     let berry = Shape::circle(0.0, 0.0, 20.0).solid(palette::RED)
//!         + face::eye(4.0).at(-6.0, -2.0)
//!         + face::eye(4.0).at(8.0, -2.0);
//!     berry.squashed(0.1 * wave(phase)).at(32.0, 32.0).render(64, 64)
//! });
//! assert_eq!(frames[0].get_pixel(0, 0).0, [0, 0, 0, 0]);
//! assert_eq!(frames[0].get_pixel(32, 42).0[3], 255);
//! ```

mod art;
mod color;
pub mod effects;
mod encode;
pub mod face;
mod folder;
mod frames;
mod glyphs;
pub mod lettering;
mod paint;
pub mod palette;
mod scatter;
pub mod scenery;
mod shape;

pub use art::Art;
pub use color::Color;
pub use folder::Folder;
pub use frames::{cycle, ease_out, lerp, one_shot, polar, stack, wave};
pub use paint::OUTLINE;
pub use scatter::Scatter;
pub use shape::Shape;

/// Pixels with straight (not premultiplied) alpha.
pub type Picture = image::RgbaImage;

/// What saving returns.
pub type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;
