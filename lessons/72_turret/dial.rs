//! A direction strip laid out in a ring, to show how a frame is chosen.

use std::f32::consts::TAU;

use shared::{Atlas, Canvas, Color, TextStyle, Vec2, vec2};

const RADIUS: f32 = 226.0;
const RING_WIDTH: f32 = 96.0;
const OUTLINE: f32 = 4.0;
const NUMBER_OFFSET: Vec2 = vec2(0.0, -34.0);
const NUMBER: TextStyle = TextStyle::new(64.0, Color::CREAM)
    .centered()
    .outlined(Color::INK);

/// The needle shows the true `direction`, and the `chosen` frame is lit.
pub fn draw(canvas: &mut Canvas, center: Vec2, strip: &Atlas, direction: Vec2, chosen: usize) {
    let frames = strip.frames();
    let slice = TAU / frames.len() as f32;
    let place = |index| center + RADIUS * Vec2::from_angle(slice * index as f32);
    canvas.stroke_circle(center, RADIUS, RING_WIDTH + 2.0 * OUTLINE, Color::INK);
    canvas.stroke_circle(center, RADIUS, RING_WIDTH, Color::CREAM);
    for (index, frame) in frames.iter().enumerate() {
        canvas.draw_image_faded(frame, place(index) - frame.size() / 2.0, 0.6);
    }
    canvas.draw_line(center, center + direction * RADIUS, 6.0, Color::INK);
    for spot in [center, place(chosen)] {
        canvas.fill_circle(spot, RING_WIDTH / 2.0 + OUTLINE, Color::INK);
        canvas.fill_circle(spot, RING_WIDTH / 2.0, Color::YELLOW);
    }
    canvas.draw_image_centered(&frames[chosen], place(chosen));
    canvas.draw_text(&chosen.to_string(), center + NUMBER_OFFSET, NUMBER);
}
