//! The marks over the fighters' heads that say who is who.

use shared::{Canvas, Color, Timer, Vec2, vec2};

use crate::art::Art;
use crate::player::Player;

pub const PLAYER_COLORS: [Color; 2] = [Color::RED, Color::BLUE];
const TAG_TIME: f32 = 2.5;
const TAG_OFFSET: Vec2 = vec2(0.0, -82.0);
const DOT_OFFSET: Vec2 = vec2(0.0, -62.0);

pub struct Tags {
    timer: Timer,
}

impl Tags {
    pub fn new() -> Self {
        Self {
            timer: Timer::once(TAG_TIME),
        }
    }

    pub fn update(&mut self, dt: f32) {
        self.timer.tick(dt);
    }

    /// A big tag at first, and after that a dot: both may be the same plant.
    pub fn draw(&self, canvas: &mut Canvas, art: &Art, player: Player, center: Vec2) {
        if self.timer.is_finished() {
            let dot = center + DOT_OFFSET;
            canvas.fill_circle(dot, 9.0, Color::INK);
            canvas.fill_circle(dot, 6.5, PLAYER_COLORS[player]);
        } else {
            canvas.draw_image_centered(&art.tags[player], center + TAG_OFFSET);
        }
    }
}
