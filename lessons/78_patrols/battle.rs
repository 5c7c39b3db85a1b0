//! Everything on the field.

use shared::sprite::{Actor, SpriteManager};
use shared::{Context, Rect, Vec2, Watch, vec2};

use crate::art::Art;
use crate::map;
use crate::sounds::Sounds;
use crate::stage::Stage;
use crate::stats::{PLAYER, RAIDER};
use crate::tank::Tank;
use crate::unit::{Kind, Side, Unit};

const START: Vec2 = vec2(640.0, 624.0);
const RAIDER_SPAWN_POINTS: [Vec2; 3] = [vec2(96.0, 112.0), vec2(640.0, 112.0), vec2(1184.0, 112.0)];

pub struct Battle {
    pub sprites: SpriteManager<dyn Unit>,
    /// Where the player's tank is, or was.
    player: Rect,
}

impl Battle {
    pub fn new(art: &Art) -> Self {
        let mut sprites = SpriteManager::<dyn Unit>::default();
        for prop in map::props(art) {
            sprites.add(Box::new(prop));
        }
        let tank = Tank::new(&art.player, &PLAYER, START);
        let player = tank.sprite().rect;
        sprites.add(Box::new(tank));
        for point in RAIDER_SPAWN_POINTS {
            sprites.add(Box::new(Tank::new(&art.raider, &RAIDER, point)));
        }
        Self { sprites, player }
    }

    pub fn update(&mut self, ctx: &mut Context, art: &Art, sounds: &Sounds) {
        let mut stage = Stage {
            ctx,
            art,
            sounds,
            target: self.player.center(),
            new_units: Vec::new(),
        };
        for unit in self.sprites.iter_mut() {
            unit.think(&mut stage);
        }
        let removed = self.sprites.update(stage.ctx.dt, |mover, other, step| {
            mover.on_collision(other, step, &mut stage)
        });
        for unit in removed {
            unit.on_removed(&mut stage);
        }
        for unit in stage.new_units {
            self.sprites.add(unit);
        }
        let tank = self.units_of(Kind::Tank(Side::Player)).next();
        if let Some(tank) = tank {
            self.player = tank.sprite().rect;
        }
    }

    pub fn health(&self) -> u32 {
        self.units_of(Kind::Tank(Side::Player))
            .map(Unit::health)
            .sum()
    }

    pub fn enemies(&self) -> usize {
        self.units_of(Kind::Tank(Side::Enemy)).count()
    }

    fn units_of(&self, kind: Kind) -> impl Iterator<Item = &dyn Unit> {
        self.sprites.iter().filter(move |unit| unit.kind() == kind)
    }

    pub fn watch(&self, watch: &mut Watch) {
        watch.add_point("tank", self.player.position);
        watch.add("health", self.health());
        watch.add("enemies", self.enemies());
        let player_shells = self.units_of(Kind::Shell(Side::Player)).count();
        let enemy_shells = self.units_of(Kind::Shell(Side::Enemy)).count();
        watch.add("shells", player_shells + enemy_shells);
        watch.add("crates", self.units_of(Kind::Crate).count());
        watch.add("sprites", self.sprites.iter().count());
    }
}
