//! Sky, hills and ground, from the farthest to the nearest.

use assets::brawler::ART;
use shared::{Camera, Canvas, Color, Image, Result, TextStyle, Vec2, vec2};

use crate::GROUND;

const SKY_CORNER: Vec2 = vec2(-40.0, -40.0);
const HILL_CORNERS: [Vec2; 2] = [vec2(-40.0, -100.0), vec2(1320.0, -100.0)];
/// The share of the camera's movement that the hills take.
const HILL_PARALLAX: f32 = 0.25;
const TILE_COUNT: i32 = 6;
const TILE_WIDTH: f32 = 640.0;
const TILE_TOP: f32 = GROUND - 30.0;
const MARKER_OFFSET: Vec2 = vec2(TILE_WIDTH / 2.0, 75.0);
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
        canvas.draw_image(&self.sky, SKY_CORNER);
        for (hills, corner) in self.hills.iter().zip(HILL_CORNERS) {
            // The farther away a thing is, the less it seems to move.
            canvas.draw_image(hills, corner - camera.position() * HILL_PARALLAX);
        }
        // One tile more at each end, for a shake to show.
        for tile in -1..TILE_COUNT + 1 {
            let corner = vec2(tile as f32 * TILE_WIDTH, TILE_TOP);
            canvas.draw_image(&self.ground, camera.to_screen(corner));
            let marker = corner + MARKER_OFFSET;
            let label = format!("x = {}", marker.x);
            canvas.draw_text(&label, camera.to_screen(marker), MARKER);
        }
    }
}
