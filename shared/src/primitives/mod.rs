//! Floor 2: graphics, sound, input, time and asset folders. None of it knows
//! what a game is, and none of it touches a device.

pub mod folder;
pub mod graphics;
pub mod input;
pub mod sound;
pub mod time;
pub mod window;
