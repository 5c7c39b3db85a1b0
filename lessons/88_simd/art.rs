//! The pictures, and the drawing of the herd.

use assets::survivor::ART;
use shared::{Atlas, Canvas, Image, Result, Vec2};

use crate::herd::{Herd, Pose};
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
        self.draw_meadow(canvas);
        self.draw_boars(canvas, herd.poses(), technique);
    }

    pub fn draw_meadow(&self, canvas: &mut Canvas) {
        canvas.draw_image(&self.meadow, Vec2::ZERO);
    }

    pub fn draw_boars(
        &self,
        canvas: &mut Canvas,
        poses: impl Iterator<Item = Pose>,
        technique: Technique,
    ) {
        for pose in poses {
            let frame = &self.boar[pose.strides % self.boar.len()];
            frame.draw(canvas, pose.center, technique);
        }
    }
}
