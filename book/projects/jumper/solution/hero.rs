//! Running, jumping and landing.

use shared::{Context, Input, Key, Rect, Vec2, vec2};

use crate::level::{PLATFORMS, START, WIDTH};
use crate::world::Event;

const SIZE: Vec2 = vec2(32.0, 40.0);
/// In pixels a second, gained every second.
const GRAVITY: f32 = 1800.0;
/// In pixels a second.
const RUN_SPEED: f32 = 300.0;
const JUMP_SPEED: f32 = 720.0;
const HOP_SPEED: f32 = 240.0;
const BOUNCE_SPEED: f32 = 500.0;

pub struct Hero {
    /// The middle of its bottom edge.
    pub feet: Vec2,
    pub velocity: Vec2,
    pub grounded: bool,
}

impl Hero {
    pub fn new() -> Self {
        Self {
            feet: START,
            velocity: Vec2::ZERO,
            grounded: true,
        }
    }

    pub fn rect(&self) -> Rect {
        Rect::at(self.feet - SIZE * vec2(0.5, 1.0), SIZE)
    }

    pub fn is_falling(&self) -> bool {
        self.velocity.y > 0.0
    }

    pub fn bounce(&mut self) {
        self.velocity.y = -BOUNCE_SPEED;
    }

    pub fn update(&mut self, ctx: &Context, events: &mut Vec<Event>) {
        self.velocity.x = held_direction(&ctx.input) * RUN_SPEED;
        if ctx.input.was_pressed(Key::Space) && self.grounded {
            self.velocity.y = -JUMP_SPEED;
            events.push(Event::Jumped(self.feet));
        }
        if ctx.input.was_released(Key::Space) {
            self.velocity.y = self.velocity.y.max(-HOP_SPEED);
        }

        let (last_foot, was_grounded) = (self.feet.y, self.grounded);
        self.fly(ctx.dt);
        self.land(last_foot);
        if self.grounded && !was_grounded {
            events.push(Event::Landed(self.feet));
        }
    }

    fn fly(&mut self, dt: f32) {
        self.feet += self.velocity * dt;
        self.feet.y += 0.5 * GRAVITY * dt * dt;
        self.velocity.y += GRAVITY * dt;
        let half = SIZE.x / 2.0;
        self.feet.x = self.feet.x.clamp(half, WIDTH - half);
    }

    fn land(&mut self, last_foot: f32) {
        self.grounded = false;
        let rect = self.rect();
        for platform in &PLATFORMS {
            let overlaps = rect.left() < platform.right && platform.left < rect.right();
            if overlaps && last_foot <= platform.y && platform.y <= self.feet.y {
                self.feet.y = platform.y;
                self.velocity.y = 0.0;
                self.grounded = true;
            }
        }
    }
}

fn held_direction(input: &Input) -> f32 {
    match (
        input.is_down(Key::ArrowLeft),
        input.is_down(Key::ArrowRight),
    ) {
        (true, false) => -1.0,
        (false, true) => 1.0,
        _ => 0.0,
    }
}
