//! A picture that slides sideways for ever without leaving its frame.

use shared::{Canvas, Image, Rect, Vec2, vec2};

const WIDTH: f32 = 640.0;

pub struct Backdrop {
    position: Vec2,
    /// In pixels a second; below zero, it slides to the left.
    speed: f32,
    /// How far the picture has been pushed to the right, from 0 to `WIDTH`.
    pub shift: f32,
}

/// A part of the picture, and where on the canvas it goes.
pub struct Piece {
    pub part: Rect,
    pub position: Vec2,
}

impl Backdrop {
    pub fn new(position: Vec2, speed: f32) -> Self {
        Self {
            position,
            speed,
            shift: 0.0,
        }
    }

    pub fn update(&mut self, dt: f32) {
        self.shift = (self.shift + self.speed * dt).rem_euclid(WIDTH);
    }

    pub fn draw(&self, canvas: &mut Canvas, image: &Image) {
        for piece in self.pieces(image) {
            canvas.draw_image_part(image, piece.part, piece.position);
        }
    }

    fn pieces(&self, image: &Image) -> [Piece; 2] {
        // Rounded once, here, so that the two pieces agree where they meet.
        let shift = self.shift.round();
        let height = image.size().y;
        let still_inside = Piece {
            part: Rect::new(0.0, 0.0, WIDTH - shift, height),
            position: self.position + vec2(shift, 0.0),
        };
        let pushed_out = Piece {
            part: Rect::new(WIDTH - shift, 0.0, shift, height),
            position: self.position,
        };
        [still_inside, pushed_out]
    }
}
