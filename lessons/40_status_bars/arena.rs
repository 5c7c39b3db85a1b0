//! One match: everything in it, and what those things do to each other.

use shared::{Camera, Canvas, Color, Context, Rect, Watch};

use crate::art::Art;
use crate::bullet::{Bullet, Phase};
use crate::controls::Intent;
use crate::fighter::Fighter;
use crate::hud;
use crate::kind::Kind;
use crate::player::Player;
use crate::sounds::Sounds;
use crate::stage;
use crate::tags::Tags;

pub struct Arena {
    pub fighters: [Fighter; 2],
    pub bullets: Vec<Bullet>,
    tags: Tags,
    camera: Camera,
}

impl Arena {
    pub fn new(kinds: [Kind; 2], art: &Art) -> Self {
        Self {
            fighters: Player::BOTH.map(|player| Fighter::new(player, kinds[player], art)),
            bullets: Vec::new(),
            tags: Tags::new(),
            camera: Camera::default(),
        }
    }

    pub fn update(&mut self, intents: [Intent; 2], ctx: &mut Context, art: &Art, sounds: &Sounds) {
        for (fighter, intent) in self.fighters.iter_mut().zip(intents) {
            fighter.update(intent, ctx);
        }
        for player in Player::BOTH {
            let intent = intents[player];
            if let Some(shot) = self.fighters[player].weapon.update(intent, ctx.dt) {
                self.bullets
                    .push(Bullet::new(shot, player, &self.fighters, art));
                sounds.play_fired(shot, ctx);
            }
        }
        self.update_bullets(ctx, sounds);
        self.tags.update(ctx.dt);
        self.camera.update(ctx.dt, &mut ctx.rng);
    }

    fn update_bullets(&mut self, ctx: &mut Context, sounds: &Sounds) {
        for bullet in &mut self.bullets {
            bullet.update(ctx.dt);
            let victim = &mut self.fighters[bullet.owner.opponent()];
            if bullet.hits(victim.body.rect()) {
                let stats = bullet.shot.stats();
                victim.hurt(stats.damage);
                self.fighters[bullet.owner].weapon.charge(stats.energy);
                bullet.burst();
                sounds.play_hit(bullet.shot, ctx);
                if let Some(shake) = stats.shake {
                    self.camera.shake(shake.strength, shake.duration);
                }
            }
        }
        self.bullets.retain(|bullet| bullet.phase != Phase::Gone);
    }

    pub fn is_over(&self) -> bool {
        self.fighters.iter().any(Fighter::is_out)
    }

    pub fn draw(&self, canvas: &mut Canvas, art: &Art) {
        art.scenery.draw(canvas, &self.camera);
        for player in Player::BOTH {
            let fighter = &self.fighters[player];
            let center = self.camera.to_screen(fighter.body.rect().center());
            self.tags.draw(canvas, art, player, center);
            fighter.draw(canvas, &self.camera);
        }
        for bullet in &self.bullets {
            bullet.draw(canvas, &self.camera);
        }
        for player in Player::BOTH {
            hud::draw(canvas, art, player, &self.fighters[player]);
        }
    }

    pub fn draw_shapes(&self, canvas: &mut Canvas) {
        stage::draw_lines(canvas, &self.camera);
        let on_screen = |rect: Rect| Rect::at(self.camera.to_screen(rect.position), rect.size);
        for fighter in &self.fighters {
            canvas.stroke_rect(on_screen(fighter.body.rect()), 3.0, Color::WHITE);
        }
        for bullet in &self.bullets {
            canvas.fill_circle(self.camera.to_screen(bullet.center), 5.0, Color::INK);
        }
    }

    pub fn watch(&self, watch: &mut Watch) {
        self.fighters[Player::One].watch("p1", watch);
        self.fighters[Player::Two].watch("p2", watch);
        watch.add("bullets", self.bullets.len());
        watch.add_point("camera", self.camera.position());
    }
}
