//! What a foe turns into. It has no body and no hit points, so it is harmless.

use shared::{Animation, Canvas, Color, TextStyle, Vec2, vec2};

use crate::foe::Foe;
use crate::group::Actor;

pub const FRAME_TIME: f32 = 0.15;
const POINTS_STYLE: TextStyle = TextStyle::new(26.0, Color::WHITE)
    .centered()
    .outlined(Color::INK);
/// How fast the points float up, in pixels a second.
const RISE_SPEED: f32 = 50.0;
/// How far above the centre they start.
const FIRST_RISE: f32 = 20.0;

pub struct Explosion {
    center: Vec2,
    animation: Animation,
    points: u32,
    points_rise: f32,
}

impl Explosion {
    /// Takes the foe, so that nothing can use it again.
    pub fn from_foe(foe: Foe) -> Self {
        Self {
            center: foe.body.center(),
            animation: Animation::once(&foe.kind.explosion, FRAME_TIME),
            points: foe.kind.stats.points,
            points_rise: 0.0,
        }
    }
}

impl Actor for Explosion {
    fn step(&mut self, dt: f32) {
        self.animation.update(dt);
        self.points_rise += RISE_SPEED * dt;
    }

    fn is_gone(&self) -> bool {
        self.animation.is_finished()
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.draw_image_centered(self.animation.frame(), self.center);
        let top = self.center - vec2(0.0, FIRST_RISE + self.points_rise);
        canvas.draw_text(&format!("+{}", self.points), top, POINTS_STYLE);
    }
}
