//! Rocks that slide off one edge and on at the other, all in one piece.
//! New: drawing and hitting things that are on both sides of an edge at once.
//! Controls: ← → turn, ↑ thrusts. Tab makes rocks forget that the edges join.
//! Parent: 51_rocks

mod field;
mod rock;
mod ship;
mod sky;
mod wireframe;
mod world;

use std::process::ExitCode;

use shared::{Canvas, Config, Context, Game, Image, Key, Result, Vec2, Watch};

use field::SCREEN;
use world::World;

struct Asteroids {
    sky: Image,
    world: World,
    edges_join: bool,
}

impl Asteroids {
    fn new(ctx: &mut Context) -> Result<Self> {
        Ok(Self {
            sky: sky::paint(&mut ctx.rng),
            world: World::new(&mut ctx.rng),
            edges_join: true,
        })
    }
}

impl Game for Asteroids {
    fn update(&mut self, ctx: &mut Context) {
        if ctx.input.was_pressed(Key::Tab) {
            self.edges_join = !self.edges_join;
        }
        self.world.update(ctx);
        let crashed = if self.edges_join {
            self.world.is_ship_hit()
        } else {
            self.world.is_ship_hit_ignoring_edges()
        };
        if crashed {
            self.world = World::new(&mut ctx.rng);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.draw_image(&self.sky, Vec2::ZERO);
        self.world.draw(canvas);
        let state = if self.edges_join { "on" } else { "off" };
        canvas.draw_controls(&format!(
            "← →: turn · ↑: thrust · Tab: hits across edges ({state})"
        ));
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
