//! A computer opponent. It sees what a player sees, and presses what they press.

use rand::RngExt;
use shared::{Context, Timer, Vec2};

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
const DODGE_CHANCE: f64 = 0.6;
/// How close to the end of the island it dares to go.
const EDGE_MARGIN: f32 = 60.0;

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
        let view = View::of(arena);
        let mut intent = Intent {
            run: self.run,
            ..Intent::default()
        };
        if arena.winner().is_some() {
            // It dances, or it has lost and nothing that it presses matters.
            intent = Intent {
                jump: true,
                ..Intent::default()
            };
        } else if self.think.tick(ctx.dt) > 0 {
            self.run = view.way_to_run(ctx.rng.random_bool(DODGE_CHANCE));
            // With nowhere to go, one tap turns it to face its foe.
            let turn = self.run == 0.0 && !view.is_facing_foe();
            intent = Intent {
                run: if turn {
                    view.to_foe.x.signum()
                } else {
                    self.run
                },
                jump: view.should_jump() && ctx.rng.random_bool(JUMP_CHANCE),
                attack: view.has_a_shot() && ctx.rng.random_bool(ATTACK_CHANCE),
                special: view.has_a_shot() && view.foe.body.is_grounded(),
            };
        }
        intent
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
        let (x, island) = (self.me.body.feet.x, PLATFORMS[0]);
        let inwards = |from: f32| ((island.left + island.right) / 2.0 - from).signum();
        let overhead = |sun: &&Bullet| match sun.shot {
            Shot::BigSun => (sun.center.x - x).abs() < 260.0,
            Shot::Sun => alert && (sun.center.x - x).abs() < 140.0,
            Shot::Pea | Shot::VolleyPea => false,
        };
        let (near, far) = self.range();

        if x < island.left + EDGE_MARGIN || x > island.right - EDGE_MARGIN {
            inwards(x)
        } else if let Some(sun) = self.threats().find(overhead) {
            inwards(sun.center.x)
        } else if self.to_foe.y > 100.0 && self.foe.body.is_grounded() {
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

    /// The least and the greatest distance that suit its weapon.
    fn range(&self) -> (f32, f32) {
        match self.me.kind {
            Kind::Peashooter => (80.0, 480.0),
            Kind::Sunflower => (190.0, 300.0),
        }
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
        let body = self.me.body.rect();
        let is_coming = |bullet: &Bullet| {
            let in_a_moment = |time| bullet.center + bullet.velocity * time;
            [0.2, 0.3, 0.4]
                .into_iter()
                .any(|time| body.contains(in_a_moment(time)))
        };
        self.to_foe.y < -100.0 || self.threats().any(is_coming)
    }

    fn threats(&self) -> impl Iterator<Item = &Bullet> {
        let is_threat = |bullet: &&Bullet| bullet.owner == 0 && bullet.phase == Phase::Live;
        self.bullets.iter().filter(is_threat)
    }
}
