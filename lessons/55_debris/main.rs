//! The same rules, made to feel like a game.
//! New: things that are only for show: debris, craters and the engine's sound.
//! Controls: ← → turn, ↑ thrusts, Space fires.
//! Parent: 54_splitting

mod bullet;
mod debris;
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

use shared::{Canvas, Config, Context, Game, Image, Result, Timer, Vec2, Watch};

use debris::Debris;
use field::SCREEN;
use sounds::Sounds;
use world::World;

/// In seconds. The sound is made to overlap itself at this interval.
const THRUST_SOUND_INTERVAL: f32 = 0.12;

struct Asteroids {
    sky: Image,
    world: World,
    sounds: Sounds,
    /// Not part of the world, because it has to outlive a crash.
    debris: Debris,
    thrust_timer: Timer,
}

impl Asteroids {
    fn new(ctx: &mut Context) -> Result<Self> {
        Ok(Self {
            sky: sky::paint(&mut ctx.rng),
            world: World::new(&mut ctx.rng),
            sounds: Sounds::load()?,
            debris: Debris::default(),
            thrust_timer: Timer::repeating(THRUST_SOUND_INTERVAL),
        })
    }
}

impl Game for Asteroids {
    fn update(&mut self, ctx: &mut Context) {
        self.debris.update(ctx.dt);
        self.world.update(ctx, &self.sounds, &mut self.debris);
        if self.thrust_timer.tick(ctx.dt) > 0 && self.world.ship.thrusting {
            ctx.audio.play(&self.sounds.thrust);
        }
        if self.world.is_ship_hit() {
            ctx.audio.play(&self.sounds.crash);
            let wreck = self.world.ship.pose;
            self.debris
                .shatter(&ship::HULL, wreck, ship::COLOR, &mut ctx.rng);
            self.world = World::new(&mut ctx.rng);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.draw_image(&self.sky, Vec2::ZERO);
        self.debris.draw(canvas);
        self.world.draw(canvas);
        hud::draw_score(canvas, self.world.score);
        canvas.draw_controls("← →: turn · ↑: thrust · Space: fire");
    }

    fn watch(&self, watch: &mut Watch) {
        self.world.watch(watch);
        watch.add("shards", self.debris.count());
    }

    fn draw_hitboxes(&self, canvas: &mut Canvas) {
        self.world.draw_hitboxes(canvas);
    }
}

fn main() -> ExitCode {
    let config = Config::new("Asteroids", SCREEN.x as u32, SCREEN.y as u32);
    shared::run(config, Asteroids::new)
}
