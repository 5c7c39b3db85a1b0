//! A tank that drives one way and aims another.
//! New: aiming, and an `Actor` that draws hull and turret as one sprite.
//! Controls: WASD drives, the mouse aims. H hides the tank.
//! Parent: 71_hull

mod art;
mod dial;
mod orders;
mod tank;

use std::process::ExitCode;

use shared::sprite::{Actor, Response, SpriteManager};
use shared::{Canvas, Config, Context, Game, Rect, Result, Vec2, Watch, vec2};

use art::Art;
use tank::Tank;

const SCREEN: Rect = Rect::new(0.0, 0.0, 1280.0, 720.0);
/// The ground between the hedges.
const FIELD: Rect = Rect::new(0.0, 48.0, 1280.0, 640.0);
const START: Vec2 = vec2(640.0, 624.0);

struct TankBattle {
    art: Art,
    tanks: SpriteManager<Tank>,
}

impl TankBattle {
    fn new(_ctx: &mut Context) -> Result<Self> {
        let art = Art::load()?;
        let mut tanks = SpriteManager::default();
        tanks.add(Box::new(Tank::new(&art.player, START)));
        Ok(Self { tanks, art })
    }
}

impl Game for TankBattle {
    fn update(&mut self, ctx: &mut Context) {
        for tank in self.tanks.iter_mut() {
            tank.think(ctx);
        }
        self.tanks.update(ctx.dt, |_, _, _| Response::Allow);
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.draw_image(&self.art.field, Vec2::ZERO);
        for tank in self.tanks.iter() {
            tank.draw_dials(canvas);
        }
        self.tanks.draw(canvas);
        canvas.draw_controls("WASD: drive · Mouse: aim · H: hide");
    }

    fn watch(&self, watch: &mut Watch) {
        for tank in self.tanks.iter() {
            watch.add_point("tank", tank.sprite().rect.position);
            watch.add("hull.frame", tank.sprite().frame);
        }
    }
}

fn main() -> ExitCode {
    let config = Config::new("Tank Battle", SCREEN.size.x as u32, SCREEN.size.y as u32);
    shared::run(config, TankBattle::new)
}
