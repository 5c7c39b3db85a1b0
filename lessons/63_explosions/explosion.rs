//! What a foe turns into. It has no body and no hit points, so it is harmless.

use shared::{Animation, Canvas, Vec2};

use crate::foe::Foe;
use crate::group::Actor;

pub const FRAME_TIME: f32 = 0.15;

pub struct Explosion {
    center: Vec2,
    animation: Animation,
}

impl Explosion {
    /// Takes the foe, so that nothing can use it again.
    pub fn from_foe(foe: Foe) -> Self {
        Self {
            center: foe.body.center(),
            animation: Animation::once(&foe.kind.explosion, FRAME_TIME),
        }
    }
}

impl Actor for Explosion {
    fn step(&mut self, dt: f32) {
        self.animation.update(dt);
    }

    fn is_gone(&self) -> bool {
        self.animation.is_finished()
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.draw_image_centered(self.animation.frame(), self.center);
    }
}
