//! A hero with many owners, and a boar that may never let go of its rider.
//! New: the counts inside an `Rc`, a cycle that leaks, and `Weak`.
//! Controls: W or S makes a pair, linked weakly or strongly. C clones. D drops.
//! Parent: 83_raii

mod ledger;
mod pair;
mod stage;

use std::process::ExitCode;
use std::rc::{Rc, Weak};

use assets::survivor::ART;
use shared::{Canvas, Color, Config, Context, Game, Image, Key, Result, Vec2, Watch, vec2};

use ledger::{Ledger, Tracked};
use pair::{Hero, Link};
use stage::{LABEL, PENS, Stage};

const HANDLES: usize = 0;
const HERO: usize = 1;
const BOAR: usize = 2;
/// The pens of the hero and the boar, who are dropped together.
const PAIR: &[usize] = &[HERO, BOAR];
const MAX_HANDLES: usize = 4;
/// These leaks are real, so they are rationed.
const MAX_LEAKS: usize = 12;

struct Farm {
    stage: Stage,
    ledger: Rc<Ledger>,
    hero_image: Image,
    orb: Image,
    handles: Vec<Rc<Tracked<Hero>>>,
    /// Lets us look at the newest hero without keeping it alive.
    spy: Weak<Tracked<Hero>>,
}

impl Farm {
    fn new(_ctx: &mut Context) -> Result<Self> {
        Ok(Self {
            stage: Stage::load()?,
            ledger: Rc::default(),
            hero_image: Image::load(&ART, "hero/1.png")?,
            orb: Image::load(&ART, "orb.png")?,
            handles: Vec::new(),
            spy: Weak::new(),
        })
    }

    fn start_pair(&mut self, strong: bool) {
        self.handles = vec![pair::saddle_up(strong, &self.ledger)];
        self.spy = Rc::downgrade(&self.handles[0]);
    }

    fn draw_pair(&self, canvas: &mut Canvas) {
        // Count first: the upgrade below is one more owner while it lasts.
        let (strong, weak) = (self.spy.strong_count(), self.spy.weak_count());
        let Some(hero) = self.spy.upgrade() else {
            return;
        };
        canvas.draw_image_centered(&self.hero_image, PENS[HERO]);
        let counts = format!("strong {strong} · weak {weak}");
        canvas.draw_text(&counts, PENS[HERO] + vec2(0.0, 70.0), LABEL);
        let counts = format!("strong {}", Rc::strong_count(&hero.mount));
        self.stage.draw_boar(canvas, PENS[BOAR], &counts);

        let (over, under) = (vec2(0.0, -20.0), vec2(0.0, 20.0));
        draw_pointer(canvas, PENS[HERO] + over, PENS[BOAR] + over, Color::YELLOW);
        if let Some(link) = &*hero.mount.rider.borrow()
            && link.follow().is_some()
        {
            let color = match link {
                Link::Strong(_) => Color::YELLOW,
                Link::Weak(_) => Color::BLUE,
            };
            draw_pointer(canvas, PENS[BOAR] + under, PENS[HERO] + under, color);
        }
    }
}

/// An arrow that stops short of the things at its ends.
fn draw_pointer(canvas: &mut Canvas, from: Vec2, to: Vec2, color: Color) {
    let way = (to - from).normalize();
    let tip = to - way * 60.0;
    canvas.draw_line(from + way * 55.0, tip, 4.0, color);
    for side in [way.perp(), -way.perp()] {
        canvas.draw_line(tip - way * 12.0 + side * 6.0, tip, 4.0, color);
    }
}

impl Game for Farm {
    fn update(&mut self, ctx: &mut Context) {
        if ctx.input.was_pressed(Key::KeyW) {
            self.start_pair(false);
            self.stage.announce("rider = Rc::downgrade(&hero);", PAIR);
        }
        if ctx.input.was_pressed(Key::KeyS) && self.ledger.alive() < MAX_LEAKS {
            self.start_pair(true);
            self.stage.announce("rider = Rc::clone(&hero);", PAIR);
        }
        if ctx.input.was_pressed(Key::KeyC) && (1..MAX_HANDLES).contains(&self.handles.len()) {
            self.handles.push(Rc::clone(&self.handles[0]));
            self.stage.announce("handles.push(Rc::clone(&hero));", PAIR);
        }
        if ctx.input.was_pressed(Key::KeyD) {
            self.handles.pop();
            self.stage.announce("handles.pop();", PAIR);
        }
        self.stage.update(ctx, &self.ledger);
    }

    fn draw(&self, canvas: &mut Canvas) {
        let leaked = self.handles.is_empty() && self.spy.strong_count() > 0;
        let hero = if leaked { "hero (leaked!)" } else { "hero" };
        self.stage
            .draw(canvas, &self.ledger, ["handles", hero, "boar"]);
        for index in 0..self.handles.len() {
            let center = PENS[HANDLES] + vec2(0.0, index as f32 * 52.0 - 60.0);
            canvas.draw_image_centered(&self.orb, center);
            draw_pointer(canvas, center, PENS[HERO], Color::YELLOW);
        }
        self.draw_pair(canvas);
        canvas.draw_controls("W: weak pair · S: strong pair · C: clone a handle · D: drop one");
    }

    fn watch(&self, watch: &mut Watch) {
        watch.add("alive", self.ledger.alive());
        watch.add("strong", self.spy.strong_count());
        watch.add("weak", self.spy.weak_count());
    }
}

fn main() -> ExitCode {
    shared::run(Config::new("Who owns what", 960, 540), Farm::new)
}
