//! The meadow has a tune, a hit has a thump, and losing can be heard.
//! New: sound effects, and music that loops.
//! Controls: WASD or the arrows. Enter plays again.
//! Parent: 13_score

mod art;
mod boar;
mod figure;
mod hud;
mod orbs;
mod player;
mod sounds;
mod world;

use std::process::ExitCode;

use shared::{Canvas, Config, Context, Game, Key, Result, Vec2, Watch, vec2};

use art::Art;
use sounds::Sounds;
use world::World;

const SCREEN: Vec2 = vec2(1280.0, 720.0);

#[derive(Clone, Copy, PartialEq)]
enum Scene {
    Game,
    Over,
}

struct Survivor {
    scene: Scene,
    art: Art,
    sounds: Sounds,
    world: World,
}

impl Survivor {
    fn new(ctx: &mut Context) -> Result<Self> {
        let art = Art::load()?;
        let sounds = Sounds::load()?;
        ctx.audio.play_music(&sounds.music);
        Ok(Self {
            scene: Scene::Game,
            world: World::new(&art),
            art,
            sounds,
        })
    }

    fn start(&mut self, ctx: &mut Context) {
        self.scene = Scene::Game;
        self.world = World::new(&self.art);
        ctx.audio.play_music(&self.sounds.music);
    }

    fn play(&mut self, ctx: &mut Context) {
        self.world.update(ctx, &self.art, &self.sounds);
        if self.world.is_player_caught() {
            self.scene = Scene::Over;
            ctx.audio.stop_music();
            ctx.audio.play(&self.sounds.hurt);
        }
    }
}

impl Game for Survivor {
    fn update(&mut self, ctx: &mut Context) {
        match self.scene {
            Scene::Game => self.play(ctx),
            Scene::Over if ctx.input.was_pressed(Key::Enter) => self.start(ctx),
            Scene::Over => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        match self.scene {
            Scene::Game => {
                self.world.draw(canvas, &self.art);
                hud::draw_score(canvas, self.world.score);
                canvas.draw_controls("WASD or arrows: move");
            }
            Scene::Over => {
                self.world.draw(canvas, &self.art);
                hud::draw_game_over(canvas, &self.art, self.world.score);
                canvas.draw_controls("Enter: play again");
            }
        }
    }

    fn watch(&self, watch: &mut Watch) {
        let scene = match self.scene {
            Scene::Game => "game",
            Scene::Over => "over",
        };
        watch.add("scene", scene);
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
