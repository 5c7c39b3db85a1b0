//! One boar, a second name for it, and a real copy. Which of them feel a hit?
//! New: shallow and deep copies, and a singleton.
//! Controls: S shares the boar. C copies it. H hits it. N replaces it.
//! Parent: 84_rc_and_weak

mod counter;
mod palette;
mod stage;

use std::cell::Cell;
use std::process::ExitCode;
use std::rc::Rc;

use assets::survivor::SOUNDS;
use shared::{Canvas, Color, Config, Context, Game, Key, Result, Sound, Timer, Vec2, Watch, vec2};

use counter::{Counter, Tracked};
use palette::{FULL_HEALTH, Palette};
use stage::{PENS, Stage};

const ORIGINAL: usize = 0;
const SHALLOW: usize = 1;
const DEEP: usize = 2;
const WALK_TIME: f32 = 0.8;
/// From a boar to the first dot of its health bar, and from each dot to the next.
const TO_FIRST_DOT: Vec2 = vec2(-56.0, -66.0);
const DOT_STEP: Vec2 = vec2(28.0, 0.0);

#[derive(Clone)]
struct Boar {
    hp: Cell<usize>,
}

fn new_boar(counter: &Rc<Counter>) -> Rc<Tracked<Boar>> {
    let hp = Cell::new(FULL_HEALTH);
    Rc::new(Tracked::new(Boar { hp }, counter))
}

/// One of the farm's three variables, as the screen shows it.
struct Pen<'a> {
    name: &'static str,
    boar: Option<&'a Rc<Tracked<Boar>>>,
    boar_center: Vec2,
}

struct Farm {
    stage: Stage,
    counter: Rc<Counter>,
    original: Rc<Tracked<Boar>>,
    shallow: Option<Rc<Tracked<Boar>>>,
    deep: Option<Rc<Tracked<Boar>>>,
    /// Only for show: a deep copy walks out of the original.
    walk: Timer,
    hurt_sound: Sound,
}

impl Farm {
    fn new(_ctx: &mut Context) -> Result<Self> {
        let counter = Rc::default();
        Ok(Self {
            stage: Stage::load()?,
            original: new_boar(&counter),
            counter,
            shallow: None,
            deep: None,
            walk: Timer::spent(WALK_TIME),
            hurt_sound: Sound::load(&SOUNDS, "hurt.wav")?,
        })
    }

    fn pens(&self) -> [Pen<'_>; 3] {
        [
            Pen {
                name: "original",
                boar: Some(&self.original),
                boar_center: PENS[ORIGINAL],
            },
            Pen {
                name: "shallow",
                boar: self.shallow.as_ref(),
                boar_center: PENS[SHALLOW],
            },
            Pen {
                name: "deep",
                boar: self.deep.as_ref(),
                boar_center: PENS[ORIGINAL].lerp(PENS[DEEP], self.walk.progress()),
            },
        ]
    }
}

fn draw_health(canvas: &mut Canvas, center: Vec2, hp: usize) {
    for dot in 0..FULL_HEALTH {
        let place = center + TO_FIRST_DOT + DOT_STEP * dot as f32;
        canvas.fill_circle(place, 12.0, Color::INK);
        if dot < hp {
            canvas.fill_circle(place, 9.0, Palette::get().color(hp));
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
            self.walk.restart();
        }
        if ctx.input.was_pressed(Key::KeyH) {
            ctx.audio.play(&self.hurt_sound);
            if self.original.hp.get() > 0 {
                self.original.hp.update(|hp| hp - 1);
                self.stage.announce("The original takes a hit", &[ORIGINAL]);
            } else {
                self.stage.refuse("It has no health left: press N");
            }
        }
        if ctx.input.was_pressed(Key::KeyN) {
            self.original = new_boar(&self.counter);
            self.stage.announce("original = new_boar();", &[ORIGINAL]);
        }
        self.walk.tick(ctx.dt);
        self.stage.update(ctx, &self.counter);
    }

    fn draw(&self, canvas: &mut Canvas) {
        let names = self.pens().map(|pen| pen.name);
        self.stage.draw(canvas, &self.counter, names);
        for pen in self.pens() {
            if let Some(boar) = pen.boar {
                let owners = format!("owners: {}", Rc::strong_count(boar));
                self.stage.draw_boar(canvas, pen.boar_center, &owners);
                draw_health(canvas, pen.boar_center, boar.hp.get());
            }
        }
        // A line joins two pens that hold the very same boar.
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
        watch.add("alive", self.counter.alive());
        for pen in self.pens() {
            if let Some(boar) = pen.boar {
                watch.add(format!("{}.hp", pen.name), boar.hp.get());
            }
        }
    }
}

fn main() -> ExitCode {
    shared::run(Config::new("Who owns what", 960, 540), Farm::new)
}
