//! Jumper: run, jump, and reach the flag.
//! The rules are in `world.rs` and the files that it uses. They report events,
//! and the rest of the game only shows what happened.

mod effects;
mod hero;
mod level;
mod scenery;
mod slime;
mod sounds;
mod view;
mod world;

use std::process::ExitCode;

use shared::{Canvas, Config, Context, Game, Result, Vec2, Watch, vec2};

use effects::Effects;
use sounds::Sounds;
use world::World;

const SCREEN: Vec2 = vec2(960.0, 540.0);

struct Jumper {
    world: World,
    effects: Effects,
    sounds: Sounds,
}

impl Jumper {
    fn new(_ctx: &mut Context) -> Result<Self> {
        Ok(Self {
            world: World::new(),
            effects: Effects::default(),
            sounds: Sounds::load()?,
        })
    }
}

impl Game for Jumper {
    fn update(&mut self, ctx: &mut Context) {
        for event in self.world.update(ctx) {
            self.effects.show(event, &mut ctx.rng);
            self.sounds.play(event, &mut ctx.audio);
        }
        self.effects.update(ctx.dt);
    }

    fn draw(&self, canvas: &mut Canvas) {
        view::draw(canvas, &self.world, &self.effects);
    }

    fn watch(&self, watch: &mut Watch) {
        self.world.watch(watch);
    }
}

fn main() -> ExitCode {
    let config = Config::new("Jumper", SCREEN.x as u32, SCREEN.y as u32);
    shared::run(config, Jumper::new)
}
