//! The same stampede, with less to do for each pixel and fewer pixels to do.
//! New: premultiplied whole-number blending, and trimmed rows.
//! Controls: 1 to 3 choose a technique, ↑ and ↓ the number of boars.
//! Parent: 86_stampede

mod blend;
mod herd;
mod hud;
mod sprite;
mod technique;

use std::process::ExitCode;

use assets::survivor::ART;
use shared::{Atlas, Canvas, Config, Context, Game, Image, Key, Result, Vec2, Watch, vec2};

use herd::Herd;
use technique::{Frame, MENU, Technique};

const SCREEN: Vec2 = vec2(1280.0, 720.0);
const HERD_SIZES: [usize; 6] = [10, 30, 100, 300, 1000, 3000];

struct Stampede {
    meadow: Image,
    boar: Vec<Frame>,
    herd: Herd,
    /// How many boars the player has asked for.
    herd_size: usize,
    technique: Technique,
}

impl Stampede {
    fn new(_: &mut Context) -> Result<Self> {
        let boar = Atlas::load(&ART, "boar")?;
        Ok(Self {
            meadow: Image::load(&ART, "meadow.png")?,
            boar: boar.frames().iter().map(Frame::new).collect(),
            herd: Herd::default(),
            herd_size: 300,
            technique: Technique::Float,
        })
    }
}

impl Game for Stampede {
    fn update(&mut self, ctx: &mut Context) {
        for &(key, technique) in MENU {
            if ctx.input.was_pressed(key) {
                self.technique = technique;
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
        self.herd_size = self.herd_size.min(self.technique.limit());
        self.herd.resize(self.herd_size, &mut ctx.rng);
        self.herd.update(ctx.dt);
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.draw_image(&self.meadow, Vec2::ZERO);
        for pose in self.herd.poses() {
            let frame = &self.boar[pose.strides % self.boar.len()];
            frame.draw(canvas, pose.center, self.technique);
        }
        hud::draw(canvas, self.herd.count(), self.technique);
        canvas.draw_controls("Digits: technique · ↑ ↓: boars");
    }

    fn watch(&self, watch: &mut Watch) {
        watch.add("sprites", self.herd.count());
        watch.add("technique", self.technique.name());
    }
}

fn main() -> ExitCode {
    let config = Config::new("Stampede", SCREEN.x as u32, SCREEN.y as u32);
    shared::run(config.without_rewind().with_timings(), Stampede::new)
}
