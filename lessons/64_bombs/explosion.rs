//! What a foe turns into. It has no body and no hit points, so it is harmless.

use shared::{Animation, Canvas, Color, TextStyle, Vec2, vec2};

use crate::foe::Foe;
use crate::group::Actor;

pub const FRAME_TIME: f32 = 0.15;
const POINTS: TextStyle = TextStyle::new(26.0, Color::WHITE)
    .centered()
    .outlined(Color::INK);
/// How fast the points float up, in pixels a second.
const RISE: f32 = 50.0;

pub struct Explosion {
    center: Vec2,
    animation: Animation,
    points: u32,
    risen: f32,
}

impl Explosion {
    /// Takes the foe, so that nothing can use it again.
    pub fn of(foe: Foe) -> Self {
        Self {
            center: foe.body.center(),
            animation: Animation::once(&foe.kind.explosion, FRAME_TIME),
            points: foe.kind.points,
            risen: 0.0,
        }
    }
}

impl Actor for Explosion {
    fn step(&mut self, dt: f32) {
        self.animation.update(dt);
        self.risen += RISE * dt;
    }

    fn is_gone(&self) -> bool {
        self.animation.is_finished()
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.draw_image_centered(self.animation.frame(), self.center);
        let top = self.center - vec2(0.0, 20.0 + self.risen);
        canvas.draw_text(&format!("+{}", self.points), top, POINTS);
    }
}
