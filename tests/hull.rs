//! Direction frames: the heading is smooth, and the picture is the nearest that there is.

mod support;

use support::{Lesson, Script, assert_near};

/// The degrees from one of the hull's frames to the next.
const SLICE: f64 = 360.0 / 16.0;

#[test]
fn the_frame_is_always_the_nearest_to_the_heading() {
    let whole_turn = Script::new()
        .hold("KeyD", 0, 200)
        .hold("KeyS", 200, 400)
        .hold("KeyA", 400, 600)
        .hold("KeyW", 600, 800);
    for moment in Lesson::build("hull").trace(&whole_turn, &["--hz", "1000"]) {
        let shown = moment.number("hull.frame") * SLICE;
        // Angles go round: 359° is 1° from 0°.
        let gap = (shown - moment.number("heading")).rem_euclid(360.0);
        assert_near(gap.min(360.0 - gap), 0.0, SLICE / 2.0 + 0.01);
    }
}

#[test]
fn the_hull_swings_at_ten_radians_a_second_at_any_rate() {
    let script = Script::new().hold("KeyD", 0, 100);
    for hz in ["10", "60", "1000"] {
        let trace = Lesson::build("hull").trace(&script, &["--hz", hz, "--for", "500"]);
        let heading = trace.last().unwrap().number("heading");
        assert_near(heading, -90.0 + 1.0_f64.to_degrees(), 0.1);
    }
}
