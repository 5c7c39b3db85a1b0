//! The circle and its moon again, now that the loop has moved into `shared`.
//! New: the `Game` trait, and with it the inspector, flags and replays.
//! Controls: move the mouse. F1 inspects, F2 pauses, F3 steps, F4 rewinds.
//! Parent: 03_frame_pacing

mod world;

use std::process::ExitCode;

use shared::Config;

use world::World;

fn main() -> ExitCode {
    shared::run(Config::new("Game loop", 1280, 720), World::new)
}
