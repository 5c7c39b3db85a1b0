//! Gravity, jumping and one-way platforms.

#[path = "../lessons/32_gravity/body.rs"]
#[allow(dead_code)] // These tests draw nothing, so they never ask for its box.
mod falling;
mod support;

use shared::{Body, Platform, Rect, Vec2, vec2};
use support::assert_near;

const GRAVITY: f32 = 1600.0;
const JUMP_SPEED: f32 = 850.0;
const FLOOR: Platform = Platform::new(0.0, 1000.0, 515.0);
const LEDGE: Platform = Platform::new(200.0, 400.0, 379.0);
const DT: f32 = 1.0 / 60.0;

fn body_with_feet_at(x: f32, y: f32) -> Body {
    Body::new(Rect::new(x - 48.0, y - 96.0, 96.0, 96.0))
}

fn standing_on_the_floor() -> Body {
    let mut body = body_with_feet_at(300.0, FLOOR.y);
    body.update(GRAVITY, &[FLOOR], DT);
    body
}

fn wait_two_seconds(body: &mut Body, platforms: &[Platform]) {
    for _ in 0..120 {
        body.update(GRAVITY, platforms, DT);
    }
}

/// The first lesson's body, some time after it set off from (0, 0).
fn dropped(velocity: Vec2, seconds: u32, hz: u32) -> falling::Body {
    let mut body = falling::Body::new(Vec2::ZERO);
    body.velocity = velocity;
    for _ in 0..seconds * hz {
        body.update(1.0 / hz as f32);
    }
    body
}

#[test]
fn a_second_of_falling_adds_1600_to_the_speed_at_every_rate() {
    for hz in [30, 60, 144, 240] {
        assert_near(dropped(Vec2::ZERO, 1, hz).velocity.y, 1600.0, 0.1);
    }
}

#[test]
fn falling_for_twice_as_long_goes_four_times_as_far() {
    let depth = |seconds| dropped(Vec2::ZERO, seconds, 60).feet.y;
    assert_near(depth(2) / depth(1), 4.0, 0.05);
}

#[test]
fn moving_sideways_makes_no_difference_to_falling() {
    let steered = dropped(vec2(550.0, 0.0), 1, 60);
    assert_near(steered.feet.x, 550.0, 0.1);
    assert_eq!(steered.feet.y, dropped(Vec2::ZERO, 1, 60).feet.y);
}

#[test]
fn a_jump_is_226_px_high_at_every_rate() {
    for hz in [30, 60, 144, 240, 1000] {
        let mut body = standing_on_the_floor();
        body.jump(JUMP_SPEED);
        let mut height = 0.0;
        while !body.update(GRAVITY, &[FLOOR], 1.0 / hz as f32) {
            height = f32::max(height, FLOOR.y - body.feet.y);
        }
        assert_near(height, 225.8, 0.1);
    }
}

#[test]
fn adding_gravity_and_then_moving_jumps_lower_at_a_lower_rate() {
    let rough_height = |hz: f32| {
        let (mut height, mut speed) = (0.0, JUMP_SPEED);
        while speed > GRAVITY / hz {
            speed -= GRAVITY / hz;
            height += speed / hz;
        }
        height
    };
    assert_near(rough_height(30.0), 212.0, 0.5);
    assert_near(rough_height(240.0), 224.0, 0.5);
}

#[test]
fn a_standing_body_stays_put_at_every_rate() {
    for hz in 10..=1000 {
        let mut body = standing_on_the_floor();
        for _ in 0..10 {
            body.update(GRAVITY, &[FLOOR], 1.0 / hz as f32);
        }
        assert_eq!(body.feet.y, FLOOR.y, "at {hz} Hz");
    }
}

#[test]
fn a_foot_worked_out_from_the_velocity_can_miss_the_line() {
    let falls_through = |&hz: &u32| {
        let dt = 1.0 / hz as f32;
        let step = GRAVITY * dt * dt;
        let top = (FLOOR.y - 96.0) + step;
        // On paper this is exactly `FLOOR.y`.
        let last_foot = (top + 96.0) - step;
        last_foot > FLOOR.y
    };
    assert!(!falls_through(&60));
    assert!(falls_through(&100));
    assert_eq!((10..=1000).filter(falls_through).count(), 118);
}

#[test]
fn a_long_frame_cannot_tunnel_through_a_platform() {
    let mut body = body_with_feet_at(300.0, 100.0);
    // The fault: after this second of falling, no part of it touches the floor.
    let mut uncaught = body.clone();
    uncaught.update(GRAVITY, &[], 1.0);
    assert!(uncaught.rect().top() > FLOOR.y);

    body.update(GRAVITY, &[FLOOR], 1.0);
    assert_eq!(body.feet.y, FLOOR.y);
}

#[test]
fn of_two_platforms_crossed_in_one_step_the_higher_catches() {
    for platforms in [[FLOOR, LEDGE], [LEDGE, FLOOR]] {
        let mut body = body_with_feet_at(300.0, 100.0);
        body.update(GRAVITY, &platforms, 1.0);
        assert_eq!(body.feet.y, LEDGE.y);
    }
}

#[test]
fn there_is_no_jumping_at_the_top_of_a_jump() {
    let mut body = standing_on_the_floor();
    body.jump(JUMP_SPEED);
    // At 32 Hz, each update takes exactly 50 from the speed.
    for _ in 0..17 {
        body.update(GRAVITY, &[FLOOR], 1.0 / 32.0);
    }
    assert_eq!(body.velocity.y, 0.0, "the faulty test would say yes");
    assert!(!body.jump(JUMP_SPEED));
}

#[test]
fn a_full_jump_passes_up_through_a_ledge_and_lands_on_it() {
    let mut body = standing_on_the_floor();
    body.jump(JUMP_SPEED);
    wait_two_seconds(&mut body, &[FLOOR, LEDGE]);
    assert_eq!(body.feet.y, LEDGE.y);
}

#[test]
fn a_half_way_jump_does_not_snap_onto_the_ledge() {
    let mut body = standing_on_the_floor();
    // 100 px: the head and chest pass the line, and the feet do not.
    body.jump(566.0);
    wait_two_seconds(&mut body, &[FLOOR, LEDGE]);
    assert_eq!(body.feet.y, FLOOR.y);
}

#[test]
fn one_pixel_of_overlap_holds_a_body_up() {
    for (x, rest) in [
        (447.0, LEDGE),
        (448.0, FLOOR),
        (153.0, LEDGE),
        (152.0, FLOOR),
    ] {
        let mut body = body_with_feet_at(x, 100.0);
        wait_two_seconds(&mut body, &[FLOOR, LEDGE]);
        assert_eq!(body.feet.y, rest.y, "at x = {x}");
    }
}

#[test]
fn a_body_that_walks_off_the_end_cannot_jump() {
    let mut body = standing_on_the_floor();
    body.feet.x = 1100.0;
    body.update(GRAVITY, &[FLOOR], DT);
    assert!(!body.jump(JUMP_SPEED));
}

#[test]
fn a_landing_is_reported_once() {
    let mut body = body_with_feet_at(300.0, 100.0);
    let landings = (0..120).filter(|_| body.update(GRAVITY, &[FLOOR], DT));
    assert_eq!(landings.count(), 1);
}
