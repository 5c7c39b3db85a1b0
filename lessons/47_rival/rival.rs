//! A computer opponent. It sees what a player sees, and presses what they press.

use rand::RngExt;
use shared::{Context, Platform, Rng, Timer, Vec2, vec2};

use crate::arena::Arena;
use crate::bullet::{Bullet, Phase};
use crate::controls::Intent;
use crate::fighter::Fighter;
use crate::kind::Kind;
use crate::shot::Shot;
use crate::stage::PLATFORMS;

/// The seconds between one look at the arena and the next.
const THINK_TIME: f32 = 0.1;
// At each look, the chance that it presses a key that it should. Lower is easier.
const ATTACK_CHANCE: f64 = 0.5;
const JUMP_CHANCE: f64 = 0.35;
const DODGE_CHANCE: f64 = 0.9;

const ISLAND: Platform = PLATFORMS[0];
/// How close to the end of the island it dares to go.
const EDGE_MARGIN: f32 = 60.0;
/// A difference in height that counts as being on another level.
const LEVEL: f32 = 100.0;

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
        self.run = view.way_to_run(alert);
        // With nowhere to go, one tap turns it to face its foe.
        let turns = self.run == 0.0 && !view.is_facing_foe();
        Intent {
            run: if turns { -view.me.facing } else { self.run },
            jump: view.should_jump() && rng.random_bool(JUMP_CHANCE),
            attack: view.has_a_shot() && rng.random_bool(ATTACK_CHANCE),
            special: view.has_a_shot() && view.foe.body.is_grounded(),
        }
    }
}

/// The arena from where player two stands.
struct View<'a> {
    me: &'a Fighter,
    foe: &'a Fighter,
    bullets: &'a [Bullet],
    to_foe: Vec2,
}

impl<'a> View<'a> {
    fn of(arena: &'a Arena) -> Self {
        let [foe, me] = &arena.fighters;
        Self {
            me,
            foe,
            bullets: &arena.bullets,
            to_foe: foe.body.feet - me.body.feet,
        }
    }

    /// The most urgent reason comes first.
    fn way_to_run(&self, alert: bool) -> f32 {
        let x = self.me.body.feet.x;
        let dodge = |bullet| self.way_to_dodge(bullet, alert);
        let (near, far) = self.range();
        let safe_ground = ISLAND.left + EDGE_MARGIN..=ISLAND.right - EDGE_MARGIN;
        if !safe_ground.contains(&x) {
            inwards(x)
        } else if let Some(way) = self.threats().find_map(dodge) {
            way
        } else if self.to_foe.y > LEVEL && self.foe.body.is_grounded() {
            // Run off the ledge, to get down to the foe.
            self.me.facing
        } else if self.to_foe.x.abs() > far {
            self.to_foe.x.signum()
        } else if self.to_foe.x.abs() < near {
            inwards(self.foe.body.feet.x)
        } else {
            0.0
        }
    }

    fn way_to_dodge(&self, bullet: &Bullet, alert: bool) -> Option<f32> {
        let distance = (bullet.center.x - self.me.body.feet.x).abs();
        match bullet.shot {
            Shot::BigSun if distance < 260.0 => Some(inwards(bullet.center.x)),
            // It backs away, and lets the sun fall short.
            Shot::Sun if alert && self.is_coming(bullet) => Some(bullet.velocity.x.signum()),
            _ => None,
        }
    }

    /// The least and the greatest distance that suit its weapon.
    fn range(&self) -> (f32, f32) {
        match self.me.kind {
            Kind::Peashooter => (80.0, 480.0),
            Kind::Sunflower if self.keeps_below() => (60.0, 200.0),
            Kind::Sunflower => (190.0, 300.0),
        }
    }

    /// Between sunflowers, the one underneath can hit without being hit.
    fn keeps_below(&self) -> bool {
        let both_sunflowers = [self.me.kind, self.foe.kind] == [Kind::Sunflower; 2];
        both_sunflowers && self.foe.body.is_grounded() && self.foe.body.feet.y < ISLAND.y
    }

    fn is_facing_foe(&self) -> bool {
        self.to_foe.x * self.me.facing > 0.0
    }

    fn has_a_shot(&self) -> bool {
        self.is_facing_foe()
            && match self.me.kind {
                Kind::Peashooter => self.to_foe.y.abs() < 80.0,
                Kind::Sunflower => self.to_foe.x.abs() < 400.0,
            }
    }

    /// To reach a foe above it, or to hop over what is coming.
    fn should_jump(&self) -> bool {
        let levels = if self.keeps_below() { 2.0 } else { 1.0 };
        self.to_foe.y < -levels * LEVEL || self.threats().any(|bullet| self.is_coming(bullet))
    }

    /// Whether `bullet` will soon hit, or nearly, if the rival stays where it is.
    fn is_coming(&self, bullet: &Bullet) -> bool {
        let danger = self.me.body.rect().grown(20.0);
        let gravity = vec2(0.0, bullet.shot.stats().gravity);
        let after = |t: f32| bullet.center + bullet.velocity * t + 0.5 * gravity * t * t;
        let times = [0.1, 0.2, 0.3, 0.4, 0.5];
        times.into_iter().any(|t| danger.contains(after(t)))
    }

    fn threats(&self) -> impl Iterator<Item = &Bullet> {
        let bullets = self.bullets.iter();
        bullets.filter(|bullet| bullet.owner == 0 && bullet.phase == Phase::Live)
    }
}

/// The direction of the island's middle from `x`.
fn inwards(x: f32) -> f32 {
    ((ISLAND.left + ISLAND.right) / 2.0 - x).signum()
}
