//! A rock's outline, and the circle that counts for a hit.

use shared::{Context, Vec2, vec2};

use super::{BIG, Rock};

#[test]
fn a_rock_has_twenty_corners_within_a_fifth_of_its_radius() {
    let rng = &mut Context::new(1, 60).rng;
    let rock = Rock::new(vec2(80.0, 50.0), BIG, Vec2::ZERO, rng);
    let distances = rock
        .outline
        .map(|corner| rock.pose.place(corner).distance(rock.pose.center));
    assert_eq!(distances.len(), 20);
    assert!(
        distances
            .iter()
            .all(|distance| (12.8..=19.2).contains(distance))
    );
    assert!(distances.iter().any(|&distance| distance < 15.0));
    assert!(distances.iter().any(|&distance| distance > 17.0));
}

#[test]
fn a_rock_is_a_circle_to_hit_whatever_its_outline() {
    let (center, rng) = (vec2(80.0, 50.0), &mut Context::new(1, 60).rng);
    let rock = Rock::new(center, BIG, Vec2::ZERO, rng);
    for step in 0..100 {
        let direction = Vec2::from_angle(step as f32 * 0.37);
        assert!(rock.contains(center + direction * 15.9));
        assert!(!rock.contains(center + direction * 16.1));
    }
}

#[test]
fn a_rock_that_leaves_by_one_edge_comes_in_at_the_other() {
    let rng = &mut Context::new(1, 60).rng;
    let mut rock = Rock::new(vec2(155.0, 2.0), BIG, vec2(8.0, -6.0), rng);
    rock.update(1.0);
    assert_eq!(rock.pose.center, vec2(3.0, 96.0));
}
