//! The scene in which the fighters are chosen.

use assets::brawler::SOUNDS;
use shared::{
    Canvas, Color, Context, Key, Rect, Result, Scene, Sound, TextStyle, Vec2, Watch, vec2,
};

use crate::SceneId;
use crate::backdrop::Backdrop;
use crate::seat::Seat;
use crate::selector_art::SelectorArt;
use crate::shadow::draw_shadowed;
use crate::taps::Taps;

const HINT: TextStyle = TextStyle::new(34.0, Color::CREAM).centered();
/// In pixels a second.
const SCROLL_SPEED: f32 = 300.0;

pub struct Selector {
    art: SelectorArt,
    switch: Sound,
    seats: [Seat; 2],
    backdrops: [Backdrop; 2],
    shows_pieces: bool,
    taps: Taps,
}

impl Selector {
    pub fn load() -> Result<Self> {
        let art = SelectorArt::load()?;
        Ok(Self {
            switch: Sound::load(&SOUNDS, "switch.wav")?,
            seats: [Seat::new(0, &art), Seat::new(1, &art)],
            backdrops: [
                Backdrop::new(vec2(0.0, 70.0), SCROLL_SPEED),
                Backdrop::new(vec2(640.0, 70.0), -SCROLL_SPEED),
            ],
            shows_pieces: false,
            taps: Taps::default(),
            art,
        })
    }

    fn draw_backdrops(&self, canvas: &mut Canvas) {
        let opponents = self.seats.iter().rev();
        for (backdrop, opponent) in self.backdrops.iter().zip(opponents) {
            let silhouette = &self.art.poses(opponent.kind()).silhouette;
            backdrop.draw(canvas, silhouette);
            if self.shows_pieces {
                let pieces = backdrop.pieces(silhouette).into_iter();
                for ((part, place), color) in pieces.zip([Color::YELLOW, Color::GREEN]) {
                    canvas.stroke_rect(Rect::at(place, part.size).grown(-3.0), 4.0, color);
                }
            }
        }
    }

    fn draw_hints(&self, canvas: &mut Canvas) {
        draw_shadowed(canvas, "A  D  to choose", vec2(320.0, 628.0), HINT);
        draw_shadowed(canvas, "←  →  to choose", vec2(960.0, 628.0), HINT);
        canvas.draw_controls("Tab: outline the pieces · Esc: title");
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
        for backdrop in &mut self.backdrops {
            backdrop.update(ctx.dt);
        }
        if tapped.contains(&Key::Tab) {
            self.shows_pieces = !self.shows_pieces;
        }
        tapped.contains(&Key::Escape).then_some(SceneId::Menu)
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.draw_image(&self.art.stage, Vec2::ZERO);
        self.draw_backdrops(canvas);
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
        watch.add("p1.shift", self.backdrops[0].shift);
        watch.add("p2.shift", self.backdrops[1].shift);
    }
}
