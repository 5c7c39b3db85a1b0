//! A singleton: the one table of colours that every health bar uses.

use std::sync::OnceLock;

use shared::Color;

pub const FULL_HEALTH: usize = 5;

pub struct Palette {
    /// Private, so that no other module can build a second palette.
    colors: Vec<Color>,
}

impl Palette {
    /// The first call builds the palette. Every call returns that same one.
    pub fn get() -> &'static Self {
        static PALETTE: OnceLock<Palette> = OnceLock::new();
        PALETTE.get_or_init(|| {
            let color = |hp| Color::RED.mix(Color::GREEN, hp as f32 / FULL_HEALTH as f32);
            let colors = (0..=FULL_HEALTH).map(color).collect();
            Self { colors }
        })
    }

    pub fn color(&self, hp: usize) -> Color {
        self.colors[hp]
    }
}
