//! The scenery, and a board that shows the ledger.

use assets::survivor::{ART, SOUNDS};
use shared::{
    Animation, Atlas, Canvas, Color, Context, Image, Rect, Result, Sound, TextStyle, Vec2, vec2,
};

use crate::ledger::Ledger;

pub const PENS: [Vec2; 3] = [vec2(170.0, 320.0), vec2(480.0, 320.0), vec2(790.0, 320.0)];
pub const LABEL: TextStyle = TextStyle::new(26.0, Color::CREAM).centered();
const CODE: TextStyle = LABEL.colored(Color::YELLOW);
const PUFF_FRAMES_PER_SECOND: f32 = 9.0;
const PUFF_SPEED: f32 = 160.0;

pub struct Stage {
    meadow: Image,
    puff: Atlas,
    pub boar: Animation,
    make_sound: Sound,
    drop_sound: Sound,
    /// The ledger as it stood at the last update.
    seen: Ledger,
    /// For each pen, the seconds since a value was dropped there.
    since_drop: [f32; 3],
    caption: &'static str,
    touched_pens: &'static [usize],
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
            since_drop: [f32::INFINITY; 3],
            caption: "Press a key, and watch the counts",
            touched_pens: &[],
        })
    }

    /// Shows the code that a key ran. If it dropped anything, these pens smoke.
    pub fn announce(&mut self, caption: &'static str, pens: &'static [usize]) {
        self.caption = caption;
        self.touched_pens = pens;
    }

    pub fn update(&mut self, ctx: &mut Context, ledger: &Ledger) {
        if ledger.made.get() > self.seen.made.get() {
            ctx.audio.play(&self.make_sound);
        }
        if ledger.dropped.get() > self.seen.dropped.get() {
            ctx.audio.play(&self.drop_sound);
            for &pen in self.touched_pens {
                self.since_drop[pen] = 0.0;
            }
        }
        self.seen = ledger.clone();
        self.since_drop = self.since_drop.map(|time| time + ctx.dt);
        self.boar.update(ctx.dt);
    }

    pub fn draw(&self, canvas: &mut Canvas, ledger: &Ledger, names: [&str; 3]) {
        canvas.draw_image(&self.meadow, vec2(-160.0, -90.0));
        canvas.fill_rounded_rect(Rect::new(35.0, 30.0, 890.0, 120.0), 18.0, Color::INK);
        let (made, dropped, alive) = (ledger.made.get(), ledger.dropped.get(), ledger.alive());
        let counts = format!("{made} made · {dropped} dropped · {alive} alive");
        canvas.draw_text(&counts, vec2(480.0, 50.0), LABEL);
        canvas.draw_text(self.caption, vec2(480.0, 98.0), CODE);
        for (pen, name) in names.into_iter().enumerate() {
            self.draw_pen(canvas, PENS[pen], name, self.since_drop[pen]);
        }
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
