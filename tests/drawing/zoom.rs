//! The camera zooms, and `Canvas::through` draws what it sees.

use rand::{RngExt, SeedableRng};
use shared::{Blend, Camera, Canvas, Color, Image, ImageStyle, Rect, Rng, Vec2, View, vec2};

use crate::{WILD, noise};

const SCREEN: Vec2 = vec2(640.0, 360.0);

fn camera(position: Vec2, zoom: f32) -> Camera {
    let mut camera = Camera::at(position);
    camera.set_zoom(zoom);
    camera
}

#[test]
fn at_zoom_2_the_world_is_twice_as_large_and_half_as_much_is_seen() {
    let camera = camera(vec2(100.0, 0.0), 2.0);
    assert_eq!(camera.to_screen(vec2(110.0, 5.0)), vec2(20.0, 10.0));
    assert_eq!(camera.to_world(vec2(20.0, 10.0)), vec2(110.0, 5.0));
    assert_eq!(camera.visible(SCREEN), Rect::new(100.0, 0.0, 320.0, 180.0));
}

#[test]
fn zooming_at_the_mouse_keeps_what_is_under_it() {
    let (mut camera, mouse) = (camera(vec2(70.0, 30.0), 0.5), vec2(400.0, 100.0));
    let tree = camera.to_world(mouse);
    camera.zoom_at(mouse, 4.0);
    assert_eq!((camera.zoom(), camera.to_screen(tree)), (4.0, mouse));
}

#[test]
fn the_hero_is_in_the_middle_until_the_level_ends() {
    let mut camera = camera(Vec2::ZERO, 2.0);
    let hero = vec2(990.0, 50.0);
    camera.center_on(hero, SCREEN);
    assert_eq!(camera.to_screen(hero), SCREEN / 2.0);

    // This level is wider than the screen, but not as high.
    camera.keep_inside(Rect::new(0.0, 0.0, 1000.0, 100.0), SCREEN);
    assert_eq!(
        camera.visible(SCREEN),
        Rect::new(680.0, -40.0, 320.0, 180.0)
    );
}

#[test]
fn a_shake_is_as_large_on_the_screen_at_any_zoom() {
    let jolt = |zoom| {
        let mut camera = camera(Vec2::ZERO, zoom);
        camera.shake(20.0, 1.0);
        camera.update(0.1, &mut Rng::seed_from_u64(1));
        camera.to_screen(Vec2::ZERO)
    };
    assert_ne!(jolt(1.0), Vec2::ZERO);
    assert_eq!(jolt(8.0), jolt(1.0));
}

#[test]
fn a_wild_zoom_leaves_the_camera_usable() {
    for zoom in WILD {
        let mut camera = Camera::default();
        camera.zoom_at(SCREEN, zoom);
        assert!((0.001..=1000.0).contains(&camera.zoom()));
        assert!(camera.to_world(SCREEN).is_finite());
    }
}

#[test]
fn a_view_moves_and_scales_all_that_is_drawn() {
    let image = noise(&mut Rng::seed_from_u64(1), 5, 4);
    let mut layer = Canvas::new(3, 3);
    layer.clear(Color::BLUE);
    // The same scene, where a point of the screen is at `origin + point * unit`.
    let scene = |mut world: View, origin: Vec2, unit: f32| {
        let at = |x, y| origin + vec2(x, y) * unit;
        let rect = |x, y| Rect::at(at(x, y), vec2(12.0, 8.0) * unit);
        let style = ImageStyle::new().scaled(2.0 * unit);
        world.fill_rect(rect(2.0, 2.0), Color::RED);
        world.fill_rounded_rect(rect(20.0, 2.0), 3.0 * unit, Color::RED);
        world.stroke_rect(rect(40.0, 2.0), unit, Color::RED);
        world.fill_circle(at(8.0, 20.0), 5.0 * unit, Color::GREEN);
        world.stroke_circle(at(24.0, 20.0), 5.0 * unit, unit, Color::GREEN);
        world.draw_line(at(40.0, 15.0), at(55.0, 25.0), unit, Color::GREEN);
        world.fill_polygon(
            &[at(2.0, 30.0), at(15.0, 33.0), at(6.0, 45.0)],
            Color::CREAM,
        );
        world.draw_image_with(&image, at(24.0, 30.0), style.rotated(0.5));
        world.draw_canvas(&layer, at(44.0, 34.0), style);
    };
    let [mut near, mut plain] = [(); 2].map(|()| Canvas::new(60, 50));
    let origin = vec2(500.0, -80.0);
    scene(near.through(&camera(origin, 4.0)), origin, 0.25);
    scene(plain.through(&Camera::default()), Vec2::ZERO, 1.0);
    assert!(near.pixels() == plain.pixels());
    assert_eq!(near.pixel(46, 36), Some(Color::BLUE));
}

/// Adds up tiles that cover the view. A gap stays black, and an overlap is too bright.
fn assert_tiles_fit(camera: &Camera, draw: impl Fn(&mut Canvas, &Image, Vec2, ImageStyle)) {
    const GREY: Color = Color::rgb(100, 100, 100);
    let (tile, mut canvas) = (Image::blank(16, 16, GREY), Canvas::new(400, 24));
    let seen = camera.visible(canvas.size());
    let (first, count) = ((seen.position / 16.0).floor() - 1.0, seen.size / 16.0 + 3.0);
    for row in 0..count.y as u32 {
        for column in 0..count.x as u32 {
            let style = ImageStyle::new()
                .blended(Blend::Add)
                .flipped_x(column % 2 == 0);
            let style = if column % 3 == 0 {
                style.smooth()
            } else {
                style
            };
            draw(
                &mut canvas,
                &tile,
                (first + vec2(column as f32, row as f32)) * 16.0,
                style,
            );
        }
    }
    assert!(
        canvas.pixels().iter().all(|&pixel| pixel == GREY),
        "{camera:?}"
    );
}

#[test]
fn tiles_leave_no_gap_and_do_not_overlap_at_any_zoom() {
    let mut rng = Rng::seed_from_u64(1);
    for _ in 0..2000 {
        let position = vec2(rng.random_range(-9e4..9e4), rng.random_range(-99.0..99.0));
        let camera = camera(position, rng.random_range(0.3..4.0));
        assert_tiles_fit(&camera, |canvas, tile, at, style| {
            canvas.through(&camera).draw_image_with(tile, at, style);
        });
    }
}

#[test]
fn tiles_that_are_scaled_by_hand_fit_although_edges_fall_on_half_pixels() {
    for tenths in 3..40 {
        for left in 0..20 {
            let camera = camera(vec2(left as f32, 5.0), tenths as f32 / 10.0);
            assert_tiles_fit(&camera, |canvas, tile, at, style| {
                canvas.draw_image_with(tile, camera.to_screen(at), style.scaled(camera.zoom()));
            });
        }
    }
}
