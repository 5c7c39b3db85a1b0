//! Thirty thousand boars, and a key for each speed-up that got us here.
//! New: skipping what is hidden, and a clearing to watch it from.
//! Controls: 1 to 5 choose a technique, ↑ and ↓ the number of boars. C compares. Drag the hero.
//! Parent: 88_simd

mod art;
mod blend;
mod check;
mod herd;
mod hud;
mod sprite;
mod technique;

use std::process::ExitCode;

use shared::{Canvas, Config, Context, Game, Key, Mouse, Result, Vec2, Watch, vec2};

use art::Art;
use check::Comparison;
use herd::Herd;
use technique::{MENU, Technique};

const SCREEN: Vec2 = vec2(1280.0, 720.0);
const HERD_SIZES: [usize; 9] = [10, 30, 100, 300, 1000, 3000, 10_000, 30_000, 100_000];

struct Stampede {
    art: Art,
    herd: Herd,
    /// How many boars the player has asked for.
    herd_size: usize,
    technique: Technique,
    /// What C started, if it has been pressed since the technique was chosen.
    comparison: Option<Comparison>,
}

impl Stampede {
    fn new(_: &mut Context) -> Result<Self> {
        let mut herd = Herd::default();
        herd.hero = SCREEN / 2.0;
        Ok(Self {
            art: Art::load()?,
            herd,
            herd_size: 30_000,
            technique: Technique::Culled,
            comparison: None,
        })
    }
}

impl Game for Stampede {
    fn update(&mut self, ctx: &mut Context) {
        for &(key, technique) in MENU {
            if ctx.input.was_pressed(key) {
                self.technique = technique;
                self.comparison = None;
            }
        }
        // After a slow frame, one update can hold several presses.
        for _ in 0..ctx.input.presses(Key::ArrowUp) {
            let bigger = HERD_SIZES.into_iter().find(|&size| size > self.herd_size);
            self.herd_size = bigger.unwrap_or(self.herd_size);
        }
        for _ in 0..ctx.input.presses(Key::ArrowDown) {
            let smaller = HERD_SIZES.into_iter().rfind(|&size| size < self.herd_size);
            self.herd_size = smaller.unwrap_or(self.herd_size);
        }
        // A quick click can be over before the update, and then the button is not down.
        for click in ctx.input.clicks() {
            self.herd.hero = click.clamp(Vec2::ZERO, SCREEN);
        }
        if ctx.input.is_down(Mouse::Left) {
            self.herd.hero = ctx.input.mouse().clamp(Vec2::ZERO, SCREEN);
        }
        self.herd_size = self.herd_size.min(self.technique.limit());
        self.herd.resize(self.herd_size, &mut ctx.rng);
        self.herd.update(ctx.dt);
        if ctx.input.was_pressed(Key::KeyC) {
            self.comparison = Some(Comparison::start(&self.art, &self.herd, self.technique));
        }
        if let Some(comparison) = &mut self.comparison {
            comparison.update(&self.art);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.art.draw(canvas, &self.herd, self.technique);
        hud::draw(canvas, self.herd.count(), self.technique);
        if let Some(comparison) = &self.comparison {
            hud::draw_comparison(canvas, comparison);
        }
        canvas.draw_controls("Digits: technique · ↑ ↓: boars · C: compare · Drag: hero");
    }

    fn watch(&self, watch: &mut Watch) {
        watch.add("sprites", self.herd.count());
        watch.add("technique", self.technique.name());
        watch.add("hero.x", self.herd.hero.x);
        if let Some(comparison) = &self.comparison {
            match comparison.difference {
                Some(difference) => watch.add("difference", difference),
                None => watch.add("to_compare", comparison.waiting.len()),
            }
        }
    }
}

fn main() -> ExitCode {
    let config = Config::new("Horde", SCREEN.x as u32, SCREEN.y as u32);
    shared::run(config.without_rewind().with_timings(), Stampede::new)
}
