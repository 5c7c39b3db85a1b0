//! The canvas: where pixels are, what covers what, and what happens at the edge.

use shared::{Canvas, Color, Image, Rect, Vec2, vec2};

fn count(canvas: &mut Canvas, color: Color) -> usize {
    canvas
        .pixels()
        .iter()
        .filter(|&&pixel| pixel == color)
        .count()
}

/// How many pixels' worth of white there is on a black canvas.
fn area(canvas: &mut Canvas) -> f32 {
    canvas
        .pixels()
        .iter()
        .map(|pixel| f32::from(pixel.r) / 255.0)
        .sum()
}

#[test]
fn pixels_are_stored_row_after_row() {
    let mut canvas = Canvas::new(4, 3);
    canvas.set_pixel(1, 2, Color::RED);
    assert_eq!(canvas.pixels()[2 * 4 + 1], Color::RED);
}

#[test]
fn a_pixel_off_the_side_does_not_wrap_onto_the_next_row() {
    let mut canvas = Canvas::new(4, 3);
    canvas.set_pixel(4, 0, Color::RED);
    canvas.set_pixel(-1, 1, Color::RED);
    assert_eq!(count(&mut canvas, Color::RED), 0);
    assert_eq!(canvas.pixel(4, 0), None);
}

#[test]
fn later_drawing_covers_earlier() {
    let mut canvas = Canvas::new(100, 100);
    canvas.fill_circle(vec2(50.0, 50.0), 40.0, Color::RED);
    canvas.fill_circle(vec2(50.0, 50.0), 20.0, Color::YELLOW);
    assert_eq!(canvas.pixel(50, 50), Some(Color::YELLOW));
    assert_eq!(canvas.pixel(50, 80), Some(Color::RED));
}

#[test]
fn without_clearing_a_moving_circle_leaves_a_trail() {
    let mut canvas = Canvas::new(100, 100);
    canvas.fill_circle(vec2(20.0, 50.0), 10.0, Color::RED);
    canvas.fill_circle(vec2(80.0, 50.0), 10.0, Color::RED);
    assert_eq!(canvas.pixel(20, 50), Some(Color::RED));

    canvas.clear(Color::INK);
    assert_eq!(count(&mut canvas, Color::INK), 100 * 100);
}

#[test]
fn a_rectangle_on_whole_pixels_has_sharp_edges() {
    let mut canvas = Canvas::new(20, 20);
    canvas.fill_rect(Rect::new(3.0, 4.0, 10.0, 5.0), Color::RED);
    assert_eq!(count(&mut canvas, Color::RED), 50);
    assert_eq!(count(&mut canvas, Color::BLACK), 350);
}

#[test]
fn smooth_edges_add_up_to_the_true_area() {
    let mut disc = Canvas::new(100, 100);
    disc.fill_circle(vec2(50.3, 49.6), 30.0, Color::WHITE);
    assert!((area(&mut disc) - 2827.4).abs() < 3.0); // π × 30²

    let mut line = Canvas::new(100, 100);
    line.draw_line(vec2(10.0, 10.0), vec2(70.0, 90.0), 4.0, Color::WHITE);
    assert!((area(&mut line) - 412.6).abs() < 3.0); // 100 × 4, and two round ends
}

#[test]
fn a_picture_partly_off_the_canvas_is_clipped() {
    let picture = Image::from_fn(4, 4, |x, y| Color::rgb(x as u8, y as u8, 255));
    let mut canvas = Canvas::new(10, 10);
    canvas.draw_image(&picture, vec2(-3.0, 8.0));
    assert_eq!(canvas.pixel(0, 9), Some(Color::rgb(3, 1, 255)));
    assert_eq!(count(&mut canvas, Color::BLACK), 100 - 2);
}

#[test]
fn part_of_a_picture_can_be_drawn() {
    let picture = Image::from_fn(4, 4, |x, y| Color::rgb(x as u8, y as u8, 255));
    let mut canvas = Canvas::new(10, 10);
    canvas.draw_image_part(&picture, Rect::new(2.0, 1.0, 9.0, 2.0), vec2(5.0, 5.0));
    assert_eq!(canvas.pixel(5, 5), Some(Color::rgb(2, 1, 255)));
    assert_eq!(count(&mut canvas, Color::BLACK), 100 - 4);
}

#[test]
fn a_line_from_far_away_still_crosses_the_canvas() {
    let mut canvas = Canvas::new(10, 10);
    canvas.draw_line(vec2(-1e9, 5.0), vec2(1e9, 5.0), 2.0, Color::RED);
    assert_eq!(count(&mut canvas, Color::RED), 20);
}

#[test]
fn nothing_is_drawn_at_absurd_places() {
    let picture = Image::new(2, 2, &[Color::RED; 4]);
    let style = shared::TextStyle::new(20.0, Color::RED);
    let mut canvas = Canvas::new(10, 10);
    for far in [
        1e9,
        -1e9,
        f32::MAX,
        f32::MIN,
        f32::INFINITY,
        f32::NEG_INFINITY,
        f32::NAN,
    ] {
        for place in [vec2(far, 2.0), vec2(2.0, far), Vec2::splat(far)] {
            canvas.draw_image(&picture, place);
            canvas.draw_image_faded(&picture, place, 0.5);
            canvas.draw_text("Hi", place, style);
            canvas.fill_circle(place, 5.0, Color::RED);
            canvas.stroke_circle(place, 5.0, 2.0, Color::RED);
            canvas.fill_rect(Rect::at(place, Vec2::splat(5.0)), Color::RED);
            canvas.stroke_rect(Rect::at(place, Vec2::splat(5.0)), 2.0, Color::RED);
            canvas.draw_line(place, place + 1.0, 2.0, Color::RED);
            assert_eq!(count(&mut canvas, Color::BLACK), 100, "at {place}");
        }
    }
}
