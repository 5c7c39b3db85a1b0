//! Boars are made, moved, dropped and leaked, and a ledger counts them.
//! New: `Drop` and `Deref`, and a `Box` that has one owner at a time.
//! Controls: N makes a boar. M moves it. D drops it. L leaks it.
//! Parent: none

mod ledger;
mod stage;

use std::mem;
use std::process::ExitCode;
use std::rc::Rc;

use shared::{Canvas, Config, Context, Game, Key, Result, Watch, vec2};

use ledger::{Ledger, Tracked};
use stage::{PENS, Stage};

const NAMES: [&str; 5] = ["Truffle", "Bristle", "Acorn", "Tusker", "Bramble"];
/// These leaks are real, so they are rationed.
const MAX_LEAKS: usize = 6;

struct Boar {
    name: &'static str,
}

struct Farm {
    stage: Stage,
    ledger: Rc<Ledger>,
    left: Option<Box<Tracked<Boar>>>,
    right: Option<Box<Tracked<Boar>>>,
}

impl Farm {
    fn new(_ctx: &mut Context) -> Result<Self> {
        Ok(Self {
            stage: Stage::load()?,
            ledger: Rc::default(),
            left: None,
            right: None,
        })
    }

    /// A leak is whatever is alive and has no owner.
    fn leaked(&self) -> usize {
        self.ledger.alive() - self.left.iter().chain(&self.right).count()
    }
}

impl Game for Farm {
    fn update(&mut self, ctx: &mut Context) {
        if ctx.input.was_pressed(Key::KeyN) {
            let name = NAMES[self.ledger.made.get() % NAMES.len()];
            self.left = Some(Box::new(Tracked::new(Boar { name }, &self.ledger)));
            self.stage.caption = "left = Some(Box::new(boar));";
        }
        if ctx.input.was_pressed(Key::KeyM) {
            self.right = self.left.take();
            self.stage.caption = "right = left.take();";
        }
        if ctx.input.was_pressed(Key::KeyD) {
            self.right = None;
            self.stage.caption = "right = None;";
        }
        if ctx.input.was_pressed(Key::KeyL) && self.leaked() < MAX_LEAKS {
            mem::forget(self.right.take());
            self.stage.caption = "mem::forget(right.take());";
        }
        self.stage.boar.update(ctx.dt);
    }

    fn draw(&self, canvas: &mut Canvas) {
        let owners = ["left", "right", "no owner"];
        self.stage.draw(canvas, &self.ledger, owners);
        for (owner, center) in [&self.left, &self.right].into_iter().zip(PENS) {
            if let Some(boar) = owner {
                self.stage.draw_boar(canvas, center, boar.name);
            }
        }
        for ghost in 0..self.leaked() {
            let place = vec2((ghost % 2) as f32 * 110.0, (ghost / 2) as f32 * 68.0);
            let corner = PENS[2] + place - vec2(103.0, 98.0);
            canvas.draw_image_faded(self.stage.boar.frame(), corner, 0.5);
        }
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
