//! Everyone in the meadow, and what they do to each other.

use shared::{Animation, Canvas, Color, Context, Timer, Vec2, Watch};

use crate::art::Art;
use crate::boar::Boar;
use crate::difficulty;
use crate::orbs;
use crate::player::Player;
use crate::sounds::Sounds;

const PUFF_FRAME_TIME: f32 = 0.06;

/// The cloud of dust where a boar used to be.
struct Puff {
    center: Vec2,
    animation: Animation,
}

pub struct World {
    player: Player,
    boars: Vec<Boar>,
    puffs: Vec<Puff>,
    spawn_timer: Timer,
    charger_timer: Timer,
    /// Seconds since this game began.
    time: f32,
    pub score: u32,
}

impl World {
    pub fn new(art: &Art) -> Self {
        Self {
            player: Player::new(art),
            boars: Vec::new(),
            puffs: Vec::new(),
            spawn_timer: Timer::repeating(difficulty::boar_period(0.0)),
            charger_timer: Timer::repeating(difficulty::charger_period(0.0)),
            time: 0.0,
            score: 0,
        }
    }

    pub fn update(&mut self, ctx: &mut Context, art: &Art, sounds: &Sounds) {
        self.time += ctx.dt;
        self.player.update(ctx);
        for boar in &mut self.boars {
            boar.update(self.player.body.center(), ctx.dt);
        }
        for puff in &mut self.puffs {
            puff.animation.update(ctx.dt);
        }
        self.puffs.retain(|puff| !puff.animation.is_finished());
        self.boars.retain(|boar| !boar.is_gone());
        self.spawn(ctx, art);
        self.knock_out_boars(ctx, art, sounds);
    }

    fn spawn(&mut self, ctx: &mut Context, art: &Art) {
        self.spawn_timer
            .set_period(difficulty::boar_period(self.time));
        for _ in 0..self.spawn_timer.tick(ctx.dt) {
            self.boars.push(Boar::new(art, &mut ctx.rng));
        }
        if self.time > difficulty::WARM_UP {
            self.charger_timer
                .set_period(difficulty::charger_period(self.time));
            for _ in 0..self.charger_timer.tick(ctx.dt) {
                let target = self.player.body.center();
                self.boars.push(Boar::charger(art, &mut ctx.rng, target));
            }
        }
    }

    fn orbs(&self) -> [Vec2; orbs::COUNT] {
        orbs::around(self.player.body.center(), self.time)
    }

    fn knock_out_boars(&mut self, ctx: &mut Context, art: &Art, sounds: &Sounds) {
        let orbs = self.orbs();
        self.boars.retain(|boar| {
            let hit = orbs.iter().any(|&orb| boar.body.contains(orb));
            if hit {
                self.score += 1;
                ctx.audio.play(&sounds.hit);
                self.puffs.push(Puff {
                    center: boar.body.center(),
                    animation: Animation::once(&art.puff, PUFF_FRAME_TIME),
                });
            }
            !hit
        });
    }

    /// A boar's centre must reach the hero, so that a near miss is a miss.
    pub fn is_player_caught(&self) -> bool {
        let player = self.player.body;
        self.boars
            .iter()
            .any(|boar| player.contains(boar.body.center()))
    }

    pub fn draw(&self, canvas: &mut Canvas, art: &Art) {
        canvas.draw_image(&art.meadow, Vec2::ZERO);
        for boar in &self.boars {
            boar.draw_warning(canvas);
        }
        for boar in &self.boars {
            boar.draw(canvas);
        }
        for puff in &self.puffs {
            canvas.draw_image_centered(puff.animation.frame(), puff.center);
        }
        self.player.draw(canvas);
        for orb in self.orbs() {
            canvas.draw_image_centered(&art.orb, orb);
        }
    }

    /// Each box is the colour of the points that it is tested against.
    pub fn draw_hitboxes(&self, canvas: &mut Canvas) {
        canvas.stroke_rect(self.player.body, 3.0, Color::RED);
        for boar in &self.boars {
            canvas.stroke_rect(boar.body, 3.0, Color::WHITE);
            canvas.fill_circle(boar.body.center(), 5.0, Color::RED);
        }
        for orb in self.orbs() {
            canvas.fill_circle(orb, 5.0, Color::WHITE);
        }
    }

    pub fn watch(&self, watch: &mut Watch) {
        watch.add_point("player", self.player.body.position);
        watch.add("enemies", self.boars.len());
        watch.add("score", self.score);
    }
}
