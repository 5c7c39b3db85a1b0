//! Everything on the field.

use shared::sprite::{Actor, SpriteManager};
use shared::{Context, Rect, Vec2, Watch, vec2};

use crate::art::Art;
use crate::map;
use crate::model::PLAYER;
use crate::sounds::Sounds;
use crate::stage::Stage;
use crate::tank::Tank;
use crate::unit::{Kind, Side, Unit};
use crate::waves::{WAVES, Waves};

const START: Vec2 = vec2(640.0, 624.0);

pub struct Battle {
    pub sprites: SpriteManager<dyn Unit>,
    pub waves: Waves,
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
        Self {
            sprites,
            waves: Waves::new(),
            player,
        }
    }

    pub fn update(&mut self, ctx: &mut Context, art: &Art, sounds: &Sounds) {
        let mut stage = Stage {
            ctx,
            art,
            sounds,
            target: self.player.center(),
            newcomers: Vec::new(),
        };
        if self.enemies() == 0 {
            self.waves.prepare(&mut stage);
        }
        for unit in self.sprites.iter_mut() {
            unit.think(&mut stage);
        }
        let gone = self.sprites.update(stage.ctx.dt, |mover, other, step| {
            mover.run_into(other, step, &mut stage)
        });
        for unit in gone {
            unit.leave(&mut stage);
        }
        for unit in stage.newcomers {
            self.sprites.add(unit);
        }
        let tank = self.all(Kind::Tank(Side::Player)).next();
        self.player = tank.map_or(self.player, |tank| tank.sprite().rect);
    }

    /// After the end, the fighting stands still while the smoke clears.
    pub fn settle(&mut self, dt: f32) {
        for unit in self.sprites.iter_mut() {
            // Or a tank that was blinking might stay unseen.
            unit.sprite_mut().hidden = false;
            if unit.kind() == Kind::Scenery {
                unit.sprite_mut().update(dt);
            }
        }
    }

    pub fn is_lost(&self) -> bool {
        self.health() == 0
    }

    pub fn is_won(&self) -> bool {
        self.enemies() == 0 && self.waves.sent == WAVES
    }

    pub fn health(&self) -> u32 {
        self.all(Kind::Tank(Side::Player)).map(Unit::health).sum()
    }

    pub fn enemies(&self) -> usize {
        self.all(Kind::Tank(Side::Enemy)).count()
    }

    fn all(&self, kind: Kind) -> impl Iterator<Item = &dyn Unit> {
        self.sprites.iter().filter(move |unit| unit.kind() == kind)
    }

    pub fn watch(&self, watch: &mut Watch) {
        watch.add_point("tank", self.player.position);
        watch.add("health", self.health());
        watch.add("enemies", self.enemies());
        let shells = [Side::Player, Side::Enemy].map(|side| self.all(Kind::Shell(side)).count());
        watch.add("shells", shells[0] + shells[1]);
        watch.add("crates", self.all(Kind::Crate).count());
        watch.add("sprites", self.sprites.iter().count());
        watch.add("wave", self.waves.sent);
    }
}
