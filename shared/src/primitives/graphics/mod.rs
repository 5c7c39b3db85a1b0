//! Pictures, and the canvas that they are drawn on.

pub mod animation;
pub mod atlas;
mod blocks;
pub mod camera;
pub mod canvas;
pub mod font;
pub mod image;
pub mod mask;
