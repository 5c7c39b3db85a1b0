//! Curves that make a movement start or stop gently.
//!
//! Each takes the share of the time that has passed, from 0 to 1, and gives the
//! share of the way that has been travelled. Before 0 it gives 0, and after 1 it
//! gives 1. The results are the same on every computer.
//!
//! ```
//! use shared::{easing, vec2};
//!
//! let (start, end) = (vec2(0.0, 0.0), vec2(100.0, 0.0));
//! let half_time = start.lerp(end, easing::ease_out(0.5));
//! assert_eq!(half_time, vec2(87.5, 0.0));
//! ```

use std::f32::consts::TAU;

use super::math;

/// The same speed all the way.
pub fn linear(time: f32) -> f32 {
    // Zero seconds out of zero is NaN, and such a movement is over at once.
    if time.is_nan() {
        1.0
    } else {
        time.clamp(0.0, 1.0)
    }
}

/// Starts slowly, and stops suddenly.
pub fn ease_in(time: f32) -> f32 {
    let time = linear(time);
    time * time * time
}

/// Starts suddenly, and slows down.
pub fn ease_out(time: f32) -> f32 {
    1.0 - ease_in(1.0 - linear(time))
}

/// Starts slowly and stops slowly. It is also called *smoothstep*.
pub fn ease_in_out(time: f32) -> f32 {
    let time = linear(time);
    time * time * (3.0 - 2.0 * time)
}

/// Goes about a tenth too far, and comes back.
pub fn back_out(time: f32) -> f32 {
    const PULL: f32 = 1.75;
    let left = 1.0 - linear(time);
    1.0 - left * left * ((PULL + 1.0) * left - PULL)
}

/// Swings around the end like a spring, less and less.
pub fn elastic_out(time: f32) -> f32 {
    const SWINGS: f32 = 3.0;
    let time = linear(time);
    let left = 1.0 - time;
    1.0 - ease_in(left) * left * math::cos(time * SWINGS * TAU)
}

/// Falls to the end and bounces three times, like a ball.
pub fn bounce_out(time: f32) -> f32 {
    // The fall takes 1. Each bounce is half as long as the one before it.
    const LANDINGS: [f32; 5] = [-1.0, 1.0, 2.0, 2.5, 2.75];
    let time = linear(time) * LANDINGS[4];
    let height_between = |pair: &[f32]| (time - pair[0]) * (pair[1] - time);
    1.0 - LANDINGS.windows(2).map(height_between).fold(0.0, f32::max)
}
