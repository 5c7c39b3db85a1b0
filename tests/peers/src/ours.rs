//! The canvas, through the calls that lessons use.

use std::hint::black_box;

use shared::{Canvas, Color, Vec2, vec2};

use crate::Renderer;
use crate::scene::{HEIGHT, Scene, WIDTH};

pub struct Ours<'a> {
    scene: &'a Scene,
    canvas: Canvas,
}

impl<'a> Ours<'a> {
    pub fn new(scene: &'a Scene) -> Self {
        let canvas = Canvas::new(WIDTH, HEIGHT);
        Self { scene, canvas }
    }
}

impl Renderer for Ours<'_> {
    fn name(&self) -> String {
        "ours".into()
    }

    fn draw(&mut self) {
        self.canvas.draw_image(&self.scene.background, Vec2::ZERO);
        for &(index, x, y) in &self.scene.sprites {
            let position = vec2(x as f32, y as f32);
            self.canvas.draw_image(&self.scene.images[index], position);
        }
        // Drawing is not done until the pixels can be read.
        black_box(self.canvas.pixels());
    }

    fn picture(&mut self) -> Vec<Color> {
        self.canvas.pixels().to_vec()
    }
}
