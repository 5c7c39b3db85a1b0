//! A hero with many owners, and a boar that may never let go of its rider.
//! New: the counts inside an `Rc`, a cycle that leaks, and `Weak`.
//! Controls: W or S makes a pair, linked weakly or strongly. C clones. D drops.
//! Parent: 83_raii

mod counter;
mod pair;
mod stage;

use std::process::ExitCode;
use std::rc::{Rc, Weak};

use assets::survivor::ART;
use shared::{Canvas, Color, Config, Context, Game, Image, Key, Result, Vec2, Watch, vec2};

use counter::{Counter, Tracked};
use pair::{Hero, Link, Strength};
use stage::{LABEL, PENS, Stage, TO_LABEL};

const HANDLES: usize = 0;
const HERO: usize = 1;
const BOAR: usize = 2;
/// The pens of the hero and the boar, who are dropped together.
const PAIR: &[usize] = &[HERO, BOAR];
const MAX_HANDLES: usize = 4;
/// These leaks are real, so there is a limit.
const MAX_ALIVE: usize = 12;
/// From the centre of the pen to the first handle, and from each to the next.
const TO_FIRST_HANDLE: Vec2 = vec2(0.0, -60.0);
const HANDLE_STEP: Vec2 = vec2(0.0, 52.0);

struct Farm {
    stage: Stage,
    counter: Rc<Counter>,
    hero_image: Image,
    orb: Image,
    handles: Vec<Rc<Tracked<Hero>>>,
    /// Lets us look at the newest hero without keeping it alive.
    newest_hero: Weak<Tracked<Hero>>,
}

impl Farm {
    fn new(_ctx: &mut Context) -> Result<Self> {
        Ok(Self {
            stage: Stage::load()?,
            counter: Rc::default(),
            hero_image: Image::load(&ART, "hero/1.png")?,
            orb: Image::load(&ART, "orb.png")?,
            handles: Vec::new(),
            newest_hero: Weak::new(),
        })
    }

    fn start_pair(&mut self, strength: Strength) {
        self.handles = vec![pair::make_pair(strength, &self.counter)];
        self.newest_hero = Rc::downgrade(&self.handles[0]);
    }

    fn clone_handle(&mut self) {
        if self.handles.is_empty() {
            self.stage
                .refuse("There is no handle to clone: press W or S");
        } else if self.handles.len() == MAX_HANDLES {
            self.stage
                .refuse("The pen is full: press D to drop a handle");
        } else {
            self.handles.push(Rc::clone(&self.handles[0]));
            self.stage.announce("handles.push(Rc::clone(&hero));", PAIR);
        }
    }

    fn draw_pair(&self, canvas: &mut Canvas) {
        // Count first: the upgrade below is one more owner while it lasts.
        let (strong, weak) = (
            self.newest_hero.strong_count(),
            self.newest_hero.weak_count(),
        );
        let Some(hero) = self.newest_hero.upgrade() else {
            return;
        };
        canvas.draw_image_centered(&self.hero_image, PENS[HERO]);
        let counts = format!("strong {strong} · weak {weak}");
        canvas.draw_text(&counts, PENS[HERO] + TO_LABEL, LABEL);
        let counts = format!("strong {}", Rc::strong_count(&hero.boar));
        self.stage.draw_boar(canvas, PENS[BOAR], &counts);

        let (over, under) = (vec2(0.0, -20.0), vec2(0.0, 20.0));
        draw_arrow(canvas, PENS[HERO] + over, PENS[BOAR] + over, Color::YELLOW);
        if let Some(link) = &*hero.boar.rider.borrow()
            && link.follow().is_some()
        {
            let color = match link {
                Link::Strong(_) => Color::YELLOW,
                Link::Weak(_) => Color::BLUE,
            };
            draw_arrow(canvas, PENS[BOAR] + under, PENS[HERO] + under, color);
        }
    }
}

/// An arrow that stops short of the things at its ends.
fn draw_arrow(canvas: &mut Canvas, from: Vec2, to: Vec2, color: Color) {
    let direction = (to - from).normalize();
    let (tail, tip) = (from + direction * 55.0, to - direction * 60.0);
    canvas.draw_line(tail, tip, 4.0, color);
    let (head_length, head_spread) = (12.0, 6.0);
    for side in [direction.perp(), -direction.perp()] {
        canvas.draw_line(
            tip - direction * head_length + side * head_spread,
            tip,
            4.0,
            color,
        );
    }
}

impl Game for Farm {
    fn update(&mut self, ctx: &mut Context) {
        if ctx.input.was_pressed(Key::KeyW) {
            self.start_pair(Strength::Weak);
            self.stage.announce("rider = Rc::downgrade(&hero);", PAIR);
        }
        if ctx.input.was_pressed(Key::KeyS) {
            if self.counter.alive() < MAX_ALIVE {
                self.start_pair(Strength::Strong);
                self.stage.announce("rider = Rc::clone(&hero);", PAIR);
            } else {
                self.stage
                    .refuse("No more strong pairs: their leaks use real memory");
            }
        }
        if ctx.input.was_pressed(Key::KeyC) {
            self.clone_handle();
        }
        if ctx.input.was_pressed(Key::KeyD) {
            self.handles.pop();
            self.stage.announce("handles.pop();", PAIR);
        }
        self.stage.update(ctx, &self.counter);
    }

    fn draw(&self, canvas: &mut Canvas) {
        let leaked = self.handles.is_empty() && self.newest_hero.strong_count() > 0;
        let hero = if leaked { "hero (leaked!)" } else { "hero" };
        self.stage
            .draw(canvas, &self.counter, ["handles", hero, "boar"]);
        for index in 0..self.handles.len() {
            let center = PENS[HANDLES] + TO_FIRST_HANDLE + HANDLE_STEP * index as f32;
            canvas.draw_image_centered(&self.orb, center);
            draw_arrow(canvas, center, PENS[HERO], Color::YELLOW);
        }
        self.draw_pair(canvas);
        canvas.draw_controls("W: weak pair · S: strong pair · C: clone a handle · D: drop one");
    }

    fn watch(&self, watch: &mut Watch) {
        watch.add("alive", self.counter.alive());
        watch.add("strong", self.newest_hero.strong_count());
        watch.add("weak", self.newest_hero.weak_count());
    }
}

fn main() -> ExitCode {
    shared::run(Config::new("Who owns what", 960, 540), Farm::new)
}
