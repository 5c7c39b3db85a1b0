//! Boars are made and dropped, and each is counted.
//! New: `Drop`, the clean-up that runs by itself when a value ends.
//! Controls: N makes a boar. D drops it.
//! Parent: none

mod counter;
mod stage;

use std::process::ExitCode;
use std::rc::Rc;

use shared::{Canvas, Config, Context, Game, Key, Result, Watch};

use counter::{Counter, Tracked};
use stage::{PEN, Stage};

const NAMES: [&str; 5] = ["Truffle", "Bristle", "Acorn", "Tusker", "Bramble"];

struct Farm {
    stage: Stage,
    counter: Rc<Counter>,
    pen: Option<Tracked<&'static str>>,
}

impl Farm {
    fn new(_ctx: &mut Context) -> Result<Self> {
        Ok(Self {
            stage: Stage::load()?,
            counter: Rc::default(),
            pen: None,
        })
    }
}

impl Game for Farm {
    fn update(&mut self, ctx: &mut Context) {
        if ctx.input.was_pressed(Key::KeyN) {
            let name = NAMES[self.counter.made.get() % NAMES.len()];
            self.pen = Some(Tracked::new(name, &self.counter));
        }
        if ctx.input.was_pressed(Key::KeyD) {
            self.pen = None;
        }
        self.stage.update(ctx, &self.counter);
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.stage.draw(canvas, &self.counter);
        if let Some(boar) = &self.pen {
            self.stage.draw_boar(canvas, PEN, boar.value);
        }
        canvas.draw_controls("N: new boar · D: drop it");
    }

    fn watch(&self, watch: &mut Watch) {
        watch.add("made", self.counter.made.get());
        watch.add("dropped", self.counter.dropped.get());
    }
}

fn main() -> ExitCode {
    shared::run(Config::new("Who owns what", 960, 540), Farm::new)
}
