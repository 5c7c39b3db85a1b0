//! A ship that drifts on a field with no edges.
//! New: thrust and inertia, and wrapping.
//! Controls: ← → turn, ↑ thrusts.
//! Parent: 49_wireframe

mod field;
mod ship;
mod sky;
mod trail;
mod wireframe;

use std::process::ExitCode;

use shared::{Canvas, Config, Context, Game, Image, Result, Vec2, Watch};

use field::SCREEN;
use ship::Ship;
use trail::Trail;

struct Asteroids {
    sky: Image,
    ship: Ship,
    trail: Trail,
}

impl Asteroids {
    fn new(ctx: &mut Context) -> Result<Self> {
        Ok(Self {
            sky: sky::paint(&mut ctx.rng),
            ship: Ship::new(),
            trail: Trail::new(),
        })
    }
}

impl Game for Asteroids {
    fn update(&mut self, ctx: &mut Context) {
        self.ship.update(ctx);
        self.trail.update(ctx.dt, self.ship.pose);
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.draw_image(&self.sky, Vec2::ZERO);
        self.trail.draw(canvas);
        self.ship.draw(canvas);
        canvas.draw_controls("← →: turn · ↑: thrust");
    }

    fn watch(&self, watch: &mut Watch) {
        watch.add_point("ship", self.ship.pose.center);
        watch.add("ship.angle", self.ship.pose.angle);
    }
}

fn main() -> ExitCode {
    let config = Config::new("Asteroids", SCREEN.x as u32, SCREEN.y as u32);
    shared::run(config, Asteroids::new)
}
