//! Boars are made and dropped, and a ledger counts them.
//! New: `Drop`, the clean-up that runs by itself when a value ends.
//! Controls: N makes a boar. D drops it.
//! Parent: none

mod ledger;
mod stage;

use std::process::ExitCode;
use std::rc::Rc;

use shared::{Canvas, Config, Context, Game, Key, Result, Watch};

use ledger::{Ledger, Tracked};
use stage::{PEN, Stage};

const NAMES: [&str; 5] = ["Truffle", "Bristle", "Acorn", "Tusker", "Bramble"];

struct Farm {
    stage: Stage,
    ledger: Rc<Ledger>,
    pen: Option<Tracked<&'static str>>,
}

impl Farm {
    fn new(_ctx: &mut Context) -> Result<Self> {
        Ok(Self {
            stage: Stage::load()?,
            ledger: Rc::default(),
            pen: None,
        })
    }
}

impl Game for Farm {
    fn update(&mut self, ctx: &mut Context) {
        if ctx.input.was_pressed(Key::KeyN) {
            let name = NAMES[self.ledger.made.get() % NAMES.len()];
            self.pen = Some(Tracked::new(name, &self.ledger));
        }
        if ctx.input.was_pressed(Key::KeyD) {
            self.pen = None;
        }
        self.stage.update(ctx, &self.ledger);
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.stage.draw(canvas, &self.ledger);
        if let Some(boar) = &self.pen {
            self.stage.draw_boar(canvas, PEN, boar.value);
        }
        canvas.draw_controls("N: new boar · D: drop it");
    }

    fn watch(&self, watch: &mut Watch) {
        watch.add("made", self.ledger.made.get());
        watch.add("dropped", self.ledger.dropped.get());
    }
}

fn main() -> ExitCode {
    shared::run(Config::new("Who owns what", 960, 540), Farm::new)
}
