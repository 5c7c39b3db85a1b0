//! Turning and thrust.

use shared::math::{cos, sin};
use shared::{Context, Event, Key, vec2};

use crate::ship::{NOSE, Ship};
use crate::support::assert_near;

#[test]
fn thrust_pushes_the_way_that_the_nose_points() {
    let mut ship = Ship::new();
    for angle in [0.0, 1.0, 2.5, -4.0] {
        ship.pose.angle = angle;
        let nose = (ship.pose.place(NOSE) - ship.pose.center).normalize();
        assert!(ship.heading().abs_diff_eq(nose, 1e-5));
    }
    // Without the minus sign, a ship that points up would fly down.
    assert_eq!(vec2(sin(0.0), cos(0.0)), -Ship::new().heading());
}

#[test]
fn a_second_of_thrust_covers_ten_units_at_any_rate() {
    for hz in [10, 30, 60, 144, 1000] {
        let mut ctx = Context::new(1, hz);
        let mut ship = Ship::new();
        ctx.input.apply(Event::Pressed(Key::ArrowUp.into()));
        for _ in 0..hz {
            ship.update(&ctx);
        }
        assert_near(ship.pose.center.y, 40.0, 0.01);
    }
}

fn hold_for_a_second(ship: &mut Ship, keys: &[Key]) {
    let mut ctx = Context::new(1, 60);
    for &key in keys {
        ctx.input.apply(Event::Pressed(key.into()));
    }
    for _ in 0..60 {
        ship.update(&ctx);
    }
}

#[test]
fn after_thrust_the_ship_keeps_its_velocity_as_it_turns_and_wraps() {
    let mut ship = Ship::new();
    hold_for_a_second(&mut ship, &[Key::ArrowUp]);
    hold_for_a_second(&mut ship, &[Key::ArrowRight]);
    assert_near(ship.pose.angle, 5.0, 0.001);
    hold_for_a_second(&mut ship, &[]);
    hold_for_a_second(&mut ship, &[Key::ArrowLeft]);
    assert_near(ship.pose.angle, 0.0, 0.001);
    assert!(ship.pose.center.abs_diff_eq(vec2(80.0, 80.0), 0.01));
}
