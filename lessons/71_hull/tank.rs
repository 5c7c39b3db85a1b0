//! A hull that turns to face the way it drives.

use std::f32::consts::TAU;

use shared::sprite::{BoundsAction, Sprite};
use shared::{Atlas, Canvas, Context, Vec2, vec2};

use crate::FIELD;
use crate::dial;
use crate::orders::Orders;

const HULL_DIAL: Vec2 = vec2(300.0, 368.0);
/// In pixels a second.
const SPEED: f32 = 200.0;
/// How fast the hull swings round, in radians a second.
const TURN_SPEED: f32 = 10.0;

pub struct Tank {
    pub sprite: Sprite,
    hull: Atlas,
    /// The way it truly faces: one unit long.
    pub heading: Vec2,
}

impl Tank {
    pub fn new(hull: &Atlas, center: Vec2) -> Self {
        Self {
            sprite: Sprite::new(hull, center).within(FIELD, BoundsAction::Stop),
            hull: hull.clone(),
            heading: Vec2::NEG_Y,
        }
    }

    fn steer(&mut self, orders: &Orders, dt: f32) {
        self.sprite.velocity = orders.drive * SPEED;
        if orders.drive != Vec2::ZERO {
            self.heading = self.heading.rotate_towards(orders.drive, TURN_SPEED * dt);
        }
        self.sprite.frame = frame_facing(self.heading, &self.hull);
    }

    pub fn think(&mut self, ctx: &Context) {
        let orders = Orders::from_input(&ctx.input);
        self.steer(&orders, ctx.dt);
    }

    pub fn draw_dial(&self, canvas: &mut Canvas) {
        let hull = &self.hull;
        dial::draw(canvas, HULL_DIAL, hull, self.heading, self.sprite.frame);
    }
}

/// The frame of a direction strip that points most nearly along `direction`.
fn frame_facing(direction: Vec2, strip: &Atlas) -> usize {
    let count = strip.frames().len() as f32;
    let turns = direction.to_angle() / TAU;
    (turns * count).round().rem_euclid(count) as usize
}
