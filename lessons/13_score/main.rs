//! The game answers back: points, puffs of dust, and an ending.
//! New: a score, animations that play once, and a game-over screen.
//! Controls: WASD or the arrows. Enter plays again.
//! Parent: 12_orbs

mod art;
mod boar;
mod figure;
mod hud;
mod orbs;
mod player;
mod world;

use std::process::ExitCode;

use shared::{Canvas, Config, Context, Game, Key, Result, Vec2, Watch, vec2};

use art::Art;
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
    world: World,
}

impl Survivor {
    fn new(_ctx: &mut Context) -> Result<Self> {
        let art = Art::load()?;
        Ok(Self {
            scene: Scene::Game,
            world: World::new(&art),
            art,
        })
    }

    fn start(&mut self) {
        self.scene = Scene::Game;
        self.world = World::new(&self.art);
    }

    fn play(&mut self, ctx: &mut Context) {
        self.world.update(ctx, &self.art);
        if self.world.is_player_caught() {
            self.scene = Scene::Over;
        }
    }
}

impl Game for Survivor {
    fn update(&mut self, ctx: &mut Context) {
        match self.scene {
            Scene::Game => self.play(ctx),
            Scene::Over if ctx.input.was_pressed(Key::Enter) => self.start(),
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
