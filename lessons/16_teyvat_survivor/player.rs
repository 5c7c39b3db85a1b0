//! The hero.

use shared::{Canvas, Context, Input, Key, Rect, Vec2};

use crate::SCREEN;
use crate::art::Art;
use crate::figure::Figure;

const START: Rect = Rect::new(200.0, 200.0, 80.0, 80.0);
/// In pixels a second.
const SPEED: f32 = 360.0;

pub struct Player {
    pub body: Rect,
    figure: Figure,
}

impl Player {
    pub fn new(art: &Art) -> Self {
        Self {
            body: START,
            figure: art.hero.clone(),
        }
    }

    pub fn update(&mut self, ctx: &Context) {
        let direction = held_direction(&ctx.input).normalize_or_zero();
        let moved = self.body.position + direction * SPEED * ctx.dt;
        self.body.position = moved.clamp(Vec2::ZERO, SCREEN - self.body.size);
        self.figure.update(direction.x, ctx.dt);
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        self.figure.draw(canvas, self.body);
    }
}

/// The sum of the directions being held. Opposite ones cancel.
fn held_direction(input: &Input) -> Vec2 {
    let mut sum = Vec2::ZERO;
    if input.is_down(Key::KeyW) || input.is_down(Key::ArrowUp) {
        sum.y -= 1.0;
    }
    if input.is_down(Key::KeyS) || input.is_down(Key::ArrowDown) {
        sum.y += 1.0;
    }
    if input.is_down(Key::KeyA) || input.is_down(Key::ArrowLeft) {
        sum.x -= 1.0;
    }
    if input.is_down(Key::KeyD) || input.is_down(Key::ArrowRight) {
        sum.x += 1.0;
    }
    sum
}
