//! The picture: bright bricks in an evening sky.

use shared::math::sin;
use shared::{Camera, Canvas, Color, Rect, TextStyle, vec2};

use crate::SCREEN;
use crate::arena::{Arena, State};
use crate::ball::RADIUS;
use crate::effects::Effects;
use crate::wall::{Brick, Kind};

const NIGHT: Color = Color::hex(0x14112e);
const DUSK: Color = Color::hex(0x552a68);
const CITY: Color = Color::hex(0x251a45);
const STEEL: Color = Color::hex(0xaab4cc);
const FIRE: Color = Color::hex(0xff4a3a);
const RAINBOW: [Color; 7] = [
    Color::hex(0xff5d7a),
    Color::hex(0xff9448),
    Color::hex(0xffd24d),
    Color::hex(0x7fdd6a),
    Color::hex(0x3fd6cf),
    Color::hex(0x54a0ff),
    Color::hex(0xa67cff),
];
const HEADING: TextStyle = TextStyle::new(64.0, Color::CREAM)
    .centered()
    .outlined(NIGHT);
const LABEL: TextStyle = TextStyle::new(26.0, Color::CREAM).centered();

pub fn color_of(brick: &Brick) -> Color {
    match brick.kind {
        Kind::Plain => RAINBOW[brick.row],
        Kind::Hard => STEEL,
        Kind::Bomb => FIRE,
    }
}

pub fn draw(canvas: &mut Canvas, arena: &Arena, effects: &Effects) {
    let camera = &effects.camera;
    draw_sky(canvas);
    for brick in &arena.wall.bricks {
        draw_brick(canvas, brick, camera);
    }
    effects.draw(canvas);
    draw_paddle(canvas, arena.paddle, effects);
    if arena.state != State::Over {
        let center = camera.to_screen(arena.ball.center);
        canvas.fill_circle(center, RADIUS + 5.0, Color::WHITE.with_alpha(40));
        canvas.fill_circle(center, RADIUS + 1.0, Color::WHITE);
    }
    draw_status(canvas, arena);
}

fn draw_sky(canvas: &mut Canvas) {
    for y in (0..SCREEN.y as u32).step_by(6) {
        let depth = y as f32 / SCREEN.y;
        canvas.fill_rect(
            Rect::new(0.0, y as f32, SCREEN.x, 6.0),
            NIGHT.mix(DUSK, depth * depth),
        );
    }
    // Sums with no simple pattern put each star and tower in the same place every frame.
    for star in 0..60 {
        let center = vec2((star * 397 % 960) as f32, (star * star * 53 % 430) as f32);
        canvas.fill_circle(center, 1.3, Color::CREAM.with_alpha(90));
    }
    for tower in 0..20 {
        let x = tower as f32 * 48.0;
        let top = (490.0 + 32.0 * sin((tower * tower) as f32)).round();
        canvas.fill_rect(Rect::new(x, top, 48.0, SCREEN.y - top), CITY);
        for window in 0..3 {
            let corner = vec2(
                x + 10.0 + ((tower + window * window) % 3 * 11) as f32,
                top + 10.0 + window as f32 * 16.0,
            );
            canvas.fill_rect(Rect::at(corner, vec2(5.0, 7.0)), DUSK);
        }
    }
}

fn draw_brick(canvas: &mut Canvas, brick: &Brick, camera: &Camera) {
    let color = color_of(brick);
    let rect = Rect::at(camera.to_screen(brick.rect.position), brick.rect.size).grown(-1.5);
    canvas.fill_rounded_rect(rect, 5.0, color.mix(NIGHT, 0.35));
    canvas.fill_rounded_rect(
        Rect::at(rect.position, rect.size - vec2(0.0, 4.0)),
        5.0,
        color,
    );
    let middle = rect.center() - vec2(0.0, 2.0);
    match brick.kind {
        Kind::Plain => {
            let shine = Rect::at(rect.position + vec2(6.0, 3.0), vec2(22.0, 3.0));
            canvas.fill_rounded_rect(shine, 1.5, color.mix(Color::WHITE, 0.5));
        }
        Kind::Hard => {
            for x in [-22.0, 22.0] {
                canvas.fill_circle(middle + vec2(x, 0.0), 3.0, color.mix(NIGHT, 0.5));
            }
        }
        Kind::Bomb => {
            canvas.draw_line(middle, middle + vec2(9.0, -5.0), 3.0, Color::YELLOW);
            canvas.fill_circle(middle, 7.0, NIGHT);
        }
    }
}

fn draw_paddle(canvas: &mut Canvas, paddle: Rect, effects: &Effects) {
    let center = effects.camera.to_screen(paddle.center());
    let size = paddle.size + vec2(16.0, -6.0) * effects.squash;
    canvas.fill_rounded_rect(Rect::centered(center, size), 8.0, RAINBOW[0]);
    canvas.fill_rect(Rect::centered(center, size - vec2(36.0, 0.0)), Color::CREAM);
}

fn draw_status(canvas: &mut Canvas, arena: &Arena) {
    let middle = SCREEN.x / 2.0;
    canvas.draw_text(
        &format!("Level {}", arena.level + 1),
        vec2(180.0, 20.0),
        LABEL,
    );
    canvas.draw_text(&format!("Score {}", arena.score), vec2(middle, 20.0), LABEL);
    for life in 0..arena.lives {
        canvas.fill_circle(vec2(820.0 - 24.0 * life as f32, 37.0), 8.0, RAINBOW[0]);
    }
    match arena.state {
        State::Waiting => {
            canvas.draw_text("Press Space to launch", vec2(middle, 340.0), LABEL);
            canvas.draw_controls("Left, Right: move · 1 2 3: choose a level");
        }
        State::Playing => {}
        State::Over => {
            canvas.draw_text("Game over", vec2(middle, 280.0), HEADING);
            canvas.draw_text("Press Enter to play again", vec2(middle, 370.0), LABEL);
        }
    }
}
