//! The scene that waits for the player to be ready.

use assets::survivor::ART;
use shared::{Canvas, Color, Context, Image, Key, Result, TextStyle, Vec2, Watch, vec2};

use crate::SceneId;

const WORDS: TextStyle = TextStyle::new(72.0, Color::INK).centered();

pub struct Title {
    meadow: Image,
    panel: Image,
}

impl Title {
    pub fn load(meadow: &Image) -> Result<Self> {
        Ok(Self {
            meadow: meadow.clone(),
            panel: Image::load(&ART, "panel.png")?,
        })
    }

    pub fn update(&self, ctx: &Context) -> Option<SceneId> {
        ctx.input.was_pressed(Key::Space).then_some(SceneId::Patrol)
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.draw_image(&self.meadow, Vec2::ZERO);
        canvas.draw_image_centered(&self.panel, vec2(640.0, 360.0));
        canvas.draw_text("BOAR\nPATROL", vec2(640.0, 284.0), WORDS);
        canvas.draw_controls("Space: start");
    }

    pub fn watch(&self, watch: &mut Watch) {
        watch.add("scene", "title");
    }
}
