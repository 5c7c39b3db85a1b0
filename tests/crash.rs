//! The three-point crash test, and a game over that stops every timer.

#![allow(dead_code)]

mod support;

#[path = "../lessons/65_crash/crash.rs"]
mod crash;
#[path = "../lessons/65_crash/schedule.rs"]
mod schedule;

#[path = "plane_war_rules"]
mod rules {
    use crate::crash::hits as three_points_hit;

    const LESSON: &str = "crash";

    mod crashing;
}
