//! Something in flight, from the muzzle until it is gone.

use shared::{Animation, Camera, Canvas, Rect, Vec2, vec2};

use crate::SCREEN;
use crate::art::Art;
use crate::fighter::Fighter;
use crate::player::Player;
use crate::shot::Shot;

/// Where a pea starts, from the middle of a fighter who faces right.
const MUZZLE: Vec2 = vec2(48.0, -16.0);

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Phase {
    /// It can hit.
    Live,
    /// It has hit, and is only there to be seen.
    Breaking,
    /// It is waiting to be removed.
    Gone,
}

/// A bullet's two animations.
pub struct BulletArt {
    pub live: Animation,
    pub breaking: Animation,
}

pub struct Bullet {
    pub shot: Shot,
    /// The player who fired it.
    pub owner: Player,
    pub phase: Phase,
    pub center: Vec2,
    pub velocity: Vec2,
    animation: Animation,
    breaking: Animation,
}

impl Bullet {
    pub fn new(shot: Shot, owner: Player, fighters: &[Fighter; 2], art: &Art) -> Self {
        let middle = fighters[owner].body.rect().center();
        let mirror = vec2(fighters[owner].facing.sign(), 1.0);
        let (center, bullet_art) = match shot {
            Shot::Pea => (middle + MUZZLE * mirror, &art.pea),
            Shot::Sun => (middle, &art.sun),
        };
        Self {
            shot,
            owner,
            phase: Phase::Live,
            center,
            velocity: shot.stats().velocity * mirror,
            animation: bullet_art.live.clone(),
            breaking: bullet_art.breaking.clone(),
        }
    }

    pub fn update(&mut self, dt: f32) {
        if self.phase == Phase::Live || !self.shot.stats().explodes {
            self.fly(dt);
        }
        let animation_ended = self.animation.update(dt);
        if animation_ended || self.has_left() {
            self.phase = Phase::Gone;
        }
    }

    fn fly(&mut self, dt: f32) {
        let gravity = vec2(0.0, self.shot.stats().gravity);
        self.center += self.velocity * dt + 0.5 * gravity * dt * dt;
        self.velocity += gravity * dt;
    }

    /// The top of the screen does not count: what goes up there comes down.
    fn has_left(&self) -> bool {
        let picture = Rect::centered(self.center, self.animation.frame().size());
        picture.right() < 0.0 || picture.left() > SCREEN.x || picture.top() > SCREEN.y
    }

    pub fn hits(&self, target: Rect) -> bool {
        self.phase == Phase::Live && target.contains(self.center)
    }

    pub fn burst(&mut self) {
        self.phase = Phase::Breaking;
        self.animation = self.breaking.clone();
    }

    pub fn draw(&self, canvas: &mut Canvas, camera: &Camera) {
        canvas.draw_image_centered(self.animation.frame(), camera.to_screen(self.center));
    }
}
