//! A battle that starts, pauses, is won or lost, and starts again.
//! New: the engine's `LifeCycle`, with music and banners to match.
//! Controls: WASD drives, the mouse aims, a click fires. R restarts.
//! Parent: 78_patrols

mod art;
mod battle;
mod crew;
mod hud;
mod map;
mod model;
mod orders;
mod prop;
mod shell;
mod sounds;
mod stage;
mod tank;
mod unit;

use std::process::ExitCode;

use shared::sprite::LifeCycle;
use shared::{Canvas, Config, Context, Game, Image, Key, Rect, Result, Vec2, Watch};

use art::Art;
use battle::Battle;
use sounds::Sounds;

const SCREEN: Rect = Rect::new(0.0, 0.0, 1280.0, 720.0);
/// The ground between the hedges.
const FIELD: Rect = Rect::new(0.0, 48.0, 1280.0, 640.0);

struct TankBattle {
    art: Art,
    sounds: Sounds,
    battle: Battle,
    life: LifeCycle,
}

impl TankBattle {
    fn new(_ctx: &mut Context) -> Result<Self> {
        let art = Art::load()?;
        Ok(Self {
            sounds: Sounds::load()?,
            battle: Battle::new(&art),
            life: LifeCycle::Start,
            art,
        })
    }

    fn play(&mut self, ctx: &mut Context) {
        self.battle.update(ctx, &self.art, &self.sounds);
        let jingle = if self.battle.is_lost() {
            &self.sounds.lost
        } else if self.battle.is_won() {
            &self.sounds.won
        } else {
            return;
        };
        self.life = LifeCycle::Ended;
        ctx.audio.stop_music();
        ctx.audio.play(jingle);
    }

    /// The name of what is showing, and the banner that announces it.
    fn scene(&self) -> (&str, Option<&Image>) {
        match self.life {
            LifeCycle::Start | LifeCycle::Active => ("game", None),
            LifeCycle::Paused => ("paused", Some(&self.art.paused)),
            LifeCycle::Ended if self.battle.is_lost() => ("lost", Some(&self.art.lost)),
            LifeCycle::Ended => ("won", Some(&self.art.won)),
        }
    }
}

impl Game for TankBattle {
    fn update(&mut self, ctx: &mut Context) {
        if ctx.input.was_pressed(Key::KeyR) {
            self.battle = Battle::new(&self.art);
            self.life = LifeCycle::Start;
        }
        // Once, on entering a stage.
        match self.life.follow(&ctx.input) {
            Some(LifeCycle::Active) => ctx.audio.play_music(&self.sounds.music),
            Some(LifeCycle::Paused) => ctx.audio.stop_music(),
            _ => {}
        }
        // In every update of a stage.
        match self.life {
            LifeCycle::Active => self.play(ctx),
            LifeCycle::Ended => self.battle.settle(ctx.dt),
            LifeCycle::Start | LifeCycle::Paused => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.draw_image(&self.art.field, Vec2::ZERO);
        self.battle.sprites.draw(canvas);
        hud::draw_status(canvas, &self.art, &self.battle);
        if let (_, Some(banner)) = self.scene() {
            hud::draw_banner(canvas, banner, self.life);
        }
        canvas.draw_controls("WASD: drive · Mouse: aim · Click: fire · R: restart");
    }

    fn watch(&self, watch: &mut Watch) {
        watch.add("scene", self.scene().0);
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
