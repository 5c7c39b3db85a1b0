//! A tank's hull that turns to face the way it drives.
//! New: direction frames, which are chosen by an angle.
//! Controls: WASD drives.
//! Parent: none

mod art;
mod dial;
mod orders;
mod tank;

use std::process::ExitCode;

use shared::{Canvas, Config, Context, Game, Rect, Result, Vec2, Watch, vec2};

use art::Art;
use tank::Tank;

const SCREEN: Rect = Rect::new(0.0, 0.0, 1280.0, 720.0);
/// The ground between the hedges.
const FIELD: Rect = Rect::new(0.0, 48.0, 1280.0, 640.0);
const START: Vec2 = vec2(640.0, 624.0);

struct TankBattle {
    art: Art,
    tank: Tank,
}

impl TankBattle {
    fn new(_ctx: &mut Context) -> Result<Self> {
        let art = Art::load()?;
        let tank = Tank::new(&art.hull, START);
        Ok(Self { tank, art })
    }
}

impl Game for TankBattle {
    fn update(&mut self, ctx: &mut Context) {
        self.tank.think(ctx);
        self.tank.sprite.update(ctx.dt);
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.draw_image(&self.art.field, Vec2::ZERO);
        self.tank.draw_dial(canvas);
        self.tank.sprite.draw(canvas);
        canvas.draw_controls("WASD: drive");
    }

    fn watch(&self, watch: &mut Watch) {
        watch.add_point("tank", self.tank.sprite.rect.position);
        watch.add("hull.frame", self.tank.sprite.frame);
        watch.add("heading", self.tank.heading.to_angle().to_degrees());
    }
}

fn main() -> ExitCode {
    let config = Config::new("Tank Battle", SCREEN.size.x as u32, SCREEN.size.y as u32);
    shared::run(config, TankBattle::new)
}
