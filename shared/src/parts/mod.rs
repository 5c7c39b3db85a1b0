//! Floor 3: what a game is, and ready-made parts for one.

pub mod button;
pub mod game;
pub mod particle;
pub mod platform;
pub mod save;
pub mod scene;
pub mod sprite;
pub mod tile_map;
pub mod watch;
