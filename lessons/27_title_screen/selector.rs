//! The scene in which the fighters are chosen.

use assets::brawler::ART;
use shared::{Canvas, Context, Image, Key, Result, Scene, Vec2, Watch};

use crate::SceneId;
use crate::taps::Taps;

pub struct Selector {
    stage: Image,
    taps: Taps,
}

impl Selector {
    pub fn load() -> Result<Self> {
        Ok(Self {
            stage: Image::load(&ART, "selector.png")?,
            taps: Taps::default(),
        })
    }
}

impl Scene<SceneId, ()> for Selector {
    fn enter(&mut self, _ctx: &mut Context, _data: &()) {
        self.taps = Taps::default();
    }

    fn update(&mut self, ctx: &mut Context) -> Option<SceneId> {
        let tapped = self.taps.update(&ctx.input);
        tapped.contains(&Key::Escape).then_some(SceneId::Menu)
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.draw_image(&self.stage, Vec2::ZERO);
        canvas.draw_controls("Esc: title");
    }

    fn watch(&self, watch: &mut Watch) {
        watch.add("scene", "selector");
    }
}
