//! A ship made of three lines, on the drawing board.
//! New: a field with its own units, and a model that is rotated, scaled and moved.
//! Controls: ← → rotate, ↑ ↓ scale, a click moves.
//! Parent: none

mod field;
mod guides;
mod ship;
mod wireframe;

use std::process::ExitCode;

use shared::{Canvas, Config, Context, Game, Result, Watch};

use field::SCREEN;
use ship::Ship;

struct Asteroids {
    ship: Ship,
}

impl Asteroids {
    fn new(_ctx: &mut Context) -> Result<Self> {
        Ok(Self { ship: Ship::new() })
    }
}

impl Game for Asteroids {
    fn update(&mut self, ctx: &mut Context) {
        self.ship.update(ctx);
    }

    fn draw(&self, canvas: &mut Canvas) {
        guides::draw_paper(canvas);
        guides::draw_echoes(canvas, &ship::HULL, self.ship.pose);
        self.ship.draw(canvas);
        canvas.draw_controls("← →: rotate · ↑ ↓: scale · click: move");
    }

    fn watch(&self, watch: &mut Watch) {
        watch.add_point("ship", self.ship.pose.center);
        watch.add("ship.angle", self.ship.pose.angle);
        watch.add("ship.scale", self.ship.pose.scale);
    }
}

fn main() -> ExitCode {
    let config = Config::new("Asteroids", SCREEN.x as u32, SCREEN.y as u32);
    shared::run(config, Asteroids::new)
}
