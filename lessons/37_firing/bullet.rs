//! Something in flight, from the muzzle until it is gone.

use shared::{Animation, Camera, Canvas, Rect, Vec2, vec2};

use crate::SCREEN;
use crate::art::Art;
use crate::fighter::Fighter;
use crate::player::Player;

/// Where a pea starts, from the middle of a fighter who faces right.
const MUZZLE: Vec2 = vec2(48.0, -16.0);
const VELOCITY: Vec2 = vec2(750.0, 0.0);

pub struct Bullet {
    pub center: Vec2,
    pub velocity: Vec2,
    animation: Animation,
}

impl Bullet {
    pub fn new(owner: Player, fighters: &[Fighter; 2], art: &Art) -> Self {
        let middle = fighters[owner].body.rect().center();
        let mirror = vec2(fighters[owner].facing.sign(), 1.0);
        Self {
            center: middle + MUZZLE * mirror,
            velocity: VELOCITY * mirror,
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
