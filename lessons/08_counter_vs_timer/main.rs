//! Two boars race on a pretend computer. One counts frames; one measures time.
//! New: frame sequences, and a timer. `shared` now does the drawing.
//! Controls: ↑ and ↓ change the computer's speed. R drops the timer's remainder.
//! Parent: 07_sprite

mod race;
mod timer;

use std::process::ExitCode;

use assets::survivor::ART;
use shared::{
    Canvas, Color, Config, Context, Game, Image, Key, Result, TextStyle, Vec2, Watch, vec2,
};

use race::Race;

const LABEL: TextStyle = TextStyle::new(28.0, Color::CREAM)
    .centered()
    .outlined(Color::INK);
/// In pixels.
const STEP_LENGTH: f32 = 8.0;
/// This many steps take a boar to the right-hand edge, and it starts again.
const STEPS_PER_LAP: u32 = 88;

struct Meadow {
    grass: Image,
    boar: Vec<Image>,
    race: Race,
}

impl Meadow {
    fn new(ctx: &mut Context) -> Result<Self> {
        // Decoding is slow work, so it happens here, once, and never in the loop.
        let mut boar = Vec::new();
        for number in 1..=6 {
            boar.push(Image::load(&ART, &format!("boar/{number}.png"))?);
        }
        Ok(Self {
            grass: Image::load(&ART, "meadow.png")?,
            boar,
            race: Race::new((1.0 / ctx.dt).round()),
        })
    }

    /// Each step shows the next picture, and takes the boar a little further.
    fn draw_runner(&self, canvas: &mut Canvas, name: &str, steps: u32, y: f32) {
        let picture = &self.boar[steps as usize % self.boar.len()];
        let x = (steps % STEPS_PER_LAP) as f32 * STEP_LENGTH;
        canvas.draw_image(picture, vec2(x, y));
        canvas.draw_text(
            &format!("{name}: {steps} steps"),
            vec2(400.0, y + 96.0),
            LABEL,
        );
    }
}

impl Game for Meadow {
    fn update(&mut self, ctx: &mut Context) {
        if ctx.input.was_pressed(Key::ArrowUp) {
            self.race.change_speed(2.0);
        }
        if ctx.input.was_pressed(Key::ArrowDown) {
            self.race.change_speed(0.5);
        }
        if ctx.input.was_pressed(Key::KeyR) {
            self.race.timer.keeps_remainder = !self.race.timer.keeps_remainder;
        }
        self.race.update(ctx.dt);
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.draw_image(&self.grass, Vec2::ZERO);
        let speed = format!(
            "This computer draws {} frames a second",
            self.race.frame_rate
        );
        canvas.draw_text(&speed, vec2(400.0, 30.0), LABEL.colored(Color::YELLOW));

        let timer = if self.race.timer.keeps_remainder {
            "Every 1/12 s"
        } else {
            "Every 1/12 s, remainder dropped"
        };
        self.draw_runner(canvas, "Every 5 frames", self.race.counter_steps, 90.0);
        self.draw_runner(canvas, timer, self.race.timer_steps, 240.0);
        canvas.draw_controls("↑ ↓: faster or slower computer · R: keep or drop the remainder");
    }

    fn watch(&self, watch: &mut Watch) {
        watch.add("frame_rate", self.race.frame_rate);
        watch.add("counter.steps", self.race.counter_steps);
        watch.add("timer.steps", self.race.timer_steps);
    }
}

fn main() -> ExitCode {
    shared::run(Config::new("Counter against timer", 800, 450), Meadow::new)
}
