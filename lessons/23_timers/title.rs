//! The scene that waits for the player to be ready.

use assets::survivor::ART;
use shared::{
    Animation, Canvas, Color, Context, Image, Key, Result, Scene, TextStyle, Vec2, Watch, vec2,
};

use crate::{SceneId, Scores};

const BOAR_WIDTH: f32 = 96.0;
/// The width of the meadow, and of a boar that has just left it.
const LAP: f32 = 1280.0 + BOAR_WIDTH;
/// In pixels a second.
const SPEED: f32 = 300.0;
/// The herd has one boar in each row.
const ROWS: u32 = 23;
const ROW_SPACING: f32 = 25.0;
/// How far each boar runs ahead of the one in the row above.
const STAGGER: f32 = 530.0;
const WORDS: TextStyle = TextStyle::new(72.0, Color::INK).centered();
const WORDS_POSITION: Vec2 = vec2(640.0, 284.0);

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

impl Scene<SceneId, Scores> for Title {
    fn update(&mut self, ctx: &mut Context) -> Option<SceneId> {
        self.run.update(ctx.dt);
        self.distance = (self.distance + SPEED * ctx.dt) % LAP;
        ctx.input.was_pressed(Key::Space).then_some(SceneId::Patrol)
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.draw_image(&self.meadow, Vec2::ZERO);
        for row in 1..=ROWS {
            let x = (self.distance + STAGGER * row as f32) % LAP - BOAR_WIDTH;
            canvas.draw_image(self.run.frame(), vec2(x, ROW_SPACING * row as f32));
        }
        canvas.draw_image_centered(&self.panel, canvas.bounds().center());
        canvas.draw_text("BOAR\nPATROL", WORDS_POSITION, WORDS);
        canvas.draw_controls("Space: start");
    }

    fn watch(&self, watch: &mut Watch) {
        watch.add("scene", "title");
    }
}
