//! Everyone in the meadow, and what they do to each other.

use shared::{Canvas, Context, Timer, Vec2, Watch};

use crate::art::Art;
use crate::boar::Boar;
use crate::player::Player;

/// The seconds between one boar and the next.
const SPAWN_PERIOD: f32 = 5.0 / 3.0;

pub struct World {
    player: Player,
    boars: Vec<Boar>,
    spawn_timer: Timer,
}

impl World {
    pub fn new(art: &Art) -> Self {
        Self {
            player: Player::new(art),
            boars: Vec::new(),
            spawn_timer: Timer::repeating(SPAWN_PERIOD),
        }
    }

    pub fn update(&mut self, ctx: &mut Context, art: &Art) {
        self.player.update(ctx);
        for boar in &mut self.boars {
            boar.update(self.player.body.center(), ctx.dt);
        }
        self.spawn(ctx, art);
    }

    fn spawn(&mut self, ctx: &mut Context, art: &Art) {
        for _ in 0..self.spawn_timer.tick(ctx.dt) {
            self.boars.push(Boar::new(art, &mut ctx.rng));
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, art: &Art) {
        canvas.draw_image(&art.meadow, Vec2::ZERO);
        for boar in &self.boars {
            boar.draw(canvas);
        }
        self.player.draw(canvas);
    }

    pub fn watch(&self, watch: &mut Watch) {
        watch.add_point("player", self.player.body.position);
        watch.add("enemies", self.boars.len());
    }
}
