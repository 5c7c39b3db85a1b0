//! The scene in which the fighters are chosen.

use assets::brawler::SOUNDS;
use shared::{Canvas, Color, Context, Key, Result, Scene, Sound, TextStyle, Vec2, Watch, vec2};

use crate::SceneId;
use crate::backdrop::Backdrop;
use crate::picks::Picks;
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
    confirm: Sound,
    seats: [Seat; 2],
    backdrops: [Backdrop; 2],
    computer: bool,
    taps: Taps,
}

impl Selector {
    pub fn load() -> Result<Self> {
        let art = SelectorArt::load()?;
        Ok(Self {
            switch: Sound::load(&SOUNDS, "switch.wav")?,
            confirm: Sound::load(&SOUNDS, "confirm.wav")?,
            seats: [Seat::new(0, &art), Seat::new(1, &art)],
            backdrops: [
                Backdrop::new(vec2(0.0, 70.0), SCROLL_SPEED),
                Backdrop::new(vec2(640.0, 70.0), -SCROLL_SPEED),
            ],
            computer: false,
            taps: Taps::default(),
            art,
        })
    }

    fn draw_backdrops(&self, canvas: &mut Canvas) {
        let opponents = self.seats.iter().rev();
        for (backdrop, opponent) in self.backdrops.iter().zip(opponents) {
            let silhouette = &self.art.poses(opponent.kind()).silhouette;
            backdrop.draw(canvas, silhouette);
        }
    }

    fn draw_hints(&self, canvas: &mut Canvas) {
        draw_shadowed(canvas, "A  D  to choose", vec2(320.0, 628.0), HINT);
        draw_shadowed(canvas, "←  →  to choose", vec2(960.0, 628.0), HINT);
        if self.computer {
            let style = HINT.colored(Color::YELLOW);
            draw_shadowed(canvas, "COMPUTER", vec2(1090.0, 128.0), style);
            canvas.draw_controls("Enter: fight! · C: play against a friend · Esc: title");
        } else {
            canvas.draw_controls("Enter: fight! · C: play against the computer · Esc: title");
        }
    }
}

impl Scene<SceneId, Picks> for Selector {
    /// The seats are left as they were, ready for a rematch.
    fn enter(&mut self, _ctx: &mut Context, _picks: &Picks) {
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
        for _ in tapped.iter().filter(|&&key| key == Key::KeyC) {
            self.computer = !self.computer;
            ctx.audio.play(&self.switch);
        }
        if tapped.contains(&Key::Enter) {
            ctx.audio.play(&self.confirm);
            return Some(SceneId::Game);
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

    fn exit(&mut self, _ctx: &mut Context, picks: &mut Picks) {
        *picks = Picks {
            kinds: [self.seats[0].kind(), self.seats[1].kind()],
            computer: self.computer,
        };
    }

    fn watch(&self, watch: &mut Watch) {
        watch.add("scene", "selector");
        watch.add("p1.kind", self.seats[0].kind().name());
        watch.add("p2.kind", self.seats[1].kind().name());
        watch.add("computer", self.computer);
        watch.add("p1.shift", self.backdrops[0].shift);
        watch.add("p2.shift", self.backdrops[1].shift);
    }
}
