//! The scene in which the fighters are chosen.

use shared::{Canvas, Context, Key, Result, Scene, Vec2, Watch, vec2};

use crate::SceneId;
use crate::kind::Kind;
use crate::seat::Seat;
use crate::selector_art::SelectorArt;
use crate::taps::Taps;

pub struct Selector {
    art: SelectorArt,
    seats: [Seat; 2],
    taps: Taps,
}

impl Selector {
    pub fn load() -> Result<Self> {
        let art = SelectorArt::load()?;
        Ok(Self {
            seats: [
                Seat::new(0, Kind::Peashooter, &art),
                Seat::new(1, Kind::Sunflower, &art),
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
        for seat in &mut self.seats {
            seat.update(ctx.dt);
        }
        tapped.contains(&Key::Escape).then_some(SceneId::Menu)
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.draw_image(&self.art.stage, Vec2::ZERO);
        canvas.draw_image_centered(&self.art.vs, vec2(640.0, 320.0));
        for seat in &self.seats {
            seat.draw(canvas, &self.art);
        }
        canvas.draw_controls("Esc: title");
    }

    fn watch(&self, watch: &mut Watch) {
        watch.add("scene", "selector");
        watch.add("p1.kind", self.seats[0].kind().name());
        watch.add("p2.kind", self.seats[1].kind().name());
    }
}
