//! The player's gun, and what it does to the foes.

use shared::Context;

use super::World;
use crate::bullet::Bullet;
use crate::explosion::Explosion;

impl World {
    pub(super) fn fire(&mut self, ctx: &mut Context) {
        let bullet = Bullet::new(self.player.nose(), &self.art.bullet);
        self.bullets.members.push(bullet);
        ctx.audio.play(&self.sounds.shoot);
    }

    /// Runs after each step of the bullets, so that none can jump over a foe.
    pub(super) fn check_hits(&mut self, ctx: &mut Context) {
        self.bullets.members.retain(|bullet| {
            let mut foes = self.foes.members.iter_mut();
            let Some(foe) = foes.find(|foe| foe.body.contains(bullet.tip)) else {
                return true; // No hit, so the bullet flies on.
            };
            foe.take_hit();
            ctx.audio.play(&self.sounds.hit);
            false
        });
        self.explode(ctx);
    }

    /// Moves dead foes out of their group and into the explosions.
    fn explode(&mut self, ctx: &mut Context) {
        for foe in self.foes.members.extract_if(.., |foe| foe.hp == 0) {
            ctx.audio.play(&foe.kind.explosion_sound);
            self.explosions.members.push(Explosion::from_foe(foe));
        }
    }
}
