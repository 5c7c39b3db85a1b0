//! A stampede, drawn the obvious way, with a clock on it.
//! New: measuring a frame before trying to make it faster.
//! Controls: ↑ and ↓ change the number of boars.
//! Parent: none

mod blend;
mod herd;
mod sprite;

use std::process::ExitCode;

use assets::survivor::ART;
use shared::{Atlas, Canvas, Config, Context, Game, Image, Key, Result, Vec2, Watch, vec2};

use herd::Herd;
use sprite::Sprite;

const SCREEN: Vec2 = vec2(1280.0, 720.0);
const HERD_SIZES: [usize; 4] = [10, 30, 100, 300];

struct Stampede {
    meadow: Image,
    boar: Vec<Sprite>,
    herd: Herd,
    /// How many boars the player has asked for.
    herd_size: usize,
}

impl Stampede {
    fn new(_: &mut Context) -> Result<Self> {
        let boar = Atlas::load(&ART, "boar")?;
        Ok(Self {
            meadow: Image::load(&ART, "meadow.png")?,
            boar: boar.frames().iter().map(Sprite::new).collect(),
            herd: Herd::default(),
            herd_size: 100,
        })
    }
}

impl Game for Stampede {
    fn update(&mut self, ctx: &mut Context) {
        // After a slow frame, one update can hold several presses.
        for _ in 0..ctx.input.presses(Key::ArrowUp) {
            let bigger = HERD_SIZES.into_iter().find(|&size| size > self.herd_size);
            self.herd_size = bigger.unwrap_or(self.herd_size);
        }
        for _ in 0..ctx.input.presses(Key::ArrowDown) {
            let smaller = HERD_SIZES.into_iter().rfind(|&size| size < self.herd_size);
            self.herd_size = smaller.unwrap_or(self.herd_size);
        }
        self.herd.resize(self.herd_size, &mut ctx.rng);
        self.herd.update(ctx.dt);
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.draw_image(&self.meadow, Vec2::ZERO);
        for pose in self.herd.poses() {
            let frame = &self.boar[pose.strides % self.boar.len()];
            frame.draw(canvas, pose.center, blend::with_floats);
        }
        canvas.draw_controls(&format!("{} boars · ↑ ↓: more or fewer", self.herd.count()));
    }

    fn watch(&self, watch: &mut Watch) {
        watch.add("sprites", self.herd.count());
    }
}

fn main() -> ExitCode {
    let config = Config::new("Stampede", SCREEN.x as u32, SCREEN.y as u32);
    shared::run(config.without_rewind().with_timings(), Stampede::new)
}
