//! Breakout, with hard bricks and bombs.
//! The rules are in `arena.rs` and the files that it uses. They report events,
//! and the rest of the game only shows what happened.

mod arena;
mod ball;
mod effects;
mod levels;
mod sounds;
mod view;
mod wall;

use std::process::ExitCode;

use shared::{Canvas, Config, Context, Game, Result, Vec2, Watch, vec2};

use arena::Arena;
use effects::Effects;
use sounds::Sounds;

const SCREEN: Vec2 = vec2(960.0, 600.0);

struct Breakout {
    arena: Arena,
    effects: Effects,
    sounds: Sounds,
}

impl Breakout {
    fn new(_ctx: &mut Context) -> Result<Self> {
        Ok(Self {
            arena: Arena::new(),
            effects: Effects::default(),
            sounds: Sounds::load()?,
        })
    }
}

impl Game for Breakout {
    fn update(&mut self, ctx: &mut Context) {
        for event in self.arena.update(ctx) {
            self.effects.show(event, &mut ctx.rng);
            self.sounds.play(event, &mut ctx.audio);
        }
        self.effects.update(&self.arena, ctx);
    }

    fn draw(&self, canvas: &mut Canvas) {
        view::draw(canvas, &self.arena, &self.effects);
    }

    fn watch(&self, watch: &mut Watch) {
        self.arena.watch(watch);
    }
}

fn main() -> ExitCode {
    let config = Config::new("Breakout", SCREEN.x as u32, SCREEN.y as u32);
    shared::run(config, Breakout::new)
}
