//! Teyvat Survivor: last as long as you can against ever more boars.
//! New: rising difficulty, with red boars that charge, and a best score.
//! Controls: click Start, or press Enter. WASD or the arrows. Esc for the menu.
//! Parent: 15_menu

mod art;
mod boar;
mod difficulty;
mod figure;
mod hud;
mod menu;
mod orbs;
mod player;
mod sounds;
mod world;

use std::process::ExitCode;

use shared::{Canvas, Config, Context, Game, Key, Result, Vec2, Watch, vec2};

use art::Art;
use menu::{Choice, Menu};
use sounds::Sounds;
use world::World;

const SCREEN: Vec2 = vec2(1280.0, 720.0);

#[derive(Clone, Copy, PartialEq)]
enum Scene {
    Menu,
    Game,
    Over,
}

struct Survivor {
    scene: Scene,
    art: Art,
    sounds: Sounds,
    menu: Menu,
    world: World,
    /// The highest score since the program started.
    best: u32,
}

impl Survivor {
    fn new(_ctx: &mut Context) -> Result<Self> {
        let art = Art::load()?;
        let sounds = Sounds::load()?;
        Ok(Self {
            scene: Scene::Menu,
            menu: Menu::load()?,
            world: World::new(&art),
            best: 0,
            art,
            sounds,
        })
    }

    fn choose(&mut self, ctx: &mut Context) {
        match self.menu.update(&ctx.input) {
            Some(Choice::Start) => {
                ctx.audio.play(&self.sounds.click);
                self.start(ctx);
            }
            Some(Choice::Quit) => ctx.quit(),
            None => {}
        }
    }

    fn start(&mut self, ctx: &mut Context) {
        self.scene = Scene::Game;
        self.world = World::new(&self.art);
        ctx.audio.play_music(&self.sounds.music);
    }

    fn play(&mut self, ctx: &mut Context) {
        self.world.update(ctx, &self.art, &self.sounds);
        self.best = self.best.max(self.world.score);
        if self.world.is_player_caught() {
            self.scene = Scene::Over;
            ctx.audio.stop_music();
            ctx.audio.play(&self.sounds.hurt);
        }
    }
}

impl Game for Survivor {
    fn update(&mut self, ctx: &mut Context) {
        if ctx.input.was_pressed(Key::Escape) {
            self.scene = Scene::Menu;
            ctx.audio.stop_music();
        }
        match self.scene {
            Scene::Game => self.play(ctx),
            Scene::Menu | Scene::Over => self.choose(ctx),
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        match self.scene {
            Scene::Menu => {
                canvas.draw_image(&self.art.title, Vec2::ZERO);
                self.menu.draw(canvas);
                canvas.draw_controls("Enter: start · Keep moving, and let your orbs fight");
            }
            Scene::Game => {
                self.world.draw(canvas, &self.art);
                hud::draw_score(canvas, self.world.score);
                canvas.draw_controls("WASD or arrows: move · Esc: menu");
            }
            Scene::Over => {
                self.world.draw(canvas, &self.art);
                hud::draw_game_over(canvas, &self.art, self.world.score, self.best);
                self.menu.draw(canvas);
                canvas.draw_controls("Enter: play again · Esc: menu");
            }
        }
    }

    fn watch(&self, watch: &mut Watch) {
        let scene = match self.scene {
            Scene::Menu => "menu",
            Scene::Game => "game",
            Scene::Over => "over",
        };
        watch.add("scene", scene);
        self.world.watch(watch);
        watch.add("best", self.best);
    }

    fn draw_hitboxes(&self, canvas: &mut Canvas) {
        if self.scene != Scene::Menu {
            self.world.draw_hitboxes(canvas);
        }
    }
}

fn main() -> ExitCode {
    let config = Config::new("Teyvat Survivor", SCREEN.x as u32, SCREEN.y as u32);
    shared::run(config, Survivor::new)
}
