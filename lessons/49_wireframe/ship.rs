//! The player's ship. Its corners never change, and only its pose does.

use shared::{Canvas, Color, Context, Key, Vec2, vec2};

use crate::field;
use crate::wireframe::{self, Pose};

pub const NOSE: Vec2 = vec2(0.0, -4.0);
pub const HULL: [Vec2; 3] = [NOSE, vec2(-2.0, 2.0), vec2(2.0, 2.0)];
pub const COLOR: Color = Color::hex(0x8ff7ff);
/// In radians a second.
const TURN_SPEED: f32 = 5.0;
/// What one second of growing adds to the scale.
const GROWTH: f32 = 6.0;
const MIN_SCALE: f32 = 1.0;
const MAX_SCALE: f32 = 10.0;

pub struct Ship {
    pub pose: Pose,
}

impl Ship {
    pub fn new() -> Self {
        Self {
            pose: Pose {
                center: field::SIZE / 2.0,
                angle: 0.0,
                scale: 4.0,
            },
        }
    }

    pub fn update(&mut self, ctx: &Context) {
        if ctx.input.is_down(Key::ArrowLeft) {
            self.pose.angle -= TURN_SPEED * ctx.dt;
        }
        if ctx.input.is_down(Key::ArrowRight) {
            self.pose.angle += TURN_SPEED * ctx.dt;
        }

        if ctx.input.is_down(Key::ArrowUp) {
            self.pose.scale += GROWTH * ctx.dt;
        }
        if ctx.input.is_down(Key::ArrowDown) {
            self.pose.scale -= GROWTH * ctx.dt;
        }
        self.pose.scale = self.pose.scale.clamp(MIN_SCALE, MAX_SCALE);

        for pixel in ctx.input.clicks() {
            self.pose.center = pixel / field::ZOOM;
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        wireframe::draw(canvas, &HULL, self.pose, COLOR);
    }
}
