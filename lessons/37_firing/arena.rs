//! One match: everything in it, and what those things do to each other.

use shared::{Camera, Canvas, Color, Context, Rect, Watch};

use crate::art::Art;
use crate::bullet::Bullet;
use crate::controls::Intent;
use crate::fighter::Fighter;
use crate::kind::Kind;
use crate::player::Player;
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

    pub fn update(&mut self, intents: [Intent; 2], ctx: &mut Context, art: &Art) {
        for (fighter, intent) in self.fighters.iter_mut().zip(intents) {
            fighter.update(intent, ctx);
        }
        for player in Player::BOTH {
            let intent = intents[player];
            if self.fighters[player].fire(intent, ctx.dt) {
                self.bullets.push(Bullet::new(player, &self.fighters, art));
            }
        }
        self.update_bullets(ctx);
        self.tags.update(ctx.dt);
    }

    fn update_bullets(&mut self, ctx: &mut Context) {
        for bullet in &mut self.bullets {
            bullet.update(ctx.dt);
        }
        self.bullets.retain(|bullet| !bullet.has_left());
    }

    pub fn is_over(&self) -> bool {
        self.fighters.iter().any(Fighter::has_fallen)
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
    }

    pub fn draw_shapes(&self, canvas: &mut Canvas) {
        stage::draw_lines(canvas, &self.camera);
        let on_screen = |rect: Rect| Rect::at(self.camera.to_screen(rect.position), rect.size);
        for fighter in &self.fighters {
            canvas.stroke_rect(on_screen(fighter.body.rect()), 3.0, Color::WHITE);
        }
    }

    pub fn watch(&self, watch: &mut Watch) {
        self.fighters[Player::One].watch("p1", watch);
        self.fighters[Player::Two].watch("p2", watch);
        watch.add("bullets", self.bullets.len());
    }
}
