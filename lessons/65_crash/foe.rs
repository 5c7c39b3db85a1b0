//! One enemy plane. It flies straight down.

use std::rc::Rc;

use rand::RngExt;
use rand::seq::IndexedRandom;
use shared::{Animation, Canvas, Rect, Rng, Timer, vec2};

use crate::SCREEN;
use crate::group::Actor;
use crate::kind::Kind;

const PROPELLER_FRAME_TIME: f32 = 0.035;
/// In seconds.
const FLASH_TIME: f32 = 0.07;
const FLASH_OPACITY: f32 = 0.7;

pub struct Foe {
    pub kind: Rc<Kind>,
    pub body: Rect,
    pub hp: u32,
    propeller: Animation,
    pub flash: Timer,
}

impl Foe {
    /// A foe of a random kind, somewhere just above the screen.
    pub fn random(kinds: &[Rc<Kind>], rng: &mut Rng) -> Self {
        let kind = kinds.choose_weighted(rng, |kind| kind.stats.weight);
        let kind = kind.expect("some kind of foe has a weight above 0");
        let size = kind.flying.frames()[0].size();
        let x = rng.random_range(0.0..SCREEN.right() - size.x);
        Self {
            kind: Rc::clone(kind),
            body: Rect::at(vec2(x, -size.y), size),
            hp: kind.stats.hp,
            propeller: Animation::looping(&kind.flying, PROPELLER_FRAME_TIME),
            flash: Timer::spent(FLASH_TIME),
        }
    }

    pub fn take_hit(&mut self) {
        self.hp = self.hp.saturating_sub(1);
        self.flash.restart();
    }
}

impl Actor for Foe {
    fn step(&mut self, dt: f32) {
        self.body.position.y += self.kind.stats.speed * dt;
        self.propeller.update(dt);
        self.flash.tick(dt);
    }

    fn is_gone(&self) -> bool {
        self.body.top() >= SCREEN.bottom()
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.draw_image(self.propeller.frame(), self.body.position);
        if !self.flash.is_finished() {
            canvas.draw_image_faded(&self.kind.flash, self.body.position, FLASH_OPACITY);
        }
    }
}
