//! The view from above. The plane stays on the screen, and this slides past.

use shared::{Canvas, Image, vec2};

use crate::art::Art;

/// In pixels a second. The clouds are nearer, so they pass more quickly.
const SEA_SPEED: f32 = 25.0;
const CLOUD_SPEED: f32 = 50.0;

/// How far down each layer has slid.
#[derive(Default)]
pub struct Sky {
    pub sea: f32,
    clouds: f32,
}

impl Sky {
    pub fn step(&mut self, art: &Art, dt: f32) {
        self.sea = (self.sea + SEA_SPEED * dt) % art.sea.size().y;
        self.clouds = (self.clouds + CLOUD_SPEED * dt) % art.clouds.size().y;
    }

    pub fn draw(&self, canvas: &mut Canvas, art: &Art) {
        draw_looped(canvas, &art.sea, self.sea);
        draw_looped(canvas, &art.clouds, self.clouds);
    }
}

/// Draws a layer slid down by `offset`, and again to fill the gap above it.
fn draw_looped(canvas: &mut Canvas, layer: &Image, offset: f32) {
    let top = offset.round();
    canvas.draw_image(layer, vec2(0.0, top));
    canvas.draw_image(layer, vec2(0.0, top - layer.size().y));
}
