//! The scene that shows how the round went.

use assets::survivor::ART;
use shared::{Canvas, Color, Context, Image, Key, Result, Scene, TextStyle, Vec2, Watch, vec2};

use crate::{SceneId, Scores};

const SCORE: TextStyle = TextStyle::new(76.0, Color::RED)
    .centered()
    .outlined(Color::INK);
const BEST: TextStyle = TextStyle::new(48.0, Color::INK).centered();
const SCORE_POSITION: Vec2 = vec2(640.0, 285.0);
const BEST_POSITION: Vec2 = vec2(640.0, 375.0);

pub struct Report {
    meadow: Image,
    panel: Image,
    scores: Scores,
}

impl Report {
    pub fn load(meadow: &Image) -> Result<Self> {
        Ok(Self {
            meadow: meadow.clone(),
            panel: Image::load(&ART, "panel.png")?,
            scores: Scores::default(),
        })
    }
}

impl Scene<SceneId, Scores> for Report {
    fn enter(&mut self, _ctx: &mut Context, scores: &Scores) {
        self.scores = *scores;
    }

    fn update(&mut self, ctx: &mut Context) -> Option<SceneId> {
        if ctx.input.was_pressed(Key::Space) {
            return Some(SceneId::Patrol);
        }
        ctx.input.was_pressed(Key::Escape).then_some(SceneId::Title)
    }

    fn draw(&self, canvas: &mut Canvas) {
        let Scores { last, best } = self.scores;
        canvas.draw_image(&self.meadow, Vec2::ZERO);
        canvas.fill_rect(canvas.bounds(), Color::INK.with_alpha(110));
        canvas.draw_image_centered(&self.panel, canvas.bounds().center());
        canvas.draw_text(&format!("{last} shooed"), SCORE_POSITION, SCORE);
        canvas.draw_text(&format!("Best {best}"), BEST_POSITION, BEST);
        canvas.draw_controls("Space: again · Esc: title");
    }

    fn watch(&self, watch: &mut Watch) {
        watch.add("scene", "report");
        watch.add("last", self.scores.last);
        watch.add("best", self.scores.best);
    }
}
