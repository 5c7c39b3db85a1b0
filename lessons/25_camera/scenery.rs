//! Sky, hills and ground, from the farthest to the nearest.

use assets::brawler::ART;
use shared::{Canvas, Color, Image, Result, TextStyle, vec2};

use crate::GROUND;
use crate::camera::Camera;

const TILE_WIDTH: f32 = 640.0;
const MARKER: TextStyle = TextStyle::new(32.0, Color::CREAM).centered();

pub struct Scenery {
    sky: Image,
    /// A mirror image joins on to its original without a seam.
    hills: [Image; 2],
    ground: Image,
}

impl Scenery {
    pub fn load() -> Result<Self> {
        let hills = Image::load(&ART, "hills.png")?;
        Ok(Self {
            sky: Image::load(&ART, "sky.png")?,
            hills: [hills.clone(), hills.flipped()],
            ground: Image::load(&ART, "ground.png")?,
        })
    }

    pub fn draw(&self, canvas: &mut Canvas, camera: &Camera) {
        canvas.draw_image(&self.sky, vec2(-40.0, -40.0));
        for (hills, x) in self.hills.iter().zip([-40.0, 1320.0]) {
            // The farther away a thing is, the less it seems to move.
            canvas.draw_image(hills, vec2(x, -100.0) - camera.position() * 0.25);
        }
        for tile in 0..6 {
            let corner = vec2(tile as f32 * TILE_WIDTH, GROUND - 30.0);
            canvas.draw_image(&self.ground, camera.to_screen(corner));
            let marker = corner + vec2(TILE_WIDTH / 2.0, 75.0);
            canvas.draw_text(
                &format!("x = {}", marker.x),
                camera.to_screen(marker),
                MARKER,
            );
        }
    }
}
