//! A hull and a turret, which the engine sees as one sprite.

use std::f32::consts::TAU;

use shared::sprite::{Actor, BoundsAction, Response, Sprite};
use shared::{Atlas, Canvas, Timer, Vec2};

use crate::FIELD;
use crate::ai::EnemyAi;
use crate::art::Skin;
use crate::orders::Orders;
use crate::prop::Prop;
use crate::shell::Shell;
use crate::stage::{GROUND, Stage};
use crate::stats::Stats;
use crate::unit::{Kind, Side, Unit};

const BLINKS_PER_SECOND: f32 = 5.0;
/// How fast the hull swings round, in radians a second.
const TURN_SPEED: f32 = 10.0;
/// The pixels from the tank's centre to a new shell, and to the gun's flash.
const SHELL_OFFSET: f32 = 16.0;
const FLASH_OFFSET: f32 = 48.0;

pub struct Tank {
    /// The hull. The turret has no place of its own.
    sprite: Sprite,
    skin: Skin,
    /// The way it truly faces: one unit long.
    heading: Vec2,
    aim: Vec2,
    reload: Timer,
    stats: &'static Stats,
    /// The player's tank has none.
    ai: Option<EnemyAi>,
    health: u32,
    shield: Timer,
}

impl Tank {
    pub fn new(skin: &Skin, stats: &'static Stats, center: Vec2) -> Self {
        Self {
            sprite: Sprite::new(&skin.hull, center).within(FIELD, BoundsAction::Stop),
            skin: skin.clone(),
            heading: Vec2::NEG_Y,
            aim: Vec2::NEG_Y,
            // An enemy must load first, so that the player has time to see it.
            reload: match stats.side {
                Side::Player => Timer::spent(stats.reload_time),
                Side::Enemy => Timer::once(stats.reload_time),
            },
            stats,
            ai: match stats.side {
                Side::Player => None,
                Side::Enemy => Some(EnemyAi::new()),
            },
            health: stats.health,
            shield: Timer::spent(stats.shield_time),
        }
    }

    fn steer(&mut self, orders: &Orders, dt: f32) {
        self.sprite.velocity = orders.drive * self.stats.speed;
        if orders.drive != Vec2::ZERO {
            self.heading = self.heading.rotate_towards(orders.drive, TURN_SPEED * dt);
        }
        self.sprite.frame = frame_facing(self.heading, &self.skin.hull);
        self.aim = orders.aim;
    }

    /// Hides the tank for the first half of each blink, while the shield lasts.
    fn blink(&mut self) {
        let seconds_left = (1.0 - self.shield.progress()) * self.stats.shield_time;
        let blinks_left = seconds_left * BLINKS_PER_SECOND;
        self.sprite.hidden = blinks_left.fract() >= 0.5;
    }

    fn fire(&mut self, stage: &mut Stage) {
        self.reload.restart();
        let center = self.sprite.rect.center();
        // It starts under the hull, as the end of the gun may be inside a wall.
        let start = center + self.aim * SHELL_OFFSET;
        let velocity = self.aim * self.stats.shell_speed;
        stage.add(Shell::new(stage.art, self.stats.side, start, velocity));
        stage.show_effect(&stage.art.spark, center + self.aim * FLASH_OFFSET);
        stage.ctx.audio.play(match self.stats.side {
            Side::Player => &stage.sounds.fire,
            Side::Enemy => &stage.sounds.enemy_fire,
        });
    }
}

/// The frame of a direction strip that points most nearly along `direction`.
fn frame_facing(direction: Vec2, strip: &Atlas) -> usize {
    let count = strip.frames().len() as f32;
    let turns = direction.to_angle() / TAU;
    (turns * count).round().rem_euclid(count) as usize
}

impl Actor for Tank {
    fn sprite(&self) -> &Sprite {
        &self.sprite
    }

    fn sprite_mut(&mut self) -> &mut Sprite {
        &mut self.sprite
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.sprite.draw(canvas);
        let turret = &self.skin.turret.frames()[frame_facing(self.aim, &self.skin.turret)];
        canvas.draw_image_centered(turret, self.sprite.rect.center());
    }
}

impl Unit for Tank {
    fn kind(&self) -> Kind {
        Kind::Tank(self.stats.side)
    }

    fn think(&mut self, stage: &mut Stage) {
        let (center, dt) = (self.sprite.rect.center(), stage.ctx.dt);
        let orders = match &mut self.ai {
            Some(ai) => ai.orders(center, self.aim, stage),
            None => Orders::from_input(&stage.ctx.input, center),
        };
        self.steer(&orders, dt);
        self.reload.tick(dt);
        if orders.fire && self.reload.is_finished() {
            self.fire(stage);
        }
        self.shield.tick(dt);
        self.blink();
    }

    fn on_collision(&mut self, other: &mut dyn Unit, _step: Vec2, _stage: &mut Stage) -> Response {
        if other.kind().is_solid() {
            Response::Undo
        } else {
            Response::Allow
        }
    }

    fn hurt(&mut self, stage: &mut Stage) {
        if self.shield.is_finished() {
            self.shield.restart();
            self.health -= 1;
            stage.ctx.audio.play(&stage.sounds.hit);
            if self.health == 0 {
                self.sprite.kill();
            }
        }
    }

    fn on_removed(&self, stage: &mut Stage) {
        let center = self.sprite.rect.center();
        stage.ctx.audio.play(&stage.sounds.explode);
        stage.show_effect(&stage.art.explosion, center);
        let crater = Sprite::new(&stage.art.crater, center).at_z(GROUND);
        stage.add(Prop::new(Kind::Scenery, crater));
    }

    fn health(&self) -> u32 {
        self.health
    }
}
