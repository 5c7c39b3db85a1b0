//! Where the platforms are, and the scenery that makes them visible.

use assets::brawler::ART;
use shared::{Camera, Canvas, Color, Image, Result, Vec2, vec2};

use crate::body::Platform;

pub const ISLAND: Platform = Platform::new(152.0, 1128.0, 515.0);
/// All that the rules know of the stage: the island and three ledges.
pub const PLATFORMS: [Platform; 4] = [
    ISLAND,
    Platform::new(215.0, 383.0, 379.0),
    Platform::new(895.0, 1063.0, 379.0),
    Platform::new(555.0, 723.0, 244.0),
];

/// Where a platform's line begins in its picture: down among the grass.
const LINE_IN_ART: Vec2 = vec2(20.0, 30.0);
/// The backdrop is bigger than the screen, to leave the camera room to move.
const BACKDROP: Vec2 = vec2(-40.0, -40.0);

pub struct Scenery {
    sky: Image,
    hills: Image,
    island: Image,
    ledge: Image,
}

impl Scenery {
    pub fn load() -> Result<Self> {
        Ok(Self {
            sky: Image::load(&ART, "sky.png")?,
            hills: Image::load(&ART, "hills.png")?,
            island: Image::load(&ART, "platform_large.png")?,
            ledge: Image::load(&ART, "platform_small.png")?,
        })
    }

    pub fn draw(&self, canvas: &mut Canvas, camera: &Camera) {
        canvas.draw_image(&self.sky, camera.to_screen(BACKDROP));
        canvas.draw_image(&self.hills, camera.to_screen(BACKDROP));
        for platform in PLATFORMS {
            let image = if platform == ISLAND {
                &self.island
            } else {
                &self.ledge
            };
            let corner = vec2(platform.left, platform.y) - LINE_IN_ART;
            canvas.draw_image(image, camera.to_screen(corner));
        }
    }
}

pub fn draw_lines(canvas: &mut Canvas, camera: &Camera) {
    for Platform { left, right, y } in PLATFORMS {
        let from = camera.to_screen(vec2(left, y));
        let to = camera.to_screen(vec2(right, y));
        canvas.draw_line(from, to, 6.0, Color::RED);
    }
}
