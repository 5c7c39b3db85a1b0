//! The picture: a lawn, a hedge, and a snake with a face.

use shared::math::sin;
use shared::{Canvas, Color, Rect, TextStyle, Vec2, vec2};

use crate::SCREEN;
use crate::cell::Cell;
use crate::effects::Effects;
use crate::garden::{Garden, State};

const CELL: f32 = 40.0;
pub const APPLE: Color = Color::hex(0xe8453c);
const LIGHT_GRASS: Color = Color::hex(0xb4dd6e);
const DARK_GRASS: Color = Color::hex(0xa9d563);
const HEDGE: Color = Color::hex(0x24583c);
const LEAF: Color = Color::hex(0x33744a);
const HEAD: Color = Color::hex(0x4468e8);
const TAIL: Color = Color::hex(0x8a55d8);
const SHADOW: Color = Color::hex(0x8fbd55);
const SHADOW_OFFSET: Vec2 = vec2(0.0, 5.0);
const HEADING: TextStyle = TextStyle::new(72.0, Color::CREAM)
    .centered()
    .outlined(HEDGE);
const LABEL: TextStyle = TextStyle::new(26.0, Color::CREAM)
    .centered()
    .outlined(HEDGE);

pub fn center_of(cell: Cell) -> Vec2 {
    (vec2(cell.x as f32, cell.y as f32) + 0.5) * CELL
}

pub fn draw(canvas: &mut Canvas, garden: &Garden, effects: &Effects) {
    draw_lawn(canvas);
    draw_hedge(canvas);
    if let Some(apple) = garden.apple {
        draw_apple(canvas, center_of(apple), 14.0 + sin(6.0 * effects.time));
    }
    effects.draw(canvas);
    draw_snake(canvas, garden);

    canvas.draw_text(&format!("Apples {}", garden.score), vec2(110.0, 2.0), LABEL);
    canvas.draw_text(
        &format!("Best {}", garden.best),
        vec2(SCREEN.x - 100.0, 2.0),
        LABEL,
    );
    match garden.state {
        State::Waiting => draw_message(canvas, "Snake", "Space starts. The arrow keys turn."),
        State::Playing => {}
        State::Over => draw_message(canvas, "Ouch!", "Press Enter to play again"),
    }
}

fn draw_message(canvas: &mut Canvas, heading: &str, advice: &str) {
    canvas.draw_text(heading, vec2(SCREEN.x / 2.0, 390.0), HEADING);
    canvas.draw_text(advice, vec2(SCREEN.x / 2.0, 484.0), LABEL);
}

fn draw_lawn(canvas: &mut Canvas) {
    for cell in Cell::all() {
        let is_light = (cell.x + cell.y) % 2 == 0;
        let color = if is_light { LIGHT_GRASS } else { DARK_GRASS };
        canvas.fill_rect(Rect::centered(center_of(cell), Vec2::splat(CELL)), color);
    }
}

fn draw_hedge(canvas: &mut Canvas) {
    let bushes = || Cell::all().filter(|cell| cell.is_hedge());
    for cell in bushes() {
        canvas.fill_circle(center_of(cell) + SHADOW_OFFSET, 25.0, SHADOW);
    }
    for cell in bushes() {
        let square = Rect::centered(center_of(cell), Vec2::splat(CELL));
        canvas.fill_rect(square, HEDGE);
        canvas.fill_circle(square.center(), 24.0, HEDGE);
    }
    for cell in bushes() {
        let center = center_of(cell);
        canvas.fill_circle(center + vec2(-4.0, -4.0), 13.0, LEAF);
        canvas.fill_circle(center + vec2(9.0, 6.0), 8.0, LEAF);
        // A flower on some bushes, but none behind the score.
        if cell.y > 0 && (cell.x * 3 + cell.y) % 5 == 0 {
            canvas.fill_circle(center, 6.0, Color::CREAM);
            canvas.fill_circle(center, 2.5, Color::YELLOW);
        }
    }
}

fn draw_apple(canvas: &mut Canvas, center: Vec2, radius: f32) {
    canvas.fill_circle(center + SHADOW_OFFSET, radius, SHADOW);
    canvas.fill_circle(center, radius, APPLE);
    canvas.fill_circle(center + vec2(-5.0, -4.0), 3.5, APPLE.mix(Color::WHITE, 0.6));
    let top = center - vec2(0.0, radius - 2.0);
    canvas.draw_line(top, top + vec2(7.0, -5.0), 5.0, LEAF);
}

fn draw_snake(canvas: &mut Canvas, garden: &Garden) {
    let mut spine: Vec<Vec2> = garden.body.cells.iter().copied().map(center_of).collect();
    let forward = (spine[0] - spine[1]) / CELL;
    if garden.state == State::Playing {
        // The rules move in whole cells. Sliding the two ends makes that look smooth.
        let slide = garden.step_timer.progress() - 0.5;
        let last = spine.len() - 1;
        let tail_step = spine[last - 1] - spine[last];
        spine[0] += forward * CELL * slide;
        spine[last] += tail_step * slide;
    }
    let share = |index: usize| index as f32 / spine.len() as f32;
    let width = |index: usize| 30.0 - 10.0 * share(index);
    for index in 1..spine.len() {
        let (from, to) = (
            spine[index] + SHADOW_OFFSET,
            spine[index - 1] + SHADOW_OFFSET,
        );
        canvas.draw_line(from, to, width(index), SHADOW);
    }
    for index in (1..spine.len()).rev() {
        let color = HEAD.mix(TAIL, share(index));
        canvas.draw_line(spine[index], spine[index - 1], width(index), color);
        canvas.fill_circle(spine[index], 5.0, color.mix(Color::WHITE, 0.4));
    }
    draw_head(canvas, spine[0], forward, garden.state);
}

fn draw_head(canvas: &mut Canvas, center: Vec2, forward: Vec2, state: State) {
    canvas.draw_line(center, center + forward * 24.0, 4.0, APPLE);
    canvas.fill_circle(center, 18.0, HEAD);
    for side in [-1.0, 1.0] {
        let eye = center + forward.perp() * side * 10.0;
        canvas.fill_circle(eye, 7.5, Color::WHITE);
        if state == State::Over {
            for arm in [vec2(3.5, 3.5), vec2(3.5, -3.5)] {
                canvas.draw_line(eye - arm, eye + arm, 2.0, Color::INK);
            }
        } else {
            canvas.fill_circle(eye + forward * 2.5, 4.0, Color::INK);
        }
    }
}
