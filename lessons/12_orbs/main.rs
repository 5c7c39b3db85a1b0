//! Three orbs circle the hero and knock out boars. One that gets through wins.
//! New: polar motion, collisions, and taking things out of a list.
//! Controls: WASD or the arrows. Hold H for harsh hitboxes; F1 shows them.
//! Parent: 11_enemies

mod art;
mod boar;
mod figure;
mod orbs;
mod player;
mod world;

use std::process::ExitCode;

use shared::{Canvas, Config, Context, Game, Key, Result, Vec2, Watch, vec2};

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
        // The fault: boxes that touch, where the pictures plainly do not.
        let harsh = ctx.input.is_down(Key::KeyH) && self.world.is_player_touched();
        if self.world.is_player_caught() || harsh {
            self.world = World::new(&self.art);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.world.draw(canvas, &self.art);
        canvas.draw_controls("WASD or arrows: move · Hold H: harsh hitboxes · F1: show them");
    }

    fn watch(&self, watch: &mut Watch) {
        self.world.watch(watch);
    }

    fn draw_hitboxes(&self, canvas: &mut Canvas) {
        self.world.draw_hitboxes(canvas);
    }
}

fn main() -> ExitCode {
    let config = Config::new("Teyvat Survivor", SCREEN.x as u32, SCREEN.y as u32);
    shared::run(config, Survivor::new)
}
