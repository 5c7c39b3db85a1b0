//! The scenery, and a board that shows the counter.

use assets::survivor::{ART, SOUNDS};
use shared::{
    Animation, Atlas, Canvas, Color, Context, Image, Rect, Result, Sound, TextStyle, Vec2, vec2,
};

use crate::counter::Counter;

pub const PENS: [Vec2; 3] = [vec2(170.0, 320.0), vec2(480.0, 320.0), vec2(790.0, 320.0)];
pub const LABEL: TextStyle = TextStyle::new(26.0, Color::CREAM).centered();
const CODE: TextStyle = LABEL.colored(Color::YELLOW);
const MEADOW_AT: Vec2 = vec2(-160.0, -90.0);
const BOARD: Rect = Rect::new(35.0, 30.0, 890.0, 120.0);
const COUNTS_AT: Vec2 = vec2(480.0, 50.0);
const CAPTION_AT: Vec2 = vec2(480.0, 98.0);
const CORNER_RADIUS: f32 = 18.0;
const PEN_SIZE: Vec2 = vec2(270.0, 280.0);
/// From the centre of a pen to its name, and from a boar to its label.
const TO_NAME: Vec2 = vec2(0.0, -125.0);
pub const TO_LABEL: Vec2 = vec2(0.0, 70.0);
const BOAR_FRAME_TIME: f32 = 0.09;
const PUFF_FRAMES_PER_SECOND: f32 = 9.0;
const PUFF_SPEED: f32 = 160.0;

pub struct Stage {
    meadow: Image,
    puff: Atlas,
    pub boar: Animation,
    make_sound: Sound,
    drop_sound: Sound,
    /// The counter as it stood at the last update.
    seen: Counter,
    /// For each pen, the seconds since a value was dropped there, or infinity.
    since_drop: [f32; 3],
    caption: &'static str,
    touched_pens: &'static [usize],
}

impl Stage {
    pub fn load() -> Result<Self> {
        Ok(Self {
            meadow: Image::load(&ART, "meadow.png")?,
            puff: Atlas::load(&ART, "puff")?,
            boar: Animation::looping(&Atlas::load(&ART, "boar")?, BOAR_FRAME_TIME),
            make_sound: Sound::load(&SOUNDS, "click.wav")?,
            drop_sound: Sound::load(&SOUNDS, "hit.wav")?,
            seen: Counter::default(),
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

    /// Says why a key did nothing. Silence would look like a broken key.
    pub fn refuse(&mut self, reason: &'static str) {
        self.caption = reason;
    }

    pub fn update(&mut self, ctx: &mut Context, counter: &Counter) {
        if counter.made.get() > self.seen.made.get() {
            ctx.audio.play(&self.make_sound);
        }
        if counter.dropped.get() > self.seen.dropped.get() {
            ctx.audio.play(&self.drop_sound);
            for &pen in self.touched_pens {
                self.since_drop[pen] = 0.0;
            }
        }
        self.seen = counter.clone();
        self.since_drop = self.since_drop.map(|time| time + ctx.dt);
        self.boar.update(ctx.dt);
    }

    pub fn draw(&self, canvas: &mut Canvas, counter: &Counter, names: [&str; 3]) {
        canvas.draw_image(&self.meadow, MEADOW_AT);
        canvas.fill_rounded_rect(BOARD, CORNER_RADIUS, Color::INK);
        let (made, dropped, alive) = (counter.made.get(), counter.dropped.get(), counter.alive());
        let counts = format!("{made} made · {dropped} dropped · {alive} alive");
        canvas.draw_text(&counts, COUNTS_AT, LABEL);
        canvas.draw_text(self.caption, CAPTION_AT, CODE);
        for (pen, name) in names.into_iter().enumerate() {
            self.draw_pen(canvas, PENS[pen], name, self.since_drop[pen]);
        }
    }

    fn draw_pen(&self, canvas: &mut Canvas, center: Vec2, name: &str, since_drop: f32) {
        let pen = Rect::centered(center, PEN_SIZE);
        canvas.fill_rounded_rect(pen, CORNER_RADIUS, Color::INK.with_alpha(150));
        canvas.draw_text(name, center + TO_NAME, LABEL);
        let frame = (since_drop * PUFF_FRAMES_PER_SECOND) as usize;
        if let Some(puff) = self.puff.frames().get(frame) {
            canvas.draw_image_centered(puff, center - vec2(0.0, since_drop * PUFF_SPEED));
        }
    }

    pub fn draw_boar(&self, canvas: &mut Canvas, center: Vec2, label: &str) {
        canvas.draw_image_centered(self.boar.frame(), center);
        canvas.draw_text(label, center + TO_LABEL, LABEL);
    }
}
