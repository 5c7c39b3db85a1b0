//! The camera: two kinds of coordinates, following and shaking.

mod support;

use rand::{RngExt, SeedableRng};
use shared::{Camera, Rng, Vec2, vec2};
use support::{Lesson, Script, assert_near};

const RATES: [u32; 5] = [10, 30, 60, 240, 1000];

/// How far the camera is from (0, 0) after each update.
fn distances(camera: &mut Camera, seconds: f32, hz: u32) -> Vec<f32> {
    let mut rng = Rng::seed_from_u64(1);
    let updates = (seconds * hz as f32).round() as u32;
    let step = |_| {
        camera.update(1.0 / hz as f32, &mut rng);
        camera.position().length()
    };
    (0..updates).map(step).collect()
}

fn farthest(distances: impl IntoIterator<Item = f32>) -> f32 {
    distances.into_iter().fold(0.0, f32::max)
}

#[test]
fn when_the_camera_goes_right_the_world_goes_left() {
    let tree = vec2(1500.0, 590.0);
    assert_eq!(Camera::default().to_screen(tree), tree);
    assert_eq!(
        Camera::at(vec2(860.0, 0.0)).to_screen(tree),
        vec2(640.0, 590.0)
    );
}

#[test]
fn to_world_undoes_to_screen_even_during_a_shake() {
    let mut camera = Camera::at(vec2(860.0, -30.0));
    camera.shake(20.0, 1.0);
    distances(&mut camera, 0.5, 60);
    let tree = vec2(1500.0, 590.0);
    assert!(camera.to_world(camera.to_screen(tree)).distance(tree) < 0.001);
}

#[test]
fn following_takes_the_same_time_at_any_rate() {
    for hz in RATES {
        let mut camera = Camera::default();
        for _ in 0..hz / 2 {
            camera.follow(vec2(1000.0, 0.0), 0.25, 1.0 / hz as f32);
        }
        assert_near(camera.position().x, 864.7, 0.1);
    }
}

#[test]
fn a_tenth_of_the_gap_in_each_update_does_not() {
    let after_half_a_second = |hz: u32| (0..hz / 2).fold(0.0, |x, _| x + (1000.0 - x) * 0.1);
    assert_near(after_half_a_second(30), 794.0, 1.0);
    assert_near(after_half_a_second(240), 1000.0, 1.0);
}

#[test]
fn a_shake_in_a_square_reaches_28_at_strength_20() {
    let mut rng = Rng::seed_from_u64(1);
    let mut any = || rng.random_range(-20.0..20.0);
    let jolts = (0..6000).map(|_| vec2(any(), any()).length());
    assert_near(farthest(jolts), 28.0, 0.3);
}

#[test]
fn a_shake_in_a_disc_reaches_20() {
    let mut camera = Camera::default();
    camera.shake(20.0, 100.0);
    assert_near(farthest(distances(&mut camera, 100.0, 60)), 20.0, 0.01);
}

#[test]
fn a_weak_shake_does_not_cut_a_strong_one_short() {
    let mut camera = Camera::default();
    camera.shake(20.0, 0.35);
    camera.shake(5.0, 0.1);
    distances(&mut camera, 0.1, 60);
    assert!(farthest(distances(&mut camera, 0.2, 60)) > 15.0);
}

#[test]
fn a_long_weak_shake_carries_on_after_a_short_strong_one() {
    let mut camera = Camera::default();
    camera.shake(5.0, 2.5);
    camera.shake(20.0, 0.35);
    distances(&mut camera, 0.35, 60);
    assert_near(farthest(distances(&mut camera, 2.0, 60)), 4.9, 0.11);
}

#[test]
fn a_shake_ends_on_time_and_leaves_the_camera_where_it_was() {
    for hz in RATES {
        let mut camera = Camera::default();
        camera.shake(20.0, 0.4);
        distances(&mut camera, 0.3, hz);
        assert_ne!(camera.position(), Vec2::ZERO);
        distances(&mut camera, 0.1, hz);
        assert_eq!(camera.position(), Vec2::ZERO);
    }
}

#[test]
fn a_big_sun_shakes_the_lesson_harder_than_a_small_one() {
    let lesson = Lesson::build("shake");
    let shake_from = |button| {
        let script = Script::new().step(0, "mouse = [640, 500]").tap(button, 0);
        let trace = lesson.trace(&script, &["--for", "600"]);
        farthest(trace.iter().map(|now| now.number("camera.y").abs() as f32))
    };
    assert!((2.0..=5.0).contains(&shake_from("MouseLeft")));
    assert!((10.0..=20.0).contains(&shake_from("MouseRight")));
}

/// All that it takes for a type to have operators, as `Vec2` does.
mod operators {
    use std::ops::{Mul, Sub};

    #[derive(Debug, Clone, Copy, PartialEq)]
    struct Point(f32, f32);

    impl Sub for Point {
        type Output = Point;

        fn sub(self, other: Point) -> Point {
            Point(self.0 - other.0, self.1 - other.1)
        }
    }

    impl Mul<f32> for Point {
        type Output = Point;

        fn mul(self, scale: f32) -> Point {
            Point(self.0 * scale, self.1 * scale)
        }
    }

    #[test]
    fn are_calls_to_trait_methods() {
        let (hill, camera) = (Point(300.0, 50.0), Point(800.0, 0.0));
        assert_eq!(hill - camera * 0.25, Point(100.0, 50.0));
        assert_eq!(hill.sub(camera.mul(0.25)), Point(100.0, 50.0));
    }
}
