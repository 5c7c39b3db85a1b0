//! A car that you can hear. It needs no sound files.

use std::f32::consts::TAU;
use std::process::ExitCode;

use shared::{Canvas, Color, Config, Context, EffectId, Game, Key, Rect, Result};
use shared::{Sound, SoundStyle, math, vec2};

const WIDTH: f32 = 640.0;
const RATE: u32 = 22_050;

/// A tone of `hertz` waves a second.
fn tone(name: &str, hertz: f32, seconds: f32) -> Result<Sound> {
    let count = (seconds * RATE as f32) as u32;
    let samples: Vec<f32> = (0..count)
        .map(|index| 0.3 * math::sin(index as f32 / RATE as f32 * hertz * TAU))
        .collect();
    Sound::from_samples(name, RATE, &samples)
}

pub struct Car {
    x: f32,
    /// From 0 to 1.
    speed: f32,
    hum: Sound,
    horn: Sound,
    /// The playing of `hum`, while the engine is on.
    engine: Option<EffectId>,
}

impl Car {
    pub fn new(_: &mut Context) -> Result<Self> {
        Ok(Self {
            x: 0.0,
            speed: 0.0,
            hum: tone("hum", 150.0, 0.2)?,
            horn: tone("horn", 440.0, 0.25)?,
            engine: None,
        })
    }

    /// −1 at the left edge of the picture, and 1 at the right.
    fn pan(&self) -> f32 {
        self.x / WIDTH * 2.0 - 1.0
    }

    fn honk(&self, ctx: &mut Context) {
        let style = SoundStyle::new().volume(0.8).pan(self.pan());
        ctx.audio.play_styled(&self.horn, style);
    }

    fn sound_engine(&mut self, ctx: &mut Context) {
        let style = SoundStyle::new().pitch(1.0 + self.speed).pan(self.pan());
        match (self.engine, self.speed > 0.0) {
            (None, true) => self.engine = Some(ctx.audio.play_looping(&self.hum, style)),
            (Some(engine), true) => ctx.audio.change_effect(engine, style),
            (Some(engine), false) => {
                ctx.audio.stop_effect(engine);
                self.engine = None;
            }
            (None, false) => {}
        }
    }
}

impl Game for Car {
    fn update(&mut self, ctx: &mut Context) {
        let is_driving = ctx.input.is_down(Key::ArrowRight);
        let change = if is_driving { ctx.dt } else { -ctx.dt };
        self.speed = (self.speed + change).clamp(0.0, 1.0);
        self.x = (self.x + 300.0 * self.speed * ctx.dt) % WIDTH;

        self.sound_engine(ctx);
        if ctx.input.was_pressed(Key::Space) {
            self.honk(ctx);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(Color::INK);
        let body = Rect::centered(vec2(self.x, 170.0), vec2(90.0, 36.0));
        canvas.fill_rounded_rect(body, 12.0, Color::YELLOW);
        for wheel in [-26.0, 26.0] {
            canvas.fill_circle(vec2(self.x + wheel, 190.0), 12.0, Color::CREAM);
        }
        canvas.draw_controls("→ drives    Space sounds the horn");
    }
}

fn main() -> ExitCode {
    shared::run(Config::new("Engine", WIDTH as u32, 360), Car::new)
}
