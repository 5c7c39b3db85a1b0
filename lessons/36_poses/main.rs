//! Two kinds of fighter, which look like what they are doing.
//! New: animation states, facing, and tags that say who is who.
//! Controls: A D W for player one, the arrows for player two. Q shows shapes.
//! Parent: 35_fighters

mod arena;
mod art;
mod controls;
mod fighter;
mod fighter_sprite;
mod kind;
mod player;
mod stage;
mod tags;

use std::process::ExitCode;

use shared::{Canvas, Config, Context, Game, Key, Result, Vec2, Watch, vec2};

use arena::Arena;
use art::Art;
use controls::KEYS;
use kind::Kind;

const SCREEN: Vec2 = vec2(1280.0, 720.0);
const KINDS: [Kind; 2] = [Kind::Peashooter, Kind::Sunflower];

struct Brawler {
    art: Art,
    arena: Arena,
    show_shapes: bool,
}

impl Brawler {
    fn new(_ctx: &mut Context) -> Result<Self> {
        let art = Art::load()?;
        Ok(Self {
            arena: Arena::new(KINDS, &art),
            art,
            show_shapes: false,
        })
    }
}

impl Game for Brawler {
    fn update(&mut self, ctx: &mut Context) {
        if ctx.input.was_pressed(Key::KeyQ) {
            self.show_shapes = !self.show_shapes;
        }
        let intents = KEYS.map(|keys| keys.read(&ctx.input));
        self.arena.update(intents, ctx);
        if self.arena.is_over() {
            self.arena = Arena::new(KINDS, &self.art);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.arena.draw(canvas, &self.art);
        if self.show_shapes {
            self.draw_hitboxes(canvas);
        }
        let [one, two] = KEYS.map(|keys| keys.hint());
        canvas.draw_controls(&format!("1P: {one} · 2P: {two} · Q: shapes"));
    }

    fn watch(&self, watch: &mut Watch) {
        self.arena.watch(watch);
    }

    fn draw_hitboxes(&self, canvas: &mut Canvas) {
        self.arena.draw_shapes(canvas);
    }
}

fn main() -> ExitCode {
    let config = Config::new("Plant Brawler", SCREEN.x as u32, SCREEN.y as u32);
    shared::run(config, Brawler::new)
}
