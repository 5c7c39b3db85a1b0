//! Two fighters, and something to fight with.
//! New: bullets that hit, break and go; hit points; sounds with variants.
//! Controls: A D W and F for player one, the arrows and Period for player two. Q shows shapes.
//! Parent: 37_firing

mod arena;
mod art;
mod bullet;
mod controls;
mod fighter;
mod fighter_sprite;
mod kind;
mod player;
mod sounds;
mod stage;
mod tags;

use std::process::ExitCode;

use shared::{Canvas, Config, Context, Game, Key, Result, Vec2, Watch, vec2};

use arena::Arena;
use art::Art;
use controls::KEYS;
use kind::Kind;
use sounds::Sounds;

const SCREEN: Vec2 = vec2(1280.0, 720.0);
const KINDS: [Kind; 2] = [Kind::Peashooter, Kind::Sunflower];

struct Brawler {
    art: Art,
    sounds: Sounds,
    arena: Arena,
    show_shapes: bool,
}

impl Brawler {
    fn new(_ctx: &mut Context) -> Result<Self> {
        let art = Art::load()?;
        Ok(Self {
            arena: Arena::new(KINDS, &art),
            art,
            sounds: Sounds::load()?,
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
        self.arena.update(intents, ctx, &self.art, &self.sounds);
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
        let keys = format!("1P: {one} · 2P: {two} · Q: shapes");
        let [hp_one, hp_two] = self.arena.fighters.each_ref().map(|fighter| fighter.hp);
        canvas.draw_controls(&format!("{hp_one} hp against {hp_two} · {keys}"));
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
