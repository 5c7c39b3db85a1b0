//! Two tumbling rocks to steer between.
//! New: random outlines, a point in a circle, and starting again after a crash.
//! Controls: ← → turn, ↑ thrusts.
//! Parent: 50_ship

mod field;
mod rock;
mod ship;
mod sky;
mod wireframe;
mod world;

use std::process::ExitCode;

use shared::{Canvas, Config, Context, Game, Image, Result, Vec2, Watch};

use field::SCREEN;
use world::World;

struct Asteroids {
    sky: Image,
    world: World,
}

impl Asteroids {
    fn new(ctx: &mut Context) -> Result<Self> {
        Ok(Self {
            sky: sky::paint(&mut ctx.rng),
            world: World::new(&mut ctx.rng),
        })
    }
}

impl Game for Asteroids {
    fn update(&mut self, ctx: &mut Context) {
        self.world.update(ctx);
        if self.world.is_ship_hit() {
            self.world = World::new(&mut ctx.rng);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.draw_image(&self.sky, Vec2::ZERO);
        self.world.draw(canvas);
        canvas.draw_controls("← →: turn · ↑: thrust");
    }

    fn watch(&self, watch: &mut Watch) {
        self.world.watch(watch);
    }

    fn draw_hitboxes(&self, canvas: &mut Canvas) {
        self.world.draw_hitboxes(canvas);
    }
}

fn main() -> ExitCode {
    let config = Config::new("Asteroids", SCREEN.x as u32, SCREEN.y as u32);
    shared::run(config, Asteroids::new)
}
