//! The hero.

use shared::{Canvas, Context, Input, Key, Rect, Vec2};

use crate::SCREEN;
use crate::art::Art;
use crate::figure::Figure;

const START: Rect = Rect::new(200.0, 200.0, 80.0, 80.0);
/// In pixels a second.
const SPEED: f32 = 360.0;

const DIRECTIONS: [(Key, Key, Vec2); 4] = [
    (Key::KeyW, Key::ArrowUp, Vec2::NEG_Y),
    (Key::KeyS, Key::ArrowDown, Vec2::Y),
    (Key::KeyA, Key::ArrowLeft, Vec2::NEG_X),
    (Key::KeyD, Key::ArrowRight, Vec2::X),
];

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
        let direction = steering(&ctx.input).normalize_or_zero();
        let moved = self.body.position + direction * SPEED * ctx.dt;
        self.body.position = moved.clamp(Vec2::ZERO, SCREEN - self.body.size);
        self.figure.update(direction.x, ctx.dt);
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        self.figure.draw(canvas, self.body);
    }
}

/// The sum of the directions being held. Opposite ones cancel.
fn steering(input: &Input) -> Vec2 {
    let mut sum = Vec2::ZERO;
    for (letter, arrow, direction) in DIRECTIONS {
        if input.is_down(letter) || input.is_down(arrow) {
            sum += direction;
        }
    }
    sum
}
