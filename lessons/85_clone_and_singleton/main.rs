//! One boar, a second name for it, and a real copy. Which of them feel a hit?
//! New: shallow and deep copies, and a singleton.
//! Controls: S shares the boar. C copies it. H hits it. N replaces it.
//! Parent: 84_rc_and_weak

mod ledger;
mod palette;
mod stage;

use std::cell::Cell;
use std::process::ExitCode;
use std::rc::Rc;

use assets::survivor::SOUNDS;
use shared::{Canvas, Color, Config, Context, Game, Key, Result, Sound, Timer, Vec2, Watch, vec2};

use ledger::{Ledger, Tracked};
use palette::{FULL_HEALTH, Palette};
use stage::{PENS, Stage};

const ORIGINAL: usize = 0;
const SHALLOW: usize = 1;
const DEEP: usize = 2;

#[derive(Clone)]
struct Boar {
    hp: Cell<usize>,
}

fn new_boar(ledger: &Rc<Ledger>) -> Rc<Tracked<Boar>> {
    let hp = Cell::new(FULL_HEALTH);
    Rc::new(Tracked::new(Boar { hp }, ledger))
}

struct Farm {
    stage: Stage,
    ledger: Rc<Ledger>,
    original: Rc<Tracked<Boar>>,
    shallow: Option<Rc<Tracked<Boar>>>,
    deep: Option<Rc<Tracked<Boar>>>,
    /// Only for show: a deep copy walks out of the original.
    trot: Timer,
    hurt_sound: Sound,
}

impl Farm {
    fn new(_ctx: &mut Context) -> Result<Self> {
        let ledger = Rc::default();
        Ok(Self {
            stage: Stage::load()?,
            original: new_boar(&ledger),
            ledger,
            shallow: None,
            deep: None,
            trot: Timer::spent(0.8),
            hurt_sound: Sound::load(&SOUNDS, "hurt.wav")?,
        })
    }

    fn pens(&self) -> [(&str, Option<&Rc<Tracked<Boar>>>); 3] {
        [
            ("original", Some(&self.original)),
            ("shallow", self.shallow.as_ref()),
            ("deep", self.deep.as_ref()),
        ]
    }
}

fn draw_health(canvas: &mut Canvas, center: Vec2, hp: usize) {
    for pip in 0..FULL_HEALTH {
        let place = center + vec2(pip as f32 * 28.0 - 56.0, -66.0);
        canvas.fill_circle(place, 12.0, Color::INK);
        if pip < hp {
            canvas.fill_circle(place, 9.0, Palette::get().shade(hp));
        }
    }
}

impl Game for Farm {
    fn update(&mut self, ctx: &mut Context) {
        if ctx.input.was_pressed(Key::KeyS) {
            self.shallow = Some(Rc::clone(&self.original));
            self.stage
                .announce("shallow = Rc::clone(&original);", &[SHALLOW]);
        }
        if ctx.input.was_pressed(Key::KeyC) {
            self.deep = Some(Rc::new(Tracked::clone(&self.original)));
            self.stage
                .announce("deep = Rc::new(Tracked::clone(&original));", &[DEEP]);
            self.trot.restart();
        }
        if ctx.input.was_pressed(Key::KeyH) {
            self.original.hp.update(|hp| hp.saturating_sub(1));
            ctx.audio.play(&self.hurt_sound);
            self.stage.announce("The original takes a hit", &[ORIGINAL]);
        }
        if ctx.input.was_pressed(Key::KeyN) {
            self.original = new_boar(&self.ledger);
            self.stage.announce("original = new_boar();", &[ORIGINAL]);
        }
        self.trot.tick(ctx.dt);
        self.stage.update(ctx, &self.ledger);
    }

    fn draw(&self, canvas: &mut Canvas) {
        let names = self.pens().map(|(name, _)| name);
        self.stage.draw(canvas, &self.ledger, names);
        let copy = PENS[ORIGINAL].lerp(PENS[DEEP], self.trot.progress());
        let places = [PENS[ORIGINAL], PENS[SHALLOW], copy];
        for ((_, boar), center) in self.pens().into_iter().zip(places) {
            if let Some(boar) = boar {
                let owners = format!("owners: {}", Rc::strong_count(boar));
                self.stage.draw_boar(canvas, center, &owners);
                draw_health(canvas, center, boar.hp.get());
            }
        }
        // A tether joins two pens that hold the very same boar.
        if let Some(shallow) = &self.shallow
            && Rc::ptr_eq(shallow, &self.original)
        {
            let gap = vec2(55.0, 0.0);
            let (from, to) = (PENS[ORIGINAL] + gap, PENS[SHALLOW] - gap);
            canvas.draw_line(from, to, 4.0, Color::YELLOW);
        }
        canvas.draw_controls(
            "S: shallow copy · C: deep copy · H: hit the original · N: new original",
        );
    }

    fn watch(&self, watch: &mut Watch) {
        watch.add("alive", self.ledger.alive());
        for (name, boar) in self.pens() {
            if let Some(boar) = boar {
                watch.add(format!("{name}.hp"), boar.hp.get());
            }
        }
    }
}

fn main() -> ExitCode {
    shared::run(Config::new("Who owns what", 960, 540), Farm::new)
}
