//! One enemy plane. It flies straight down.

use std::rc::Rc;

use rand::RngExt;
use rand::seq::IndexedRandom;
use shared::{Animation, Canvas, Rect, Rng, vec2};

use crate::SCREEN;
use crate::kind::Kind;

const PROPELLER_FRAME_TIME: f32 = 0.035;

pub struct Foe {
    pub kind: Rc<Kind>,
    pub body: Rect,
    propeller: Animation,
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
            propeller: Animation::looping(&kind.flying, PROPELLER_FRAME_TIME),
        }
    }

    pub fn step(&mut self, dt: f32) {
        self.body.position.y += self.kind.stats.speed * dt;
        self.propeller.update(dt);
    }

    pub fn is_gone(&self) -> bool {
        self.body.top() >= SCREEN.bottom()
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.draw_image(self.propeller.frame(), self.body.position);
    }
}
