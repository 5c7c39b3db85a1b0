//! What the window shows. Nothing here knows that there is a window.

use std::f32::consts::PI;

use shared::{Canvas, Color, Vec2, vec2};

use crate::pacer::STEP;

const RADIUS: f32 = 100.0;
const RIM_WIDTH: f32 = 12.0;
const MOON_RADIUS: f32 = 20.0;
const ORBIT: f32 = 180.0;
/// In radians a second: half a turn.
const MOON_SPEED: f32 = PI;

pub struct World {
    center: Vec2,
    /// Input is noted when it comes, and acted on in the next update.
    mouse: Vec2,
    moon_angle: f32,
}

impl World {
    pub fn new() -> Self {
        let middle = vec2(640.0, 360.0);
        Self {
            center: middle,
            mouse: middle,
            moon_angle: 0.0,
        }
    }

    pub fn point_at(&mut self, mouse: Vec2) {
        self.mouse = mouse;
    }

    pub fn update(&mut self) {
        self.center = self.mouse;
        self.moon_angle += MOON_SPEED * STEP.as_secs_f32();
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(Color::INK);
        // Later covers earlier: all that is left of the red circle is a rim.
        canvas.fill_circle(self.center, RADIUS, Color::RED);
        canvas.fill_circle(self.center, RADIUS - RIM_WIDTH, Color::YELLOW);
        let moon = self.center + Vec2::from_angle(self.moon_angle) * ORBIT;
        canvas.fill_circle(moon, MOON_RADIUS, Color::BLUE);
        canvas.draw_controls("Move the mouse · 1 to 4: pacing · H: heavy frames on/off");
    }
}
