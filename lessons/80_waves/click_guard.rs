//! Keeps the click that ends a pause from firing the gun.

use shared::sprite::LifeCycle;
use shared::{Context, Mouse, Timer};

/// The click may arrive a little after the focus that it brings. In seconds.
const GUARD_TIME: f32 = 0.25;

pub struct ClickGuard {
    /// Runs out a moment after the end of a pause.
    timer: Timer,
    /// Whether the latest click may fire, for as long as it is held.
    pub can_fire: bool,
}

impl ClickGuard {
    pub fn new() -> Self {
        Self {
            timer: Timer::spent(GUARD_TIME),
            can_fire: true,
        }
    }

    pub fn update(&mut self, ctx: &Context, life: LifeCycle) {
        if life == LifeCycle::Paused {
            self.timer.restart();
        } else {
            self.timer.tick(ctx.dt);
        }
        if ctx.input.was_pressed(Mouse::Left) {
            self.can_fire = self.timer.is_finished();
        }
    }
}
