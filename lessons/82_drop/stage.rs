//! The scenery, and a board that shows the counter.

use assets::survivor::{ART, SOUNDS};
use shared::{
    Animation, Atlas, Canvas, Color, Context, Image, Rect, Result, Sound, TextStyle, Vec2, vec2,
};

use crate::counter::Counter;

pub const PEN: Vec2 = vec2(480.0, 320.0);
pub const LABEL: TextStyle = TextStyle::new(26.0, Color::CREAM).centered();
const MEADOW_AT: Vec2 = vec2(-160.0, -90.0);
const BOARD: Rect = Rect::new(35.0, 30.0, 890.0, 70.0);
const COUNTS_AT: Vec2 = vec2(480.0, 50.0);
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
    boar: Animation,
    make_sound: Sound,
    drop_sound: Sound,
    /// The counter as it stood at the last update.
    seen: Counter,
    /// The seconds since a value was dropped: infinity, if none has been.
    since_drop: f32,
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
            since_drop: f32::INFINITY,
        })
    }

    pub fn update(&mut self, ctx: &mut Context, counter: &Counter) {
        if counter.made.get() > self.seen.made.get() {
            ctx.audio.play(&self.make_sound);
        }
        if counter.dropped.get() > self.seen.dropped.get() {
            ctx.audio.play(&self.drop_sound);
            self.since_drop = 0.0;
        }
        self.seen = counter.clone();
        self.since_drop += ctx.dt;
        self.boar.update(ctx.dt);
    }

    pub fn draw(&self, canvas: &mut Canvas, counter: &Counter) {
        canvas.draw_image(&self.meadow, MEADOW_AT);
        canvas.fill_rounded_rect(BOARD, CORNER_RADIUS, Color::INK);
        let (made, dropped, alive) = (counter.made.get(), counter.dropped.get(), counter.alive());
        let counts = format!("{made} made · {dropped} dropped · {alive} alive");
        canvas.draw_text(&counts, COUNTS_AT, LABEL);
        self.draw_pen(canvas, PEN, "pen", self.since_drop);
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
