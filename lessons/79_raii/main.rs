//! Boars are made, moved, dropped and leaked, and a ledger counts them.
//! New: `Drop` and `Deref`, and a `Box` that has one owner at a time.
//! Controls: N makes a boar. M moves it. D drops it. L leaks it.
//! Parent: none

mod ledger;
mod stage;

use std::process::ExitCode;
use std::rc::Rc;

use shared::{Canvas, Config, Context, Game, Key, Result, Timer, Watch, vec2};

use ledger::{Ledger, Tracked};
use stage::{PENS, Stage};

const NAMES: [&str; 5] = ["Truffle", "Bristle", "Acorn", "Tusker", "Bramble"];
/// These leaks are real, so they are rationed.
const MAX_LEAKS: usize = 6;

struct Farm {
    stage: Stage,
    ledger: Rc<Ledger>,
    left: Option<Box<Tracked<&'static str>>>,
    right: Option<Box<Tracked<&'static str>>>,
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
        self.ledger.alive() - self.left.iter().chain(&self.right).count()
    }
}

impl Game for Farm {
    fn update(&mut self, ctx: &mut Context) {
        let (dropped, mut pen) = (self.ledger.dropped.get(), 1);
        if ctx.input.was_pressed(Key::KeyN) {
            let name = NAMES[self.ledger.made.get() % NAMES.len()];
            self.left = Some(Box::new(Tracked::new(name, &self.ledger)));
            self.stage.caption = "left = Some(Box::new(boar));";
            pen = 0;
        }
        if ctx.input.was_pressed(Key::KeyM) {
            self.right = self.left.take();
            self.stage.caption = "right = left.take();";
            self.trot.restart();
        }
        if ctx.input.was_pressed(Key::KeyD) {
            self.right = None;
            self.stage.caption = "right = None;";
        }
        if ctx.input.was_pressed(Key::KeyL) && self.leaked() < MAX_LEAKS {
            std::mem::forget(self.right.take());
            self.stage.caption = "mem::forget(right.take());";
        }
        if self.ledger.dropped.get() > dropped {
            self.stage.since_drop[pen] = 0.0;
        }
        self.trot.tick(ctx.dt);
        self.stage.since_drop = self.stage.since_drop.map(|time| time + ctx.dt);
        self.stage.boar.update(ctx.dt);
    }

    fn draw(&self, canvas: &mut Canvas) {
        let owners = ["left", "right", "no owner"];
        self.stage.draw(canvas, &self.ledger, owners);
        let places = [PENS[0], PENS[0].lerp(PENS[1], self.trot.progress())];
        for (owner, center) in [&self.left, &self.right].into_iter().zip(places) {
            if let Some(boar) = owner {
                self.stage.draw_boar(canvas, center, boar);
            }
        }
        for ghost in 0..self.leaked() {
            let corner = vec2(687.0, 222.0) + vec2(110.0 * (ghost % 2) as f32, 27.0 * ghost as f32);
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
