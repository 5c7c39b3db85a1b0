//! A bullet: a point that flies straight, and is lost at the edge.

use shared::{Canvas, Color, Rect, Vec2};

use crate::ship::{NOSE, Ship};
use crate::{field, wireframe};

/// In units a second.
const SPEED: f32 = 50.0;
/// In units. The streak behind it is only for show.
const STREAK_LENGTH: f32 = 1.2;

pub struct Bullet {
    pub position: Vec2,
    heading: Vec2,
}

impl Bullet {
    pub fn fired_by(ship: &Ship) -> Self {
        Self {
            // The nose may be over an edge while the ship's centre is not.
            position: field::wrap(ship.pose.place(NOSE)),
            heading: ship.heading(),
        }
    }

    pub fn update(&mut self, dt: f32) {
        self.position += self.heading * SPEED * dt;
    }

    pub fn is_on_field(&self) -> bool {
        Rect::at(Vec2::ZERO, field::SIZE).contains(self.position)
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let tail = self.position - self.heading * STREAK_LENGTH;
        wireframe::draw_glowing_line(canvas, tail, self.position, Color::CREAM);
    }
}
