//! The ways to draw a boar, from slowest to fastest.

use shared::{Canvas, Image, Key, Vec2};

use crate::blend;
use crate::sprite::Sprite;

#[derive(Clone, Copy, PartialEq)]
pub enum Technique {
    Float,
    Integer,
    Trimmed,
}

/// Each technique, and the key that chooses it.
pub const MENU: &[(Key, Technique)] = &[
    (Key::Digit1, Technique::Float),
    (Key::Digit2, Technique::Integer),
    (Key::Digit3, Technique::Trimmed),
];

impl Technique {
    pub fn name(self) -> &'static str {
        match self {
            Self::Float => "float",
            Self::Integer => "integer",
            Self::Trimmed => "trimmed",
        }
    }

    /// With more boars than this, the window would hardly answer.
    pub fn limit(self) -> usize {
        match self {
            Self::Float => 300,
            Self::Integer => 1000,
            Self::Trimmed => 3000,
        }
    }
}

/// One picture, prepared for each technique.
pub struct Frame {
    straight: Sprite,
    premultiplied: Sprite,
    trimmed: Sprite,
}

impl Frame {
    pub fn new(image: &Image) -> Self {
        Self {
            straight: Sprite::new(image),
            premultiplied: Sprite::new(image).premultiplied(),
            trimmed: Sprite::new(image).premultiplied().trimmed(),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, center: Vec2, technique: Technique) {
        match technique {
            Technique::Float => self.straight.draw(canvas, center, blend::with_floats),
            Technique::Integer => self
                .premultiplied
                .draw(canvas, center, blend::with_integers),
            Technique::Trimmed => self.trimmed.draw(canvas, center, blend::with_integers),
        }
    }
}
