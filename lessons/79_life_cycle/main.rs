//! A battle that starts, pauses, is won or lost, and starts again.
//! New: the engine's `LifeCycle`, with music and banners to match.
//! Controls: WASD drives, the mouse aims, a click fires. R restarts.
//! Parent: 78_patrols

mod ai;
mod art;
mod battle;
mod click_guard;
mod hud;
mod map;
mod orders;
mod prop;
mod shell;
mod sounds;
mod stage;
mod stats;
mod tank;
mod unit;

use std::process::ExitCode;

use shared::sprite::LifeCycle;
use shared::{Canvas, Config, Context, Game, Key, Rect, Result, Vec2, Watch};

use art::Art;
use battle::Battle;
use click_guard::ClickGuard;
use hud::Scene;
use sounds::Sounds;

const SCREEN: Rect = Rect::new(0.0, 0.0, 1280.0, 720.0);
/// The ground between the hedges.
const FIELD: Rect = Rect::new(0.0, 48.0, 1280.0, 640.0);

struct TankBattle {
    art: Art,
    sounds: Sounds,
    battle: Battle,
    life: LifeCycle,
    click_guard: ClickGuard,
}

impl TankBattle {
    fn new(_ctx: &mut Context) -> Result<Self> {
        let art = Art::load()?;
        Ok(Self {
            sounds: Sounds::load()?,
            battle: Battle::new(&art),
            life: LifeCycle::Start,
            click_guard: ClickGuard::new(),
            art,
        })
    }

    fn play(&mut self, ctx: &mut Context) {
        let can_fire = self.click_guard.can_fire;
        self.battle.update(ctx, &self.art, &self.sounds, can_fire);
        let tune = if self.battle.is_lost() {
            &self.sounds.lost
        } else if self.battle.is_won() {
            &self.sounds.won
        } else {
            return;
        };
        self.life = LifeCycle::Ended;
        ctx.audio.stop_music();
        ctx.audio.play(tune);
    }

    fn scene(&self) -> Scene {
        match self.life {
            LifeCycle::Start | LifeCycle::Active => Scene::Game,
            LifeCycle::Paused => Scene::Paused,
            LifeCycle::Ended if self.battle.is_lost() => Scene::Lost,
            LifeCycle::Ended => Scene::Won,
        }
    }
}

impl Game for TankBattle {
    fn update(&mut self, ctx: &mut Context) {
        if ctx.input.was_pressed(Key::KeyR) {
            self.battle = Battle::new(&self.art);
            self.life = LifeCycle::Start;
            ctx.audio.stop_music();
        }
        // Once, on entering a state. After a pause the music is still there.
        if self.life.follow(&ctx.input) == Some(LifeCycle::Active) && ctx.audio.music().is_none() {
            ctx.audio.play_music(&self.sounds.music);
        }
        ctx.audio.set_music_paused(self.life == LifeCycle::Paused);
        self.click_guard.update(ctx, self.life);
        // In every update of a state.
        match self.life {
            LifeCycle::Active => self.play(ctx),
            LifeCycle::Ended => self.battle.update_scenery(ctx.dt),
            LifeCycle::Start | LifeCycle::Paused => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.draw_image(&self.art.field, Vec2::ZERO);
        self.battle.sprites.draw(canvas);
        hud::draw_status(canvas, &self.art, &self.battle);
        hud::draw_banner(canvas, &self.art, self.scene());
        canvas.draw_controls("WASD: drive · Mouse: aim · Click: fire · R: restart");
    }

    fn watch(&self, watch: &mut Watch) {
        watch.add("scene", self.scene().name());
        self.battle.watch(watch);
    }

    fn draw_hitboxes(&self, canvas: &mut Canvas) {
        self.battle.sprites.draw_hitboxes(canvas);
    }
}

fn main() -> ExitCode {
    let config = Config::new("Tank Battle", SCREEN.size.x as u32, SCREEN.size.y as u32);
    shared::run(config, TankBattle::new)
}
