//! Three enemy tanks to practise on.
//! New: two sides, and a table of the numbers that set their tanks apart.
//! Controls: WASD drives, the mouse aims, a click fires.
//! Parent: 76_damage

mod art;
mod battle;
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

use shared::{Canvas, Config, Context, Game, Rect, Result, Vec2, Watch};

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
}

impl TankBattle {
    fn new(_ctx: &mut Context) -> Result<Self> {
        let art = Art::load()?;
        Ok(Self {
            sounds: Sounds::load()?,
            battle: Battle::new(&art),
            art,
        })
    }
}

impl Game for TankBattle {
    fn update(&mut self, ctx: &mut Context) {
        self.battle.update(ctx, &self.art, &self.sounds);
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.draw_image(&self.art.field, Vec2::ZERO);
        self.battle.sprites.draw(canvas);
        canvas.draw_controls("WASD: drive · Mouse: aim · Click: fire");
    }

    fn watch(&self, watch: &mut Watch) {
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
