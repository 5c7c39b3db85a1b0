//! The scene in which the fighters are chosen.

use assets::brawler::SOUNDS;
use shared::{Canvas, Color, Context, Key, Result, Scene, Sound, TextStyle, Vec2, Watch, vec2};

use crate::SceneId;
use crate::seat::Seat;
use crate::selector_art::SelectorArt;
use crate::shadow::draw_shadowed;
use crate::taps::Taps;

const HINT: TextStyle = TextStyle::new(34.0, Color::CREAM).centered();

pub struct Selector {
    art: SelectorArt,
    switch: Sound,
    seats: [Seat; 2],
    taps: Taps,
}

impl Selector {
    pub fn load() -> Result<Self> {
        let art = SelectorArt::load()?;
        Ok(Self {
            switch: Sound::load(&SOUNDS, "switch.wav")?,
            seats: [Seat::new(0, &art), Seat::new(1, &art)],
            taps: Taps::default(),
            art,
        })
    }

    fn draw_hints(&self, canvas: &mut Canvas) {
        draw_shadowed(canvas, "A  D  to choose", vec2(320.0, 628.0), HINT);
        draw_shadowed(canvas, "←  →  to choose", vec2(960.0, 628.0), HINT);
        canvas.draw_controls("Esc: title");
    }
}

impl Scene<SceneId, ()> for Selector {
    fn enter(&mut self, _ctx: &mut Context, _data: &()) {
        self.taps = Taps::default();
    }

    fn update(&mut self, ctx: &mut Context) -> Option<SceneId> {
        let tapped = self.taps.update(&ctx.input);
        for seat in &mut self.seats {
            for &key in &tapped {
                if seat.tap(key) {
                    ctx.audio.play(&self.switch);
                }
            }
            seat.update(ctx.dt, &self.art);
        }
        tapped.contains(&Key::Escape).then_some(SceneId::Menu)
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.draw_image(&self.art.stage, Vec2::ZERO);
        canvas.draw_image_centered(&self.art.vs, vec2(640.0, 320.0));
        for seat in &self.seats {
            seat.draw(canvas, &self.art, &self.taps);
        }
        self.draw_hints(canvas);
    }

    fn watch(&self, watch: &mut Watch) {
        watch.add("scene", "selector");
        watch.add("p1.kind", self.seats[0].kind().name());
        watch.add("p2.kind", self.seats[1].kind().name());
    }
}
