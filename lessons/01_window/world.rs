//! What the window shows. Nothing here knows that there is a window.

use shared::{Canvas, Color, TextStyle, vec2};
use winit::keyboard::KeyCode;

const LABEL: TextStyle = TextStyle::new(32.0, Color::CREAM).outlined(Color::INK);

pub struct World {
    blue: u8,
    /// Input is noted when it comes, and acted on in the next update.
    wants_blue: bool,
}

impl World {
    pub fn new() -> Self {
        Self {
            blue: 128,
            wants_blue: false,
        }
    }

    pub fn press(&mut self, key: KeyCode) {
        if key == KeyCode::Space {
            self.wants_blue = true;
        }
    }

    pub fn update(&mut self) {
        if self.wants_blue {
            self.blue = self.blue.wrapping_add(32);
            self.wants_blue = false;
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let (width, height) = (canvas.width() as usize, canvas.height() as usize);
        let pixels = canvas.pixels();
        for y in 0..height {
            for x in 0..width {
                let red = (x * 256 / width) as u8;
                let green = (y * 256 / height) as u8;
                pixels[y * width + x] = Color::rgb(red, green, self.blue);
            }
        }

        canvas.draw_text("(0, 0)", vec2(12.0, 8.0), LABEL);
        canvas.draw_text("(1279, 719)", vec2(1268.0, 678.0), LABEL.right_aligned());
        canvas.draw_controls("Space: more blue");
    }
}
