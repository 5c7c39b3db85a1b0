//! How hard the game is, as a function of how long it has lasted.

/// Nothing changes for this many seconds, while the player finds their feet.
pub const WARM_UP: f32 = 20.0;
/// How many seconds it then takes to become as hard as it gets.
const CLIMB: f32 = 100.0;

/// The seconds between one boar and the next.
pub fn boar_period(time: f32) -> f32 {
    1.0 / ramp(time, 0.6, 4.0)
}

/// The seconds between one charger and the next.
pub fn charger_period(time: f32) -> f32 {
    1.0 / ramp(time, 0.25, 1.2)
}

/// Slides evenly from `easy` to `hard` during the climb.
fn ramp(time: f32, easy: f32, hard: f32) -> f32 {
    let progress = ((time - WARM_UP) / CLIMB).clamp(0.0, 1.0);
    easy + (hard - easy) * progress
}
