//! Drawing and hitting across an edge.

use rand::{RngExt, SeedableRng};
use shared::{Canvas, Color, Rect, Rng, Vec2, vec2};

use super::BIG;
use crate::field;
use crate::rock::Rock;
use crate::wireframe::{self, Pose};

#[test]
fn a_model_on_an_edge_shows_on_both_sides_with_no_line_between() {
    let square = [
        vec2(-1.0, -1.0),
        vec2(1.0, -1.0),
        vec2(1.0, 1.0),
        vec2(-1.0, 1.0),
    ];
    let pose = Pose {
        center: vec2(2.0, 50.0),
        angle: 0.0,
        scale: 10.0,
    };
    let mut canvas = Canvas::new(field::SCREEN.x as u32, field::SCREEN.y as u32);
    wireframe::draw(&mut canvas, &square, pose, Color::WHITE);
    let mut light_at = |x, y| {
        let pixel = (vec2(x, y) * field::ZOOM).as_ivec2();
        canvas.pixel(pixel.x, pixel.y).unwrap().r
    };
    assert_eq!(light_at(12.0, 50.0), 255);
    assert_eq!(light_at(152.0, 50.0), 255);
    // Wrapping each corner by itself would stretch the top line across here.
    assert_eq!(light_at(80.0, 40.0), 0);
}

#[test]
fn a_rock_hits_a_ship_that_it_covers_on_the_other_side_of_an_edge() {
    let rng = &mut Rng::seed_from_u64(1);
    let rock = Rock::new(vec2(2.0, 50.0), BIG, Vec2::ZERO, rng);
    let ship = vec2(158.0, 50.0);
    // A plain distance says that they are nowhere near.
    assert!(rock.pose.center.distance(ship) > 16.0);

    assert!(rock.contains(ship));
    assert!(!rock.contains(vec2(145.0, 50.0)));
}

#[test]
fn the_shortest_way_may_be_over_an_edge() {
    let (left, right) = (vec2(2.0, 50.0), vec2(158.0, 50.0));
    assert_eq!(left.distance(right), 156.0);

    assert_eq!(field::gap(left, right), vec2(-4.0, 0.0));
    assert_eq!(field::gap(right, left), vec2(4.0, 0.0));
}

#[test]
fn a_thing_shows_once_in_the_middle_twice_at_an_edge_and_four_times_in_a_corner() {
    let copies = |x, y| field::copies(vec2(x, y), 16.0);
    assert_eq!(copies(80.0, 50.0), [vec2(80.0, 50.0)]);
    assert_eq!(copies(2.0, 50.0), [vec2(2.0, 50.0), vec2(162.0, 50.0)]);
    assert_eq!(copies(158.0, 98.0).len(), 4);
}

#[test]
fn any_point_wraps_to_the_inside_and_no_gap_is_over_half_the_field() {
    let mut rng = Rng::seed_from_u64(1);
    let mut anywhere = || vec2(rng.random_range(-1e3..1e3), rng.random_range(-1e3..1e3));
    for _ in 0..1000 {
        let (from, to) = (anywhere(), anywhere());
        assert!(Rect::at(Vec2::ZERO, field::SIZE).contains(field::wrap(from)));

        let gap = field::gap(from, to);
        assert!(gap.abs().cmple(field::SIZE / 2.0).all());
        // Going that way does arrive, some whole number of fields from `to`.
        let fields = (from + gap - to) / field::SIZE;
        assert!(fields.abs_diff_eq(fields.round(), 1e-4));
    }
}
