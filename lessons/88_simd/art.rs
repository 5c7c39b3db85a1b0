//! The pictures, and the drawing of the herd.

use assets::survivor::ART;
use shared::{Atlas, Canvas, Image, Result, Vec2};

use crate::herd::Herd;
use crate::technique::{Frame, Technique};

pub struct Art {
    meadow: Image,
    boar: Vec<Frame>,
}

impl Art {
    pub fn load() -> Result<Self> {
        let boar = Atlas::load(&ART, "boar")?;
        Ok(Self {
            meadow: Image::load(&ART, "meadow.png")?,
            boar: boar.frames().iter().map(Frame::new).collect(),
        })
    }

    pub fn draw(&self, canvas: &mut Canvas, herd: &Herd, technique: Technique) {
        canvas.draw_image(&self.meadow, Vec2::ZERO);
        for (center, strides) in herd.poses() {
            let frame = &self.boar[strides % self.boar.len()];
            frame.draw(canvas, center, technique);
        }
    }
}
