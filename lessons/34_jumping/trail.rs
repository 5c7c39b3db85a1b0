//! A dot for each update of the latest jump, and how high it went.

use shared::{Camera, Canvas, Color, TextStyle, Vec2, vec2};

use crate::body::Step;

const LABEL: TextStyle = TextStyle::new(44.0, Color::CREAM).outlined(Color::INK);
const LABEL_POSITION: Vec2 = vec2(28.0, 14.0);

#[derive(Default)]
pub struct Trail {
    points: Vec<Vec2>,
    in_flight: bool,
}

impl Trail {
    pub fn start(&mut self, feet: Vec2) {
        self.points = vec![feet];
        self.in_flight = true;
    }

    /// Adds a dot, if a jump is under way. A landing ends the jump.
    pub fn follow(&mut self, feet: Vec2, grounded: bool) {
        if self.in_flight {
            self.points.push(feet);
            self.in_flight = !grounded;
        }
    }

    pub fn height(&self) -> f32 {
        let rises = self.points.iter().map(|point| self.points[0].y - point.y);
        rises.fold(0.0, f32::max)
    }

    pub fn draw(&self, canvas: &mut Canvas, camera: &Camera, step: Step) {
        for &point in &self.points {
            canvas.fill_circle(camera.to_screen(point), 6.0, Color::INK);
            canvas.fill_circle(camera.to_screen(point), 4.0, Color::YELLOW);
        }
        let text = format!("{step:?} step: {:.0} px high", self.height());
        canvas.draw_text(&text, LABEL_POSITION, LABEL);
    }
}
