//! The player's plane.

use shared::{Animation, Canvas, Input, Key, Rect, Vec2, vec2};

use crate::SCREEN;
use crate::art::Art;

const START: Rect = Rect::new(160.0, 490.0, 60.0, 60.0);
/// In pixels a second.
const SPEED: f32 = 200.0;
const PROPELLER_FRAME_TIME: f32 = 0.035;

const DIRECTIONS: [(Key, Vec2); 4] = [
    (Key::ArrowUp, Vec2::NEG_Y),
    (Key::ArrowDown, Vec2::Y),
    (Key::ArrowLeft, Vec2::NEG_X),
    (Key::ArrowRight, Vec2::X),
];

pub struct Player {
    pub body: Rect,
    propeller: Animation,
}

impl Player {
    pub fn new(art: &Art) -> Self {
        Self {
            body: START,
            propeller: Animation::looping(&art.player, PROPELLER_FRAME_TIME),
        }
    }

    pub fn step(&mut self, input: &Input, dt: f32) {
        let mut direction = Vec2::ZERO;
        for (key, key_direction) in DIRECTIONS {
            if input.is_down(key) {
                direction += key_direction;
            }
        }
        let moved = self.body.position + direction.normalize_or_zero() * SPEED * dt;
        self.body.position = moved.clamp(Vec2::ZERO, SCREEN.size - self.body.size);
        self.propeller.update(dt);
    }

    pub fn nose(&self) -> Vec2 {
        vec2(self.body.center().x, self.body.top())
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.draw_image(self.propeller.frame(), self.body.position);
    }
}
