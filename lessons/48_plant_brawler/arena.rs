//! One match: everything in it, and what those things do to each other.

use shared::{Camera, Canvas, Color, Context, Rect, Watch};

use crate::art::Art;
use crate::bullet::{Bullet, Phase};
use crate::controls::Intent;
use crate::ending::{Ending, Winner};
use crate::fighter::Fighter;
use crate::hud;
use crate::kind::Kind;
use crate::player::Player;
use crate::shot::Shot;
use crate::sounds::Sounds;
use crate::stage;
use crate::tags::Tags;
use crate::weapon::VOLLEY_PERIOD;

/// How far each pea of a volley shakes the camera.
const VOLLEY_SHAKE: f32 = 5.0;

pub struct Arena {
    pub fighters: [Fighter; 2],
    pub bullets: Vec<Bullet>,
    /// `None` until someone is out.
    ending: Option<Ending>,
    tags: Tags,
    camera: Camera,
}

impl Arena {
    pub fn new(kinds: [Kind; 2], art: &Art) -> Self {
        Self {
            fighters: Player::BOTH.map(|player| Fighter::new(player, kinds[player], art)),
            bullets: Vec::new(),
            ending: None,
            tags: Tags::new(),
            camera: Camera::default(),
        }
    }

    pub fn update(&mut self, intents: [Intent; 2], ctx: &mut Context, art: &Art, sounds: &Sounds) {
        for (fighter, intent) in self.fighters.iter_mut().zip(intents) {
            fighter.update(intent, ctx, sounds);
        }
        for player in Player::BOTH {
            let intent = intents[player];
            let fighter = &mut self.fighters[player];
            if !fighter.is_out()
                && let Some(shot) = fighter.weapon.update(intent, ctx, sounds)
            {
                self.bullets
                    .push(Bullet::new(shot, player, &self.fighters, art));
                if shot == Shot::VolleyPea {
                    self.camera.shake(VOLLEY_SHAKE, VOLLEY_PERIOD);
                }
            }
        }
        self.update_bullets(ctx, sounds);
        self.update_ending(ctx, sounds);
        self.tags.update(ctx.dt);
        self.camera.update(ctx.dt, &mut ctx.rng);
    }

    fn update_bullets(&mut self, ctx: &mut Context, sounds: &Sounds) {
        for bullet in &mut self.bullets {
            bullet.update(ctx.dt);
            let victim = &mut self.fighters[bullet.owner.opponent()];
            let safe = victim.shield.is_up() || victim.is_out() || self.ending.is_some();
            if !safe && bullet.hits(victim.body.rect()) {
                let stats = bullet.shot.stats();
                victim.hurt(stats.damage, bullet.previous);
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

    /// Comes after every hit of the update, so that neither player is favoured.
    fn update_ending(&mut self, ctx: &mut Context, sounds: &Sounds) {
        let out = self.fighters.each_ref().map(Fighter::is_out);
        if let Some(ending) = &mut self.ending {
            ending.update(ctx, sounds);
        } else if let Some(winner) = Winner::decide(out) {
            self.ending = Some(Ending::begin(winner, ctx, sounds));
        }
    }

    pub fn winner(&self) -> Option<Winner> {
        self.ending.as_ref().map(|ending| ending.winner)
    }

    pub fn is_over(&self) -> bool {
        self.ending.as_ref().is_some_and(Ending::is_finished)
    }

    pub fn draw(&self, canvas: &mut Canvas, art: &Art) {
        art.scenery.draw(canvas, &self.camera);
        for player in Player::BOTH {
            let fighter = &self.fighters[player];
            let center = self.camera.to_screen(fighter.body.rect().center());
            self.tags.draw(canvas, art, player, center);
            fighter.draw(canvas, &self.camera, art);
        }
        for bullet in &self.bullets {
            bullet.draw(canvas, &self.camera);
        }
        for player in Player::BOTH {
            hud::draw(canvas, art, player, &self.fighters[player]);
        }
        if let Some(ending) = &self.ending {
            ending.draw(canvas, art);
            // Again, so that the banner does not hide the flight.
            for loser in self.fighters.iter().filter(|fighter| fighter.is_out()) {
                loser.draw(canvas, &self.camera, art);
            }
        }
    }

    pub fn draw_shapes(&self, canvas: &mut Canvas) {
        stage::draw_lines(canvas, &self.camera);
        let on_screen = |rect: Rect| Rect::at(self.camera.to_screen(rect.position), rect.size);
        for fighter in &self.fighters {
            canvas.stroke_rect(on_screen(fighter.body.rect()), 3.0, Color::WHITE);
        }
        for bullet in &self.bullets {
            canvas.stroke_rect(on_screen(bullet.hitbox()), 5.0, Color::INK);
        }
    }

    pub fn watch(&self, watch: &mut Watch) {
        self.fighters[Player::One].watch("p1", watch);
        self.fighters[Player::Two].watch("p2", watch);
        watch.add("bullets", self.bullets.len());
        watch.add_point("camera", self.camera.position());
        watch.add("winner", self.winner().map_or("none", Winner::name));
    }
}
