//! The heavy half of an animated sprite: its pictures.

use assets::survivor::ART;
use shared::{Image, Result};

const BYTES_PER_PIXEL: u32 = 4;

pub struct Atlas {
    pub frames: Vec<Image>,
}

/// Loads atlases, and counts what they cost.
#[derive(Default)]
pub struct Loader {
    pub images: u32,
    pub bytes: u32,
}

impl Loader {
    pub fn load(&mut self, name: &str, count: u32) -> Result<Atlas> {
        let mut frames = Vec::new();
        for number in 1..=count {
            let image = Image::load(&ART, &format!("{name}/{number}.png"))?;
            self.images += 1;
            self.bytes += image.width() * image.height() * BYTES_PER_PIXEL;
            frames.push(image);
        }
        Ok(Atlas { frames })
    }
}
