//! A stampede, drawn the obvious way, with a clock on it.
//! New: measuring a frame before trying to make it faster.
//! Controls: ↑ and ↓ change the number of boars. Drag to move the hero.
//! Parent: none

mod art;
mod blend;
mod herd;
mod hud;
mod sprite;

use std::process::ExitCode;

use shared::{Canvas, Config, Context, Game, Key, Mouse, Result, Vec2, Watch, vec2};

use art::Art;
use herd::Herd;

const SCREEN: Vec2 = vec2(1280.0, 720.0);
const HERD_SIZES: [usize; 4] = [10, 30, 100, 300];

struct Stampede {
    art: Art,
    herd: Herd,
    /// Which of the `HERD_SIZES` the player has asked for.
    size: usize,
}

impl Stampede {
    fn new(_: &mut Context) -> Result<Self> {
        Ok(Self {
            art: Art::load()?,
            herd: Herd::new(SCREEN / 2.0),
            size: 2,
        })
    }
}

impl Game for Stampede {
    fn update(&mut self, ctx: &mut Context) {
        if ctx.input.was_pressed(Key::ArrowUp) {
            self.size = (self.size + 1).min(HERD_SIZES.len() - 1);
        }
        if ctx.input.was_pressed(Key::ArrowDown) {
            self.size = self.size.saturating_sub(1);
        }
        if ctx.input.is_down(Mouse::Left) {
            self.herd.hero = ctx.input.mouse().clamp(Vec2::ZERO, SCREEN);
        }
        self.herd.resize(HERD_SIZES[self.size], &mut ctx.rng);
        self.herd.update(ctx.dt);
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.art.draw(canvas, &self.herd);
        hud::draw(canvas, self.herd.count());
        canvas.draw_controls("↑ ↓: more or fewer boars · Drag: move the hero");
    }

    fn watch(&self, watch: &mut Watch) {
        watch.add("sprites", self.herd.count());
        watch.add("hero.x", self.herd.hero.x);
    }
}

fn main() -> ExitCode {
    let config = Config::new("Stampede", SCREEN.x as u32, SCREEN.y as u32);
    shared::run(config.without_rewind().with_timings(), Stampede::new)
}
