//! How a game ends, and how the next one begins.

use shared::{Animation, Canvas, Context};

use super::World;
use crate::foe::Foe;
use crate::{explosion, hud};

impl World {
    pub(super) fn check_crash(&mut self, ctx: &mut Context) {
        let hits = |foe: &Foe| self.crash_test.hits(self.player.collider(), foe.collider());
        if self.foes.members.iter().any(hits) {
            self.schedule.stop();
            self.wreck = Some(Animation::once(&self.art.wreck, explosion::FRAME_TIME));
            self.best = self.best.max(self.score);
            ctx.audio.stop_music();
            ctx.audio.play(&self.sounds.crash);
        }
    }

    /// The timers have stopped, but an effect that had begun must still end.
    pub(super) fn finish_effects(&mut self, dt: f32) {
        self.explosions.step(dt);
        self.bomb_flash.tick(dt);
        for foe in &mut self.foes.members {
            foe.flash.tick(dt);
        }
    }

    /// A new game, which keeps the best score and the choice of crash test.
    pub(super) fn restart(&mut self, ctx: &mut Context) {
        *self = Self {
            best: self.best,
            crash_test: self.crash_test,
            ..Self::new(ctx, self.art.clone(), self.sounds.clone())
        };
    }

    /// The plane, or its explosion while that lasts.
    pub(super) fn draw_player(&self, canvas: &mut Canvas) {
        match &self.wreck {
            None => self.player.draw(canvas),
            Some(wreck) if !wreck.is_finished() => {
                canvas.draw_image_centered(wreck.frame(), self.player.body.center());
            }
            Some(_) => {}
        }
    }

    /// The result, once the player's explosion has ended.
    pub(super) fn draw_game_over(&self, canvas: &mut Canvas) {
        if self.wreck.as_ref().is_some_and(Animation::is_finished) {
            hud::draw_game_over(canvas, &self.art, self.score, self.best);
        }
    }
}
