//! Boars come out of the woods and chase the hero. They cannot hurt yet.
//! New: spawning at random, chasing, and a world to keep everyone in.
//! Controls: WASD or the arrows.
//! Parent: 10_player

mod art;
mod boar;
mod figure;
mod player;
mod world;

use std::process::ExitCode;

use shared::{Canvas, Config, Context, Game, Result, Vec2, Watch, vec2};

use art::Art;
use world::World;

const SCREEN: Vec2 = vec2(1280.0, 720.0);

struct Survivor {
    art: Art,
    world: World,
}

impl Survivor {
    fn new(_ctx: &mut Context) -> Result<Self> {
        let art = Art::load()?;
        Ok(Self {
            world: World::new(&art),
            art,
        })
    }
}

impl Game for Survivor {
    fn update(&mut self, ctx: &mut Context) {
        self.world.update(ctx, &self.art);
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.world.draw(canvas, &self.art);
        canvas.draw_controls("WASD or arrows: move");
    }

    fn watch(&self, watch: &mut Watch) {
        self.world.watch(watch);
    }
}

fn main() -> ExitCode {
    let config = Config::new("Teyvat Survivor", SCREEN.x as u32, SCREEN.y as u32);
    shared::run(config, Survivor::new)
}
