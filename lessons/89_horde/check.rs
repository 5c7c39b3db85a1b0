//! A faster picture is worth nothing unless it is the same picture.

use shared::{Canvas, Color};

use crate::SCREEN;
use crate::art::Art;
use crate::herd::{Herd, Pose};
use crate::technique::Technique;

/// The plain blend needs seconds for a big herd. A little in each update does
/// not freeze the window.
const BOARS_PER_UPDATE: usize = 1000;

/// One moment of the herd, drawn by a technique and by the plain integer blend.
pub struct Comparison {
    ours: Canvas,
    plain: Canvas,
    /// The boars that are not yet on the plain canvas, from back to front.
    pub waiting: Vec<Pose>,
    /// The most by which any channel of any pixel differs, once that is known.
    pub difference: Option<u32>,
}

impl Comparison {
    pub fn start(art: &Art, herd: &Herd, technique: Technique) -> Self {
        let mut ours = empty_meadow(art);
        art.draw_boars(&mut ours, herd.poses(), technique);
        Self {
            ours,
            plain: empty_meadow(art),
            waiting: herd.poses().collect(),
            difference: None,
        }
    }

    pub fn update(&mut self, art: &Art) {
        let count = self.waiting.len().min(BOARS_PER_UPDATE);
        let batch = self.waiting.drain(..count);
        art.draw_boars(&mut self.plain, batch, Technique::Integer);
        if self.waiting.is_empty() && self.difference.is_none() {
            let pairs = self.ours.pixels().iter().zip(self.plain.pixels());
            self.difference = pairs.map(|(a, b)| color_difference(*a, *b)).max();
        }
    }
}

fn empty_meadow(art: &Art) -> Canvas {
    let mut canvas = Canvas::new(SCREEN.x as u32, SCREEN.y as u32);
    art.draw_meadow(&mut canvas);
    canvas
}

fn color_difference(a: Color, b: Color) -> u32 {
    let (red, green, blue) = (a.r.abs_diff(b.r), a.g.abs_diff(b.g), a.b.abs_diff(b.b));
    u32::from(red.max(green).max(blue))
}
