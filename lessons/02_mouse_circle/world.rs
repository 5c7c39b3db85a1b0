//! What the window shows. Nothing here knows that there is a window.

use shared::{Canvas, Color, Vec2, vec2};
use winit::keyboard::KeyCode;

const RADIUS: f32 = 100.0;
const RIM_WIDTH: f32 = 12.0;

pub struct World {
    center: Vec2,
    /// Input is noted when it comes, and acted on in the next update.
    mouse: Vec2,
    pub clears: bool,
    pub flickers: bool,
}

impl World {
    pub fn new() -> Self {
        let middle = vec2(640.0, 360.0);
        Self {
            center: middle,
            mouse: middle,
            clears: true,
            flickers: false,
        }
    }

    pub fn press(&mut self, key: KeyCode) {
        match key {
            KeyCode::KeyC => self.clears = !self.clears,
            KeyCode::KeyB => self.flickers = !self.flickers,
            _ => {}
        }
    }

    pub fn point_at(&mut self, mouse: Vec2) {
        self.mouse = mouse;
    }

    pub fn update(&mut self) {
        self.center = self.mouse;
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        // Later covers earlier: all that is left of the red circle is a rim.
        canvas.fill_circle(self.center, RADIUS, Color::RED);
        canvas.fill_circle(self.center, RADIUS - RIM_WIDTH, Color::YELLOW);
        canvas.draw_controls("Move the mouse · C: clearing on/off · B: flicker on/off");
    }
}
