//! A hull and a turret, which the engine sees as one sprite.

use std::f32::consts::TAU;

use shared::sprite::{Actor, BoundsAction, Response, Sprite};
use shared::{Atlas, Canvas, Timer, Vec2};

use crate::FIELD;
use crate::art::Skin;
use crate::orders::Orders;
use crate::shell::Shell;
use crate::stage::Stage;
use crate::unit::{Kind, Unit};

/// In pixels a second.
const SPEED: f32 = 200.0;
const SHELL_SPEED: f32 = 560.0;
/// The seconds between one shot and the next.
const RELOAD_TIME: f32 = 0.4;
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
}

impl Tank {
    pub fn new(skin: &Skin, center: Vec2) -> Self {
        Self {
            sprite: Sprite::new(&skin.hull, center).within(FIELD, BoundsAction::Stop),
            skin: skin.clone(),
            heading: Vec2::NEG_Y,
            aim: Vec2::NEG_Y,
            reload: Timer::spent(RELOAD_TIME),
        }
    }

    fn steer(&mut self, orders: &Orders, dt: f32) {
        self.sprite.velocity = orders.drive * SPEED;
        if orders.drive != Vec2::ZERO {
            self.heading = self.heading.rotate_towards(orders.drive, TURN_SPEED * dt);
        }
        self.sprite.frame = frame_facing(self.heading, &self.skin.hull);
        self.aim = orders.aim;
    }

    fn fire(&mut self, stage: &mut Stage) {
        self.reload.restart();
        let center = self.sprite.rect.center();
        // It starts under the hull, as the end of the gun may be inside a wall.
        let start = center + self.aim * SHELL_OFFSET;
        stage.add(Shell::new(stage.art, start, self.aim * SHELL_SPEED));
        stage.show_effect(&stage.art.spark, center + self.aim * FLASH_OFFSET);
        stage.ctx.audio.play(&stage.sounds.fire);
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
        Kind::Tank
    }

    fn think(&mut self, stage: &mut Stage) {
        let (center, dt) = (self.sprite.rect.center(), stage.ctx.dt);
        let orders = Orders::from_input(&stage.ctx.input, center);
        self.steer(&orders, dt);
        self.reload.tick(dt);
        if orders.fire && self.reload.is_finished() {
            self.fire(stage);
        }
    }

    fn on_collision(&mut self, other: &mut dyn Unit, _step: Vec2, _stage: &mut Stage) -> Response {
        if other.kind().is_solid() {
            Response::Undo
        } else {
            Response::Allow
        }
    }
}
