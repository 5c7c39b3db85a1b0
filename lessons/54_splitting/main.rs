//! Rocks that break in two.
//! New: a list that grows and shrinks at once, and the score.
//! Controls: ← → turn, ↑ thrusts, Space fires.
//! Parent: 53_gun

mod bullet;
mod field;
mod hud;
mod rock;
mod ship;
mod size;
mod sky;
mod sounds;
mod wireframe;
mod world;

use std::process::ExitCode;

use shared::{Canvas, Config, Context, Game, Image, Result, Vec2, Watch};

use field::SCREEN;
use sounds::Sounds;
use world::World;

struct Asteroids {
    sky: Image,
    world: World,
    sounds: Sounds,
}

impl Asteroids {
    fn new(ctx: &mut Context) -> Result<Self> {
        Ok(Self {
            sky: sky::paint(&mut ctx.rng),
            world: World::new(&mut ctx.rng),
            sounds: Sounds::load()?,
        })
    }
}

impl Game for Asteroids {
    fn update(&mut self, ctx: &mut Context) {
        self.world.update(ctx, &self.sounds);
        if self.world.is_ship_hit() {
            ctx.audio.play(&self.sounds.crash);
            self.world = World::new(&mut ctx.rng);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.draw_image(&self.sky, Vec2::ZERO);
        self.world.draw(canvas);
        hud::draw_score(canvas, self.world.score);
        canvas.draw_controls("← →: turn · ↑: thrust · Space: fire");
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
