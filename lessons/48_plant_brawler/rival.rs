//! A computer opponent. It sees what a player sees, and presses what they press.

use rand::RngExt;
use shared::{Context, Rng, Timer, Vec2, vec2};
use std::ops::Range;

use crate::arena::Arena;
use crate::bullet::{Bullet, Phase};
use crate::controls::Intent;
use crate::fighter::Fighter;
use crate::kind::Kind;
use crate::player::Player;
use crate::shot::Shot;
use crate::stage::ISLAND;

/// The seconds between one look at the arena and the next.
const THINK_TIME: f32 = 0.1;
// At each look, the chance that it presses a key that it should. Lower is easier.
const ATTACK_CHANCE: f64 = 0.5;
const JUMP_CHANCE: f64 = 0.35;
const DODGE_CHANCE: f64 = 0.9;
/// How close to the end of the island it dares to go.
const EDGE_MARGIN: f32 = 60.0;
/// A difference in height that counts as being on another level.
const LEVEL_GAP: f32 = 100.0;
// How far from its enemy it likes to stand.
const PEA_RANGE: Range<f32> = 80.0..480.0;
const SUN_RANGE: Range<f32> = 190.0..300.0;
const SUN_RANGE_FROM_BELOW: Range<f32> = 60.0..200.0;
const PEA_MAX_HEIGHT_GAP: f32 = 80.0;
const SUN_MAX_DISTANCE: f32 = 400.0;
const BIG_SUN_SAFE_DISTANCE: f32 = 260.0;
const NEAR_MISS_MARGIN: f32 = 20.0;
const LOOK_AHEAD_TIMES: [f32; 5] = [0.1, 0.2, 0.3, 0.4, 0.5];

pub struct Rival {
    think: Timer,
    /// The direction that it holds between looks.
    run: f32,
}

impl Rival {
    pub fn new() -> Self {
        Self {
            think: Timer::repeating(THINK_TIME),
            run: 0.0,
        }
    }

    pub fn update(&mut self, arena: &Arena, ctx: &mut Context) -> Intent {
        let mut intent = Intent::default();
        if arena.winner().is_some() {
            // It dances, or it has lost and nothing that it presses matters.
            intent.jump = true;
        } else if self.think.tick(ctx.dt) > 0 {
            intent = self.decide(&View::of(arena), &mut ctx.rng);
        } else {
            intent.run = self.run;
        }
        intent
    }

    fn decide(&mut self, view: &View, rng: &mut Rng) -> Intent {
        let alert = rng.random_bool(DODGE_CHANCE);
        self.run = view.run_direction(alert);
        // With nowhere to go, one tap turns it to face its enemy.
        let turns = self.run == 0.0 && !view.is_facing_enemy();
        let backwards = -view.me.facing.sign();
        Intent {
            run: if turns { backwards } else { self.run },
            jump: view.should_jump() && rng.random_bool(JUMP_CHANCE),
            attack: view.has_a_shot() && rng.random_bool(ATTACK_CHANCE),
            special: view.has_a_shot() && view.enemy.body.is_grounded(),
        }
    }
}

/// The arena from where player two stands.
struct View<'a> {
    me: &'a Fighter,
    enemy: &'a Fighter,
    bullets: &'a [Bullet],
    to_enemy: Vec2,
}

impl<'a> View<'a> {
    fn of(arena: &'a Arena) -> Self {
        let [enemy, me] = &arena.fighters;
        Self {
            me,
            enemy,
            bullets: &arena.bullets,
            to_enemy: enemy.body.feet - me.body.feet,
        }
    }

    fn run_direction(&self, alert: bool) -> f32 {
        let x = self.me.body.feet.x;
        let dodge = |bullet| self.dodge_direction(bullet, alert);
        let safe_ground = ISLAND.left + EDGE_MARGIN..=ISLAND.right - EDGE_MARGIN;
        if !safe_ground.contains(&x) {
            towards_middle(x)
        } else if let Some(direction) = self.threats().find_map(dodge) {
            direction
        } else if self.to_enemy.y > LEVEL_GAP && self.enemy.body.is_grounded() {
            // Run off the ledge, to get down to the enemy.
            self.me.facing.sign()
        } else if self.to_enemy.x.abs() > self.range().end {
            self.to_enemy.x.signum()
        } else if self.to_enemy.x.abs() < self.range().start {
            towards_middle(self.enemy.body.feet.x)
        } else {
            0.0
        }
    }

    fn dodge_direction(&self, bullet: &Bullet, alert: bool) -> Option<f32> {
        let is_close = (bullet.center.x - self.me.body.feet.x).abs() < BIG_SUN_SAFE_DISTANCE;
        match bullet.shot {
            Shot::BigSun if is_close => Some(towards_middle(bullet.center.x)),
            // It backs away, and lets the sun fall short.
            Shot::Sun if alert && self.is_coming(bullet) => Some(bullet.velocity.x.signum()),
            _ => None,
        }
    }

    fn range(&self) -> Range<f32> {
        match self.me.kind {
            Kind::Peashooter => PEA_RANGE,
            Kind::Sunflower if self.keeps_below() => SUN_RANGE_FROM_BELOW,
            Kind::Sunflower => SUN_RANGE,
        }
    }

    /// Between sunflowers, the one underneath can hit without being hit.
    fn keeps_below(&self) -> bool {
        let both_sunflowers = [self.me.kind, self.enemy.kind] == [Kind::Sunflower; 2];
        both_sunflowers && self.enemy.body.is_grounded() && self.enemy.body.feet.y < ISLAND.y
    }

    fn is_facing_enemy(&self) -> bool {
        self.to_enemy.x * self.me.facing.sign() > 0.0
    }

    fn has_a_shot(&self) -> bool {
        self.is_facing_enemy()
            && match self.me.kind {
                Kind::Peashooter => self.to_enemy.y.abs() < PEA_MAX_HEIGHT_GAP,
                Kind::Sunflower => self.to_enemy.x.abs() < SUN_MAX_DISTANCE,
            }
    }

    /// To reach an enemy above it, or to hop over what is coming.
    fn should_jump(&self) -> bool {
        let levels = if self.keeps_below() { 2.0 } else { 1.0 };
        self.to_enemy.y < -levels * LEVEL_GAP || self.threats().any(|bullet| self.is_coming(bullet))
    }

    /// Whether `bullet` will soon hit, or nearly, if the rival stays where it is.
    fn is_coming(&self, bullet: &Bullet) -> bool {
        let danger = self.me.body.rect().grown(NEAR_MISS_MARGIN);
        let gravity = vec2(0.0, bullet.shot.stats().gravity);
        let after = |t: f32| bullet.center + bullet.velocity * t + 0.5 * gravity * t * t;
        LOOK_AHEAD_TIMES.iter().any(|&t| danger.contains(after(t)))
    }

    fn threats(&self) -> impl Iterator<Item = &Bullet> {
        let bullets = self.bullets.iter();
        bullets.filter(|bullet| bullet.owner == Player::One && bullet.phase == Phase::Live)
    }
}

fn towards_middle(x: f32) -> f32 {
    ((ISLAND.left + ISLAND.right) / 2.0 - x).signum()
}
