//! The scenery.

use assets::brawler::ART;
use shared::{Camera, Canvas, Image, Result, Vec2, vec2};

/// The backdrop is bigger than the screen, to leave the camera room to move.
const BACKDROP: Vec2 = vec2(-40.0, -40.0);

pub struct Scenery {
    sky: Image,
    hills: Image,
}

impl Scenery {
    pub fn load() -> Result<Self> {
        Ok(Self {
            sky: Image::load(&ART, "sky.png")?,
            hills: Image::load(&ART, "hills.png")?,
        })
    }

    pub fn draw(&self, canvas: &mut Canvas, camera: &Camera) {
        canvas.draw_image(&self.sky, camera.to_screen(BACKDROP));
        canvas.draw_image(&self.hills, camera.to_screen(BACKDROP));
    }
}
