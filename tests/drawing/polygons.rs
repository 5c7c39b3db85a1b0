//! Filled polygons: concave, crossing themselves, and with smooth edges.

use std::f32::consts::TAU;

use rand::{RngExt, SeedableRng};
use shared::{Canvas, Color, Rect, Rng, Vec2, vec2};

use crate::support::assert_near;
use crate::{WILD, color_of, letters};

fn filled(corners: &[Vec2]) -> Canvas {
    let mut canvas = Canvas::new(40, 40);
    canvas.fill_polygon(corners, Color::WHITE);
    canvas
}

#[test]
fn a_concave_polygon_is_filled_whichever_way_round_it_goes() {
    let mut cup = [
        (0, 0),
        (1, 0),
        (1, 2),
        (3, 2),
        (3, 0),
        (4, 0),
        (4, 3),
        (0, 3),
    ]
    .map(|(x, y)| vec2(x as f32, y as f32));
    for _ in 0..2 {
        let mut canvas = Canvas::new(5, 4);
        canvas.fill_polygon(&cup, color_of('o'));
        assert_eq!(letters(&mut canvas), ["o..o.", "o..o.", "oooo.", "....."]);
        cup.reverse();
    }
}

#[test]
fn a_translucent_star_is_painted_once_where_it_crosses_itself() {
    let star = [0.0, 2.0, 4.0, 1.0, 3.0].map(|tip| 20.0 + 19.0 * Vec2::from_angle(tip * TAU / 5.0));
    let mut canvas = Canvas::new(40, 40);
    canvas.fill_polygon(&star, Color::WHITE.with_alpha(100));
    let grey = Color::rgb(100, 100, 100);
    assert!((14..33).all(|x| canvas.pixel(x, 20) == Some(grey)));
    assert!(canvas.pixels().iter().all(|pixel| pixel.r <= 100));
}

#[test]
fn its_edges_are_as_smooth_as_those_of_a_circle_or_a_rectangle() {
    let center = vec2(20.3, 19.6);
    let round: Vec<Vec2> = (0..200)
        .map(|n| center + 15.0 * Vec2::from_angle(n as f32 * TAU / 200.0))
        .collect();
    let mut circle = Canvas::new(40, 40);
    circle.fill_circle(center, 15.0, Color::WHITE);
    for (one, other) in filled(&round).pixels().iter().zip(circle.pixels()) {
        assert_near(one.r, other.r.into(), 20.0);
    }

    let mut rect = Canvas::new(40, 40);
    rect.fill_rect(Rect::new(3.25, 4.0, 20.5, 9.0), Color::WHITE);
    let corners = [
        vec2(3.25, 4.0),
        vec2(23.75, 4.0),
        vec2(23.75, 13.0),
        vec2(3.25, 13.0),
    ];
    assert!(filled(&corners).pixels() == rect.pixels());
}

/// Whether the edges go around `point`, by adding up the angles that they span.
fn is_inside(corners: &[Vec2], point: Vec2) -> bool {
    let angle = |index: usize| {
        let [from, to] = [index, index + 1].map(|it| corners[it % corners.len()] - point);
        f64::from(from.perp_dot(to)).atan2(from.dot(to).into())
    };
    (0..corners.len()).map(angle).sum::<f64>().abs() > 3.0
}

#[test]
fn each_pixel_gets_the_share_of_it_that_is_inside() {
    let mut rng = Rng::seed_from_u64(1);
    for count in (3..9).cycle().take(24) {
        let mut any = || rng.random_range(-8.0..24.0);
        let corners: Vec<Vec2> = (0..count).map(|_| vec2(any(), any())).collect();
        let mut canvas = Canvas::new(16, 16);
        canvas.fill_polygon(&corners, Color::WHITE);
        for (index, pixel) in canvas.pixels().iter().enumerate() {
            let corner = vec2((index % 16) as f32, (index / 16) as f32);
            let points =
                (0..256).map(|n| corner + (vec2((n % 16) as f32, (n / 16) as f32) + 0.5) / 16.0);
            let inside = points.filter(|&point| is_inside(&corners, point)).count();
            assert_near(pixel.r, inside as f64, 12.0);
        }
    }
}

#[test]
fn too_few_corners_or_nan_draw_nothing() {
    let (a, b) = (vec2(1.0, 1.0), vec2(30.0, 20.0));
    for corners in [
        &[][..],
        &[a],
        &[a, b],
        &[a, b, a],
        &[a, b, vec2(f32::NAN, 30.0)],
    ] {
        assert!(
            filled(corners)
                .pixels()
                .iter()
                .all(|&pixel| pixel == Color::BLACK)
        );
    }
}

#[test]
fn a_huge_polygon_fills_the_canvas_and_wild_ones_do_no_harm() {
    for far in [1e3, 1e9, f32::MAX] {
        let mut canvas = filled(&[vec2(-far, -far), vec2(far, -far), vec2(0.0, far)]);
        assert!(canvas.pixels().iter().all(|&pixel| pixel == Color::WHITE));
    }
    let mut rng = Rng::seed_from_u64(2);
    for _ in 0..2000 {
        let mut any = || WILD[rng.random_range(2..WILD.len())];
        let corners = [(); 4].map(|()| vec2(any(), any()));
        assert!(filled(&corners).pixels().iter().all(|pixel| pixel.a == 255));
        Canvas::new(0, 0).fill_polygon(&corners, Color::WHITE);
    }
}
