//! How a game ends, and how the next one begins.

use shared::{Animation, Canvas, Context};

use super::World;
use crate::foe::Foe;
use crate::{explosion, hud};

impl World {
    pub(super) fn test_for_crash(&mut self, ctx: &mut Context) {
        let hits = |foe: &Foe| self.crash_test.hits(self.player.hull(), foe.hull());
        if self.foes.members.iter().any(hits) {
            self.schedule.stop();
            self.wreck = Some(Animation::once(&self.art.wreck, explosion::FRAME_TIME));
            self.best = self.best.max(self.score);
            ctx.audio.stop_music();
            ctx.audio.play(&self.sounds.crash);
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

    /// The plane, then its explosion, then the result.
    pub(super) fn draw_fate(&self, canvas: &mut Canvas) {
        match &self.wreck {
            None => self.player.draw(canvas),
            Some(wreck) if !wreck.is_finished() => {
                canvas.draw_image_centered(wreck.frame(), self.player.body.center());
            }
            Some(_) => hud::draw_game_over(canvas, &self.art, self.score, self.best),
        }
    }
}
