//! Asteroids: clear wave after wave of rocks, with one life.
//! New: waves, with banners that announce them and a heartbeat that speeds up.
//! Controls: ← → turn, ↑ thrusts, Space fires.
//! Parent: 55_debris

mod bullet;
mod debris;
mod field;
mod heartbeat;
mod hud;
mod rock;
mod ship;
mod size;
mod sky;
mod sounds;
mod wave;
mod wireframe;
mod world;

use std::process::ExitCode;

use shared::{Canvas, Config, Context, Game, Image, Result, Timer, Vec2, Watch};

use debris::Debris;
use field::SCREEN;
use heartbeat::Heartbeat;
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
    heartbeat: Heartbeat,
    /// How the game before this one ended, if there was one.
    last_score: Option<u32>,
    best: u32,
}

impl Asteroids {
    fn new(ctx: &mut Context) -> Result<Self> {
        Ok(Self {
            sky: sky::paint(&mut ctx.rng),
            world: World::new(&mut ctx.rng),
            sounds: Sounds::load()?,
            debris: Debris::default(),
            thrust_timer: Timer::repeating(THRUST_SOUND_INTERVAL),
            heartbeat: Heartbeat::new(),
            last_score: None,
            best: 0,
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
        self.heartbeat
            .update(ctx, self.world.wave_time, &self.sounds.beats);
        self.best = self.best.max(self.world.score);
        if self.world.is_ship_hit() {
            ctx.audio.play(&self.sounds.crash);
            let wreck = self.world.ship.pose;
            self.debris
                .shatter(&ship::HULL, wreck, ship::COLOR, &mut ctx.rng);
            self.last_score = Some(self.world.score);
            self.world = World::new(&mut ctx.rng);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.draw_image(&self.sky, Vec2::ZERO);
        self.debris.draw(canvas);
        self.world.draw(canvas);
        hud::draw_score(canvas, self.world.score);
        hud::draw_progress(canvas, self.world.wave, self.best);
        hud::draw_banner(canvas, &self.world, self.last_score);
        canvas.draw_controls("← →: turn · ↑: thrust · Space: fire");
    }

    fn watch(&self, watch: &mut Watch) {
        self.world.watch(watch);
        watch.add("shards", self.debris.count());
        watch.add("best", self.best);
    }

    fn draw_hitboxes(&self, canvas: &mut Canvas) {
        self.world.draw_hitboxes(canvas);
    }
}

fn main() -> ExitCode {
    let config = Config::new("Asteroids", SCREEN.x as u32, SCREEN.y as u32);
    shared::run(config, Asteroids::new)
}
