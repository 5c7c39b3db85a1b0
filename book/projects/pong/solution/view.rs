//! The picture: a court at night, with a colour for each side.

use shared::{Canvas, Color, Rect, TextStyle, Vec2, vec2};

use crate::SCREEN;
use crate::ball::RADIUS;
use crate::court::{Court, Side, State};
use crate::effects::Effects;

const NIGHT: Color = Color::hex(0x12122b);
const LINES: Color = Color::hex(0x34345f);
const MINT: Color = Color::hex(0x3fe8d0);
const PINK: Color = Color::hex(0xff5c93);
const SCORE: TextStyle = TextStyle::new(96.0, Color::CREAM).centered();
const HEADING: TextStyle = TextStyle::new(64.0, Color::CREAM)
    .centered()
    .outlined(NIGHT);
const LABEL: TextStyle = TextStyle::new(22.0, Color::CREAM)
    .centered()
    .outlined(NIGHT);
/// The floor is painted in strips, each a little brighter towards the goals.
const STRIP: f32 = 8.0;

pub fn color_of(side: Side) -> Color {
    match side {
        Side::Left => MINT,
        Side::Right => PINK,
    }
}

pub fn draw(canvas: &mut Canvas, court: &Court, effects: &Effects) {
    draw_floor(canvas);
    draw_score(canvas, court, Side::Left, court.left_score);
    draw_score(canvas, court, Side::Right, court.right_score);
    effects.draw(canvas);
    draw_glowing(canvas, court.left.rect(), MINT);
    draw_glowing(canvas, court.right.rect(), PINK);
    let ball = Rect::centered(court.ball.center, Vec2::splat(2.0 * RADIUS));
    draw_glowing(canvas, ball, Color::WHITE);

    let middle = SCREEN.x / 2.0;
    match court.state {
        State::Waiting { .. } => {
            canvas.draw_text("Press Space to serve", vec2(middle, 380.0), LABEL);
            canvas.draw_controls("W S: move · Up, Down: a friend joins · First to 5 wins");
        }
        State::Playing => {}
        State::Over { winner } => {
            let heading = format!("{} wins!", name_of(court, winner));
            canvas.draw_text(
                &heading,
                vec2(middle, 350.0),
                HEADING.colored(color_of(winner)),
            );
            canvas.draw_text("Press Enter to play again", vec2(middle, 440.0), LABEL);
        }
    }
}

fn name_of(court: &Court, side: Side) -> &'static str {
    match side {
        Side::Left => "Player 1",
        Side::Right if court.computer => "Computer",
        Side::Right => "Player 2",
    }
}

fn draw_floor(canvas: &mut Canvas) {
    let middle = SCREEN / 2.0;
    for strip in 0..(SCREEN.x / STRIP) as u32 {
        let x = strip as f32 * STRIP;
        let out = (x - middle.x) / middle.x;
        let tint = if out < 0.0 { MINT } else { PINK };
        canvas.fill_rect(
            Rect::new(x, 0.0, STRIP, SCREEN.y),
            NIGHT.mix(tint, 0.16 * out * out),
        );
    }
    for y in (15..SCREEN.y as u32).step_by(30) {
        let center = vec2(middle.x, y as f32);
        if center.distance(middle) > 80.0 {
            canvas.fill_rounded_rect(Rect::centered(center, vec2(4.0, 16.0)), 2.0, LINES);
        }
    }
    canvas.stroke_circle(middle, 76.0, 4.0, LINES);
    canvas.fill_rect(Rect::new(0.0, 0.0, SCREEN.x, 4.0), LINES);
    canvas.fill_rect(Rect::new(0.0, SCREEN.y - 4.0, SCREEN.x, 4.0), LINES);
}

fn draw_score(canvas: &mut Canvas, court: &Court, side: Side, score: u32) {
    let x = SCREEN.x / 2.0 + side.direction() * 130.0;
    let color = color_of(side);
    canvas.draw_text(name_of(court, side), vec2(x, 24.0), LABEL.colored(color));
    canvas.draw_text(&score.to_string(), vec2(x, 40.0), SCORE.colored(color));
}

fn draw_glowing(canvas: &mut Canvas, rect: Rect, color: Color) {
    for margin in [12.0, 8.0, 4.0] {
        canvas.fill_rounded_rect(rect.grown(margin), RADIUS + margin, color.with_alpha(18));
    }
    canvas.fill_rounded_rect(rect, RADIUS, color);
}
