//! Pong, against the computer or a friend.
//! The rules are in `court.rs` and the files that it uses. They report events,
//! and the rest of the game only shows what happened.

mod ball;
mod court;
mod effects;
mod paddle;
mod view;

use std::process::ExitCode;

use shared::{Canvas, Config, Context, Game, Result, Vec2, Watch, vec2};

use court::Court;
use effects::Effects;

const SCREEN: Vec2 = vec2(960.0, 540.0);

struct Pong {
    court: Court,
    effects: Effects,
}

impl Pong {
    fn new(_ctx: &mut Context) -> Result<Self> {
        Ok(Self {
            court: Court::new(),
            effects: Effects::default(),
        })
    }
}

impl Game for Pong {
    fn update(&mut self, ctx: &mut Context) {
        for event in self.court.update(ctx) {
            self.effects.show(event, &mut ctx.rng);
        }
        self.effects.update(&self.court.ball, ctx.dt);
    }

    fn draw(&self, canvas: &mut Canvas) {
        view::draw(canvas, &self.court, &self.effects);
    }

    fn watch(&self, watch: &mut Watch) {
        self.court.watch(watch);
    }
}

fn main() -> ExitCode {
    let config = Config::new("Pong", SCREEN.x as u32, SCREEN.y as u32);
    shared::run(config, Pong::new)
}
