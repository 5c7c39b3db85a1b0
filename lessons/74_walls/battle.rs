//! Everything on the field.

use shared::sprite::SpriteManager;
use shared::{Context, Vec2, Watch, vec2};

use crate::art::Art;
use crate::map;
use crate::tank::Tank;
use crate::unit::{Kind, Unit};

const START: Vec2 = vec2(640.0, 624.0);

pub struct Battle {
    pub sprites: SpriteManager<dyn Unit>,
}

impl Battle {
    pub fn new(art: &Art) -> Self {
        let mut sprites = SpriteManager::<dyn Unit>::default();
        for prop in map::props(art) {
            sprites.add(Box::new(prop));
        }
        sprites.add(Box::new(Tank::new(&art.player, START)));
        Self { sprites }
    }

    pub fn update(&mut self, ctx: &Context) {
        for unit in self.sprites.iter_mut() {
            unit.think(ctx);
        }
        self.sprites
            .update(ctx.dt, |mover, other, step| mover.on_collision(other, step));
    }

    fn units_of(&self, kind: Kind) -> impl Iterator<Item = &dyn Unit> {
        self.sprites.iter().filter(move |unit| unit.kind() == kind)
    }

    pub fn watch(&self, watch: &mut Watch) {
        for tank in self.units_of(Kind::Tank) {
            watch.add_point("tank", tank.sprite().rect.position);
        }
        watch.add("crates", self.units_of(Kind::Crate).count());
    }
}
