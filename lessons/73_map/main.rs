//! A tank in an arena of stone and crates, none of which can stop it yet.
//! New: a level written as text, with a letter for each tile.
//! Controls: WASD drives, the mouse aims.
//! Parent: 72_turret

mod art;
mod map;
mod orders;
mod prop;
mod tank;
mod unit;

use std::process::ExitCode;

use shared::sprite::{Actor, Response, SpriteManager};
use shared::{Canvas, Config, Context, Game, Rect, Result, Vec2, Watch, vec2};

use art::Art;
use prop::Prop;
use tank::Tank;
use unit::Kind;

const SCREEN: Rect = Rect::new(0.0, 0.0, 1280.0, 720.0);
/// The ground between the hedges.
const FIELD: Rect = Rect::new(0.0, 48.0, 1280.0, 640.0);
const START: Vec2 = vec2(640.0, 624.0);

struct TankBattle {
    art: Art,
    props: SpriteManager<Prop>,
    tanks: SpriteManager<Tank>,
}

impl TankBattle {
    fn new(_ctx: &mut Context) -> Result<Self> {
        let art = Art::load()?;
        let mut props = SpriteManager::default();
        for prop in map::props(&art) {
            props.add(Box::new(prop));
        }
        let mut tanks = SpriteManager::default();
        tanks.add(Box::new(Tank::new(&art.player, START)));
        Ok(Self { props, tanks, art })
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
        self.props.draw(canvas);
        self.tanks.draw(canvas);
        canvas.draw_controls("WASD: drive · Mouse: aim");
    }

    fn watch(&self, watch: &mut Watch) {
        for tank in self.tanks.iter() {
            watch.add_point("tank", tank.sprite().rect.position);
        }
        let crates = self.props.iter().filter(|prop| prop.kind() == Kind::Crate);
        watch.add("crates", crates.count());
    }

    fn draw_hitboxes(&self, canvas: &mut Canvas) {
        self.props.draw_hitboxes(canvas);
        self.tanks.draw_hitboxes(canvas);
    }
}

fn main() -> ExitCode {
    let config = Config::new("Tank Battle", SCREEN.size.x as u32, SCREEN.size.y as u32);
    shared::run(config, TankBattle::new)
}
