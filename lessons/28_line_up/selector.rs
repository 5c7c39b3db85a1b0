//! The scene in which the fighters are chosen.

use shared::{Canvas, Context, Key, Result, Scene, Vec2, Watch, vec2};

use crate::SceneId;
use crate::kind::Kind;
use crate::player::Player;
use crate::selector_art::SelectorArt;
use crate::slot::Slot;
use crate::taps::Taps;

const VS_POSITION: Vec2 = vec2(640.0, 320.0);

pub struct Selector {
    art: SelectorArt,
    slots: [Slot; 2],
    taps: Taps,
}

impl Selector {
    pub fn load() -> Result<Self> {
        let art = SelectorArt::load()?;
        Ok(Self {
            slots: [
                Slot::new(Player::One, Kind::Peashooter, &art),
                Slot::new(Player::Two, Kind::Sunflower, &art),
            ],
            taps: Taps::default(),
            art,
        })
    }
}

impl Scene<SceneId, ()> for Selector {
    fn enter(&mut self, _ctx: &mut Context, _data: &()) {
        self.taps = Taps::default();
    }

    fn update(&mut self, ctx: &mut Context) -> Option<SceneId> {
        let tapped = self.taps.update(&ctx.input);
        for slot in &mut self.slots {
            slot.update(ctx.dt);
        }
        tapped.contains(&Key::Escape).then_some(SceneId::Menu)
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.draw_image(&self.art.stage, Vec2::ZERO);
        canvas.draw_image_centered(&self.art.vs, VS_POSITION);
        for slot in &self.slots {
            slot.draw(canvas, &self.art);
        }
        canvas.draw_controls("Esc: title");
    }

    fn watch(&self, watch: &mut Watch) {
        watch.add("scene", "selector");
        watch.add("p1.kind", self.slots[Player::One].kind().name());
        watch.add("p2.kind", self.slots[Player::Two].kind().name());
    }
}
