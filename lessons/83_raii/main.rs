//! Boars are made, moved, dropped and leaked, and a ledger counts them.
//! New: `Deref`, a `Box` that has one owner at a time, and leaks.
//! Controls: N makes a boar. M moves it. D drops it. L leaks it.
//! Parent: 82_drop

mod ledger;
mod stage;

use std::process::ExitCode;
use std::rc::Rc;

use shared::{Canvas, Config, Context, Game, Key, Result, Timer, Watch, vec2};

use ledger::{Ledger, Tracked};
use stage::{PENS, Stage};

const NAMES: [&str; 5] = ["Truffle", "Bristle", "Acorn", "Tusker", "Bramble"];
const LEFT: usize = 0;
const RIGHT: usize = 1;
/// These leaks are real, so they are rationed.
const MAX_LEAKS: usize = 6;

struct Farm {
    stage: Stage,
    ledger: Rc<Ledger>,
    left: Option<Box<Tracked<&'static str>>>,
    right: Option<Box<Tracked<&'static str>>>,
    /// Only for show: a moved boar walks to its new pen.
    trot: Timer,
}

impl Farm {
    fn new(_ctx: &mut Context) -> Result<Self> {
        Ok(Self {
            stage: Stage::load()?,
            ledger: Rc::default(),
            left: None,
            right: None,
            trot: Timer::spent(0.4),
        })
    }

    /// A leak is whatever is alive and has no owner.
    fn leaked(&self) -> usize {
        let owned = usize::from(self.left.is_some()) + usize::from(self.right.is_some());
        self.ledger.alive() - owned
    }

    /// One faded boar for each leak, in a zigzag down the third pen.
    fn draw_ghosts(&self, canvas: &mut Canvas) {
        for ghost in 0..self.leaked() {
            let x = if ghost % 2 == 0 { 687.0 } else { 797.0 };
            let y = 222.0 + 27.0 * ghost as f32;
            canvas.draw_image_faded(self.stage.boar.frame(), vec2(x, y), 0.5);
        }
    }
}

impl Game for Farm {
    fn update(&mut self, ctx: &mut Context) {
        if ctx.input.was_pressed(Key::KeyN) {
            let name = NAMES[self.ledger.made.get() % NAMES.len()];
            self.left = Some(Box::new(Tracked::new(name, &self.ledger)));
            self.stage.announce("left = Some(Box::new(boar));", &[LEFT]);
        }
        if ctx.input.was_pressed(Key::KeyM) {
            self.right = self.left.take();
            self.stage.announce("right = left.take();", &[RIGHT]);
            self.trot.restart();
        }
        if ctx.input.was_pressed(Key::KeyD) {
            self.right = None;
            self.stage.announce("right = None;", &[RIGHT]);
        }
        if ctx.input.was_pressed(Key::KeyL) && self.leaked() < MAX_LEAKS {
            std::mem::forget(self.right.take());
            self.stage.announce("mem::forget(right.take());", &[RIGHT]);
        }
        self.trot.tick(ctx.dt);
        self.stage.update(ctx, &self.ledger);
    }

    fn draw(&self, canvas: &mut Canvas) {
        let owners = ["left", "right", "no owner"];
        self.stage.draw(canvas, &self.ledger, owners);
        if let Some(boar) = &self.left {
            self.stage.draw_boar(canvas, PENS[LEFT], boar);
        }
        if let Some(boar) = &self.right {
            let center = PENS[LEFT].lerp(PENS[RIGHT], self.trot.progress());
            self.stage.draw_boar(canvas, center, boar);
        }
        self.draw_ghosts(canvas);
        canvas.draw_controls("N: new boar · M: move it right · D: drop it · L: leak it");
    }

    fn watch(&self, watch: &mut Watch) {
        watch.add("made", self.ledger.made.get());
        watch.add("dropped", self.ledger.dropped.get());
        watch.add("leaked", self.leaked());
    }
}

fn main() -> ExitCode {
    shared::run(Config::new("Who owns what", 960, 540), Farm::new)
}
