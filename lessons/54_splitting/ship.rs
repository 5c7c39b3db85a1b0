//! The player's ship. The keys change its velocity, and never its position.

use shared::math::{cos, sin};
use shared::{Canvas, Color, Context, Key, Vec2, vec2};

use crate::field;
use crate::wireframe::{self, Pose};

pub const NOSE: Vec2 = vec2(0.0, -4.0);
pub const HULL: [Vec2; 3] = [NOSE, vec2(-2.0, 2.0), vec2(2.0, 2.0)];
const FLAME: [Vec2; 3] = [vec2(0.0, 5.5), vec2(-1.0, 2.5), vec2(1.0, 2.5)];
pub const COLOR: Color = Color::hex(0x8ff7ff);
/// In radians a second.
const TURN_SPEED: f32 = 5.0;
/// The speed, in units a second, that one second of thrust adds.
const THRUST: f32 = 20.0;

pub struct Ship {
    pub pose: Pose,
    velocity: Vec2,
    pub thrusting: bool,
}

impl Ship {
    pub fn new() -> Self {
        Self {
            pose: Pose {
                center: field::SIZE / 2.0,
                angle: 0.0,
                scale: 1.0,
            },
            velocity: Vec2::ZERO,
            thrusting: false,
        }
    }

    /// The way that the nose points. The minus sign is there because up is negative.
    pub fn heading(&self) -> Vec2 {
        vec2(sin(self.pose.angle), -cos(self.pose.angle))
    }

    pub fn update(&mut self, ctx: &Context) {
        if ctx.input.is_down(Key::ArrowLeft) {
            self.pose.angle -= TURN_SPEED * ctx.dt;
        }
        if ctx.input.is_down(Key::ArrowRight) {
            self.pose.angle += TURN_SPEED * ctx.dt;
        }

        let old_velocity = self.velocity;
        self.thrusting = ctx.input.is_down(Key::ArrowUp);
        if self.thrusting {
            self.velocity += self.heading() * THRUST * ctx.dt;
        }
        // The average velocity over the update gives the same flight at any rate.
        let step = (old_velocity + self.velocity) / 2.0 * ctx.dt;
        self.pose.center = field::wrap(self.pose.center + step);
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        if self.thrusting {
            wireframe::draw(canvas, &FLAME, self.pose, Color::YELLOW);
        }
        wireframe::draw(canvas, &HULL, self.pose, COLOR);
    }
}
