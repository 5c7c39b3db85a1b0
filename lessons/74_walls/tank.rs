//! A hull and a turret, which the engine sees as one sprite.

use std::f32::consts::TAU;

use shared::sprite::{Actor, BoundsAction, Response, Sprite};
use shared::{Atlas, Canvas, Context, Vec2};

use crate::FIELD;
use crate::art::Skin;
use crate::orders::Orders;
use crate::unit::{Kind, Unit};

/// In pixels a second.
const SPEED: f32 = 200.0;
/// How fast the hull swings round, in radians a second.
const TURN_SPEED: f32 = 10.0;

pub struct Tank {
    /// The hull. The turret has no place of its own.
    sprite: Sprite,
    skin: Skin,
    /// The way it truly faces: one unit long.
    heading: Vec2,
    aim: Vec2,
}

impl Tank {
    pub fn new(skin: &Skin, center: Vec2) -> Self {
        Self {
            sprite: Sprite::new(&skin.hull, center).within(FIELD, BoundsAction::Stop),
            skin: skin.clone(),
            heading: Vec2::NEG_Y,
            aim: Vec2::NEG_Y,
        }
    }

    fn steer(&mut self, orders: &Orders, dt: f32) {
        self.sprite.velocity = orders.drive * SPEED;
        if orders.drive != Vec2::ZERO {
            self.heading = self.heading.rotate_towards(orders.drive, TURN_SPEED * dt);
        }
        self.sprite.frame = frame_facing(self.heading, &self.skin.hull);
        self.aim = orders.aim;
    }
}

/// The frame of a direction strip that points most nearly along `direction`.
fn frame_facing(direction: Vec2, strip: &Atlas) -> usize {
    let count = strip.frames().len() as f32;
    let turns = direction.to_angle() / TAU;
    (turns * count).round().rem_euclid(count) as usize
}

impl Actor for Tank {
    fn sprite(&self) -> &Sprite {
        &self.sprite
    }

    fn sprite_mut(&mut self) -> &mut Sprite {
        &mut self.sprite
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.sprite.draw(canvas);
        let turret = &self.skin.turret.frames()[frame_facing(self.aim, &self.skin.turret)];
        canvas.draw_image_centered(turret, self.sprite.rect.center());
    }
}

impl Unit for Tank {
    fn kind(&self) -> Kind {
        Kind::Tank
    }

    fn think(&mut self, ctx: &Context) {
        let orders = Orders::from_input(&ctx.input, self.sprite.rect.center());
        self.steer(&orders, ctx.dt);
    }

    fn on_collision(&mut self, other: &mut dyn Unit, _step: Vec2) -> Response {
        if other.kind().is_solid() {
            Response::Undo
        } else {
            Response::Allow
        }
    }
}
