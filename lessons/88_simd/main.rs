//! The stampede again, sixteen pixels at a time.
//! New: the canvas's SIMD blend, and a check that it draws the same picture.
//! Controls: 1 to 4 choose a technique, ↑ and ↓ the number of boars. C compares.
//! Parent: 87_less_work

mod art;
mod blend;
mod check;
mod herd;
mod hud;
mod sprite;
mod technique;

use std::process::ExitCode;

use shared::{Canvas, Config, Context, Game, Key, Result, Vec2, Watch, vec2};

use art::Art;
use herd::Herd;
use technique::{MENU, Technique};

const SCREEN: Vec2 = vec2(1280.0, 720.0);
const HERD_SIZES: [usize; 7] = [10, 30, 100, 300, 1000, 3000, 10_000];

struct Stampede {
    art: Art,
    herd: Herd,
    /// Which of the `HERD_SIZES` the player has asked for.
    size: usize,
    technique: Technique,
    /// What C found, if it has been pressed since the technique was chosen.
    difference: Option<u32>,
}

impl Stampede {
    fn new(_: &mut Context) -> Result<Self> {
        Ok(Self {
            art: Art::load()?,
            herd: Herd::default(),
            size: 3,
            technique: Technique::Float,
            difference: None,
        })
    }
}

impl Game for Stampede {
    fn update(&mut self, ctx: &mut Context) {
        for &(key, technique) in MENU {
            if ctx.input.was_pressed(key) {
                self.technique = technique;
                self.difference = None;
            }
        }
        if ctx.input.was_pressed(Key::ArrowUp) {
            self.size = (self.size + 1).min(HERD_SIZES.len() - 1);
        }
        if ctx.input.was_pressed(Key::ArrowDown) {
            self.size = self.size.saturating_sub(1);
        }
        while HERD_SIZES[self.size] > self.technique.limit() {
            self.size -= 1;
        }
        self.herd.resize(HERD_SIZES[self.size], &mut ctx.rng);
        self.herd.update(ctx.dt);
        if ctx.input.was_pressed(Key::KeyC) {
            self.difference = Some(check::difference(&self.art, &self.herd, self.technique));
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.art.draw(canvas, &self.herd, self.technique);
        hud::draw(canvas, self.herd.count(), self.technique);
        if let Some(difference) = self.difference {
            hud::draw_difference(canvas, difference);
        }
        canvas.draw_controls("Digits: technique · ↑ ↓: boars · C: compare");
    }

    fn watch(&self, watch: &mut Watch) {
        watch.add("sprites", self.herd.count());
        watch.add("technique", self.technique.name());
        if let Some(difference) = self.difference {
            watch.add("difference", difference);
        }
    }
}

fn main() -> ExitCode {
    let config = Config::new("Stampede", SCREEN.x as u32, SCREEN.y as u32);
    shared::run(config.without_rewind().with_timings(), Stampede::new)
}
