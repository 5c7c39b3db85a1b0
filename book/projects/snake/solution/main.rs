//! Snake: eat, grow, and keep out of your own way.
//! The rules are in `garden.rs` and the files that it uses. They report events,
//! and the rest of the game only shows what happened.

mod body;
mod cell;
mod effects;
mod garden;
mod sounds;
mod view;

use std::process::ExitCode;

use shared::{Canvas, Config, Context, Game, Result, Vec2, Watch, vec2};

use effects::Effects;
use garden::Garden;
use sounds::Sounds;

const SCREEN: Vec2 = vec2(800.0, 600.0);

struct Snake {
    garden: Garden,
    effects: Effects,
    sounds: Sounds,
}

impl Snake {
    fn new(_ctx: &mut Context) -> Result<Self> {
        Ok(Self {
            garden: Garden::new(),
            effects: Effects::default(),
            sounds: Sounds::load()?,
        })
    }
}

impl Game for Snake {
    fn update(&mut self, ctx: &mut Context) {
        for event in self.garden.update(ctx) {
            self.effects.show(event, &mut ctx.rng);
            self.sounds.play(event, &mut ctx.audio);
        }
        self.effects.update(ctx.dt);
    }

    fn draw(&self, canvas: &mut Canvas) {
        view::draw(canvas, &self.garden, &self.effects);
    }

    fn watch(&self, watch: &mut Watch) {
        self.garden.watch(watch);
    }
}

fn main() -> ExitCode {
    let config = Config::new("Snake", SCREEN.x as u32, SCREEN.y as u32);
    shared::run(config, Snake::new)
}
