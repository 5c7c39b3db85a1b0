//! How hard the game is, as a function of how long it has lasted.

/// Nothing changes for this many seconds, while the player learns the game.
pub const WARM_UP: f32 = 20.0;
/// How many seconds it then takes to become as hard as it gets.
const RAMP_TIME: f32 = 100.0;

// How many come in a second, at the start and at the end of the ramp.
const EASY_BOAR_RATE: f32 = 0.6;
const HARD_BOAR_RATE: f32 = 4.0;
const EASY_CHARGER_RATE: f32 = 0.25;
const HARD_CHARGER_RATE: f32 = 1.2;

/// The seconds between one boar and the next.
pub fn boar_period(time: f32) -> f32 {
    1.0 / ramp(time, EASY_BOAR_RATE, HARD_BOAR_RATE)
}

/// The seconds between one charger and the next.
pub fn charger_period(time: f32) -> f32 {
    1.0 / ramp(time, EASY_CHARGER_RATE, HARD_CHARGER_RATE)
}

/// Goes evenly from `easy` to `hard`, once the warm-up is over.
fn ramp(time: f32, easy: f32, hard: f32) -> f32 {
    let progress = ((time - WARM_UP) / RAMP_TIME).clamp(0.0, 1.0);
    easy + (hard - easy) * progress
}
