//! A last hit that sends the loser flying.
//! New: a fighter who is out is thrown from the stage, through the platforms.
//! Controls: A D W F G for player one; the arrows, Period and Slash for player two. Q shows shapes.
//! Parent: 44_particles

mod arena;
mod art;
mod bullet;
mod controls;
mod dust;
mod fighter;
mod fighter_sprite;
mod hud;
mod kind;
mod player;
mod shield;
mod shot;
mod sounds;
mod stage;
mod tags;
mod weapon;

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
        let captions = KEYS.map(|keys| keys.hint());
        hud::draw_captions(canvas, &captions);
        if self.show_shapes {
            self.draw_hitboxes(canvas);
        }
        canvas.draw_controls("Q: shapes");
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
