//! An easing function turns a share of the time into a share of the way.

use shared::{Timer, easing, vec2};

use crate::WILD;
use crate::support::assert_near;

pub type Curve = fn(f32) -> f32;

pub const CURVES: [(&str, Curve); 7] = [
    ("linear", easing::linear),
    ("ease_in", easing::ease_in),
    ("ease_out", easing::ease_out),
    ("ease_in_out", easing::ease_in_out),
    ("back_out", easing::back_out),
    ("elastic_out", easing::elastic_out),
    ("bounce_out", easing::bounce_out),
];

fn samples(curve: Curve) -> Vec<f32> {
    (0..=1000).map(|n| curve(n as f32 / 1000.0)).collect()
}

#[test]
fn a_banner_slides_in_quickly_and_stops_gently() {
    let (start, end) = (vec2(-200.0, 50.0), vec2(200.0, 50.0));
    let mut timer = Timer::once(1.0);
    timer.tick(0.5);

    let position = start.lerp(end, easing::ease_out(timer.progress()));
    assert_eq!(position, vec2(150.0, 50.0));
}

#[test]
fn every_curve_goes_from_0_to_1_without_a_jump() {
    for (name, curve) in CURVES {
        assert_eq!(
            [-5.0, 0.0, 1.0, 5.0].map(curve),
            [0.0, 0.0, 1.0, 1.0],
            "{name}"
        );
        assert!(
            samples(curve)
                .windows(2)
                .all(|pair| (pair[1] - pair[0]).abs() < 0.02),
            "{name}"
        );
        assert!(
            WILD.map(curve)
                .iter()
                .all(|share| (0.0..=1.0).contains(share)),
            "{name}"
        );
    }
}

#[test]
fn only_back_and_elastic_go_past_the_end() {
    for (name, curve) in CURVES {
        let farthest = samples(curve).into_iter().fold(0.0, f32::max);
        let expected = match name {
            "back_out" => 1.1,
            "elastic_out" => 1.5,
            _ => 1.0,
        };
        assert_near(farthest, expected, 0.01);
    }
}

#[test]
fn the_ball_bounces_three_times() {
    let heights = samples(easing::bounce_out);
    let is_top = |three: &&[f32]| three[0] > three[1] && three[1] <= three[2];
    assert_eq!(heights.windows(3).filter(is_top).count(), 3);
}
