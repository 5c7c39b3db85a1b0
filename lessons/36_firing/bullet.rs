//! Something in flight, from the muzzle to its last frame.

use shared::{Animation, Camera, Canvas, Rect, Vec2, vec2};

use crate::SCREEN;
use crate::art::Art;
use crate::fighter::Fighter;

const SPEED: f32 = 750.0;

pub struct Bullet {
    pub center: Vec2,
    pub velocity: Vec2,
    animation: Animation,
}

impl Bullet {
    pub fn new(owner: usize, fighters: &[Fighter; 2], art: &Art) -> Self {
        let (body, facing) = (fighters[owner].body.rect(), fighters[owner].facing);
        let muzzle = body.center() + vec2(48.0 * facing, -16.0);
        Self {
            center: muzzle,
            velocity: vec2(SPEED * facing, 0.0),
            animation: art.pea.clone(),
        }
    }

    pub fn update(&mut self, dt: f32) {
        self.center += self.velocity * dt;
        self.animation.update(dt);
    }

    pub fn has_left(&self) -> bool {
        let picture = Rect::centered(self.center, self.animation.frame().size());
        !picture.overlaps(Rect::at(Vec2::ZERO, SCREEN))
    }

    pub fn draw(&self, canvas: &mut Canvas, camera: &Camera) {
        canvas.draw_image_centered(self.animation.frame(), camera.to_screen(self.center));
    }
}
