//! The player's gun and bombs, and what they do to the foes.

use shared::Context;

use super::World;
use crate::bullet::Bullet;
use crate::explosion::Explosion;
use crate::foe::Foe;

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
        self.explode(ctx, |foe| foe.hp == 0);
    }

    pub(super) fn drop_bomb(&mut self, ctx: &mut Context) {
        if self.bombs > 0 {
            self.bombs -= 1;
            self.bomb_flash.restart();
            ctx.audio.play(&self.sounds.bomb);
            self.explode(ctx, |_| true);
        }
    }

    /// The only way for a foe to die, whatever killed it.
    fn explode(&mut self, ctx: &mut Context, should_die: impl Fn(&Foe) -> bool) {
        for foe in self.foes.members.extract_if(.., |foe| should_die(foe)) {
            self.score += foe.kind.stats.points;
            ctx.audio.play(&foe.kind.explosion_sound);
            self.explosions.members.push(Explosion::from_foe(foe));
        }
    }
}
