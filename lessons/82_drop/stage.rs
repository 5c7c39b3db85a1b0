//! The scenery, and a board that shows the ledger.

use assets::survivor::{ART, SOUNDS};
use shared::{
    Animation, Atlas, Canvas, Color, Context, Image, Rect, Result, Sound, TextStyle, Vec2, vec2,
};

use crate::ledger::Ledger;

pub const PEN: Vec2 = vec2(480.0, 320.0);
pub const LABEL: TextStyle = TextStyle::new(26.0, Color::CREAM).centered();
const PUFF_FRAMES_PER_SECOND: f32 = 9.0;
const PUFF_SPEED: f32 = 160.0;

pub struct Stage {
    meadow: Image,
    puff: Atlas,
    boar: Animation,
    make_sound: Sound,
    drop_sound: Sound,
    /// The ledger as it stood at the last update.
    seen: Ledger,
    since_drop: f32,
}

impl Stage {
    pub fn load() -> Result<Self> {
        Ok(Self {
            meadow: Image::load(&ART, "meadow.png")?,
            puff: Atlas::load(&ART, "puff")?,
            boar: Animation::looping(&Atlas::load(&ART, "boar")?, 0.09),
            make_sound: Sound::load(&SOUNDS, "click.wav")?,
            drop_sound: Sound::load(&SOUNDS, "hit.wav")?,
            seen: Ledger::default(),
            since_drop: f32::INFINITY,
        })
    }

    pub fn update(&mut self, ctx: &mut Context, ledger: &Ledger) {
        if ledger.made.get() > self.seen.made.get() {
            ctx.audio.play(&self.make_sound);
        }
        if ledger.dropped.get() > self.seen.dropped.get() {
            ctx.audio.play(&self.drop_sound);
            self.since_drop = 0.0;
        }
        self.seen = ledger.clone();
        self.since_drop += ctx.dt;
        self.boar.update(ctx.dt);
    }

    pub fn draw(&self, canvas: &mut Canvas, ledger: &Ledger) {
        canvas.draw_image(&self.meadow, vec2(-160.0, -90.0));
        canvas.fill_rounded_rect(Rect::new(35.0, 30.0, 890.0, 70.0), 18.0, Color::INK);
        let (made, dropped, alive) = (ledger.made.get(), ledger.dropped.get(), ledger.alive());
        let counts = format!("{made} made · {dropped} dropped · {alive} alive");
        canvas.draw_text(&counts, vec2(480.0, 50.0), LABEL);
        self.draw_pen(canvas, PEN, "pen", self.since_drop);
    }

    fn draw_pen(&self, canvas: &mut Canvas, center: Vec2, name: &str, since_drop: f32) {
        let pen = Rect::centered(center, vec2(270.0, 280.0));
        canvas.fill_rounded_rect(pen, 18.0, Color::INK.with_alpha(150));
        canvas.draw_text(name, center - vec2(0.0, 125.0), LABEL);
        let frame = (since_drop * PUFF_FRAMES_PER_SECOND) as usize;
        if let Some(puff) = self.puff.frames().get(frame) {
            canvas.draw_image_centered(puff, center - vec2(0.0, since_drop * PUFF_SPEED));
        }
    }

    pub fn draw_boar(&self, canvas: &mut Canvas, center: Vec2, label: &str) {
        canvas.draw_image_centered(self.boar.frame(), center);
        canvas.draw_text(label, center + vec2(0.0, 70.0), LABEL);
    }
}
