//! A match against the computer.
//! New: a rival that fills in the same intents as a player.
//! Controls: A D W F G. C hands player two to a person and back. Q shows shapes.
//! Parent: 46_winner

mod arena;
mod art;
mod bullet;
mod controls;
mod dust;
mod ending;
mod fighter;
mod fighter_sprite;
mod hud;
mod kind;
mod player;
mod rival;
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
use player::Player;
use rival::Rival;
use sounds::Sounds;

const SCREEN: Vec2 = vec2(1280.0, 720.0);
const KINDS: [Kind; 2] = [Kind::Peashooter, Kind::Sunflower];

struct Brawler {
    art: Art,
    sounds: Sounds,
    arena: Arena,
    /// Plays as player two, if there is one.
    rival: Option<Rival>,
    show_shapes: bool,
}

impl Brawler {
    fn new(ctx: &mut Context) -> Result<Self> {
        let art = Art::load()?;
        let sounds = Sounds::load()?;
        ctx.audio.play_music(&sounds.music);
        Ok(Self {
            arena: Arena::new(KINDS, &art),
            rival: Some(Rival::new()),
            art,
            sounds,
            show_shapes: false,
        })
    }
}

impl Game for Brawler {
    fn update(&mut self, ctx: &mut Context) {
        if ctx.input.was_pressed(Key::KeyQ) {
            self.show_shapes = !self.show_shapes;
        }
        if ctx.input.was_pressed(Key::KeyC) {
            self.rival = match self.rival {
                Some(_) => None,
                None => Some(Rival::new()),
            };
        }
        let mut intents = KEYS.map(|keys| keys.read(&ctx.input));
        if let Some(rival) = &mut self.rival {
            intents[Player::Two] = rival.update(&self.arena, ctx);
        }
        self.arena.update(intents, ctx, &self.art, &self.sounds);
        if self.arena.is_over() {
            self.arena = Arena::new(KINDS, &self.art);
            ctx.audio.play_music(&self.sounds.music);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.arena.draw(canvas, &self.art);
        let mut captions = KEYS.map(|keys| keys.hint());
        if self.rival.is_some() {
            captions[Player::Two] = String::from("The computer");
        }
        hud::draw_captions(canvas, &captions);
        if self.show_shapes {
            self.draw_hitboxes(canvas);
        }
        canvas.draw_controls("C: computer or friend · Q: shapes");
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
