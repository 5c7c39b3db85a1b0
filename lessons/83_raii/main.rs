//! Boars are made, moved, dropped and leaked, and each is counted.
//! New: `Deref`, a `Box` that has one owner at a time, and leaks.
//! Controls: N makes a boar. M moves it. D drops it. L leaks it.
//! Parent: 82_drop

mod counter;
mod stage;

use std::process::ExitCode;
use std::rc::Rc;

use shared::{Canvas, Config, Context, Game, Key, Result, Timer, Vec2, Watch, vec2};

use counter::{Counter, Tracked};
use stage::{PENS, Stage};

const NAMES: [&str; 5] = ["Truffle", "Bristle", "Acorn", "Tusker", "Bramble"];
const LEFT: usize = 0;
const RIGHT: usize = 1;
/// These leaks are real, so there is a limit.
const MAX_LEAKS: usize = 6;
/// Where the first leaked boar is drawn, and the zigzag that the others make.
const FIRST_GHOST: Vec2 = vec2(687.0, 222.0);
const GHOST_STEP: Vec2 = vec2(110.0, 27.0);
const WALK_TIME: f32 = 0.4;

struct Farm {
    stage: Stage,
    counter: Rc<Counter>,
    left: Option<Box<Tracked<&'static str>>>,
    right: Option<Box<Tracked<&'static str>>>,
    /// Only for show: a moved boar walks to its new pen.
    walk: Timer,
}

impl Farm {
    fn new(_ctx: &mut Context) -> Result<Self> {
        Ok(Self {
            stage: Stage::load()?,
            counter: Rc::default(),
            left: None,
            right: None,
            walk: Timer::spent(WALK_TIME),
        })
    }

    /// A leak is whatever is alive and has no owner.
    fn leaked(&self) -> usize {
        let pens = [&self.left, &self.right];
        let owned = pens.iter().filter(|pen| pen.is_some()).count();
        self.counter.alive() - owned
    }

    /// One faded boar for each leak, in a zigzag down the third pen.
    fn draw_ghosts(&self, canvas: &mut Canvas) {
        for ghost in 0..self.leaked() {
            let (column, row) = (ghost % 2, ghost);
            let position = FIRST_GHOST + GHOST_STEP * vec2(column as f32, row as f32);
            canvas.draw_image_faded(self.stage.boar.frame(), position, 0.5);
        }
    }
}

impl Game for Farm {
    fn update(&mut self, ctx: &mut Context) {
        if ctx.input.was_pressed(Key::KeyN) {
            let name = NAMES[self.counter.made.get() % NAMES.len()];
            self.left = Some(Box::new(Tracked::new(name, &self.counter)));
            self.stage.announce("left = Some(Box::new(boar));", &[LEFT]);
        }
        if ctx.input.was_pressed(Key::KeyM) {
            self.right = self.left.take();
            self.stage.announce("right = left.take();", &[RIGHT]);
            self.walk.restart();
        }
        if ctx.input.was_pressed(Key::KeyD) {
            self.right = None;
            self.stage.announce("right = None;", &[RIGHT]);
        }
        if ctx.input.was_pressed(Key::KeyL) {
            if self.leaked() < MAX_LEAKS {
                std::mem::forget(self.right.take());
                self.stage.announce("mem::forget(right.take());", &[RIGHT]);
            } else {
                self.stage.refuse("No more leaks: they use real memory");
            }
        }
        self.walk.tick(ctx.dt);
        self.stage.update(ctx, &self.counter);
    }

    fn draw(&self, canvas: &mut Canvas) {
        let owners = ["left", "right", "no owner"];
        self.stage.draw(canvas, &self.counter, owners);
        if let Some(boar) = &self.left {
            self.stage.draw_boar(canvas, PENS[LEFT], boar);
        }
        if let Some(boar) = &self.right {
            let center = PENS[LEFT].lerp(PENS[RIGHT], self.walk.progress());
            self.stage.draw_boar(canvas, center, boar);
        }
        self.draw_ghosts(canvas);
        canvas.draw_controls("N: new boar · M: move it right · D: drop it · L: leak it");
    }

    fn watch(&self, watch: &mut Watch) {
        watch.add("made", self.counter.made.get());
        watch.add("dropped", self.counter.dropped.get());
        watch.add("leaked", self.leaked());
    }
}

fn main() -> ExitCode {
    shared::run(Config::new("Who owns what", 960, 540), Farm::new)
}
