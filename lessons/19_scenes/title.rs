//! The scene that waits for the player to be ready.

use assets::survivor::ART;
use shared::{Animation, Canvas, Color, Context, Image, Key, Result, TextStyle, Vec2, Watch, vec2};

use crate::scene::{Scene, SceneId};

/// The width of the meadow, and of a boar that has just left it.
const LAP: f32 = 1280.0 + 96.0;
const WORDS: TextStyle = TextStyle::new(72.0, Color::INK).centered();

pub struct Title {
    meadow: Image,
    panel: Image,
    run: Animation,
    distance: f32,
}

impl Title {
    pub fn load(meadow: &Image, run: &Animation) -> Result<Self> {
        Ok(Self {
            meadow: meadow.clone(),
            panel: Image::load(&ART, "panel.png")?,
            run: run.clone(),
            distance: 0.0,
        })
    }
}

impl Scene for Title {
    fn update(&mut self, ctx: &mut Context) -> Option<SceneId> {
        self.run.update(ctx.dt);
        self.distance = (self.distance + 300.0 * ctx.dt) % LAP;
        ctx.input.was_pressed(Key::Space).then_some(SceneId::Patrol)
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.draw_image(&self.meadow, Vec2::ZERO);
        for row in 1..24 {
            let x = (self.distance + 530.0 * row as f32) % LAP - 96.0;
            canvas.draw_image(self.run.frame(), vec2(x, 25.0 * row as f32));
        }
        canvas.draw_image_centered(&self.panel, vec2(640.0, 360.0));
        canvas.draw_text("BOAR\nPATROL", vec2(640.0, 284.0), WORDS);
        canvas.draw_controls("Space: start");
    }

    fn watch(&self, watch: &mut Watch) {
        watch.add("scene", "title");
    }
}
