//! The rules: steps, apples, and the end of a game.

use rand::RngExt;
use shared::{Context, Key, Rng, Timer, Watch};

use crate::body::Body;
use crate::cell::{Cell, Direction};

const KEYS: [(Key, Direction); 4] = [
    (Key::ArrowUp, Direction::Up),
    (Key::ArrowDown, Direction::Down),
    (Key::ArrowLeft, Direction::Left),
    (Key::ArrowRight, Direction::Right),
];
const FIRST_APPLES: [Cell; 5] = [
    Cell::new(9, 7),
    Cell::new(13, 7),
    Cell::new(14, 3),
    Cell::new(12, 3),
    Cell::new(8, 3),
];

#[derive(Clone, Copy, PartialEq)]
pub enum State {
    Waiting,
    Playing,
    Over,
}

#[derive(Clone, Copy)]
pub enum Event {
    Ate(Cell),
    Crashed(Cell),
}

pub struct Garden {
    pub state: State,
    pub body: Body,
    /// There is none when the snake fills the garden.
    pub apple: Option<Cell>,
    pub score: usize,
    pub best: usize,
    pub step_timer: Timer,
}

impl Garden {
    pub fn new() -> Self {
        Self {
            state: State::Waiting,
            body: Body::new(),
            apple: Some(FIRST_APPLES[0]),
            score: 0,
            best: 0,
            step_timer: Timer::repeating(step_time(0)),
        }
    }

    pub fn update(&mut self, ctx: &mut Context) -> Vec<Event> {
        let mut events = Vec::new();
        match self.state {
            State::Waiting if ctx.input.was_pressed(Key::Space) => self.state = State::Playing,
            State::Playing => self.play(ctx, &mut events),
            State::Over if ctx.input.was_pressed(Key::Enter) => {
                *self = Self {
                    best: self.best,
                    ..Self::new()
                };
            }
            State::Waiting | State::Over => {}
        }
        events
    }

    fn play(&mut self, ctx: &mut Context, events: &mut Vec<Event>) {
        for (key, direction) in KEYS {
            if ctx.input.was_pressed(key) {
                self.body.turn(direction);
            }
        }
        // A step is longer than any update, so the timer fires at most once.
        if self.step_timer.tick(ctx.dt) == 0 {
            return;
        }
        if self.body.is_blocked() {
            self.state = State::Over;
            events.push(Event::Crashed(self.body.head()));
        } else if self.apple == Some(self.body.ahead()) {
            self.eat(&mut ctx.rng);
            events.push(Event::Ate(self.body.head()));
        } else {
            self.body.crawl();
        }
    }

    fn eat(&mut self, rng: &mut Rng) {
        self.body.grow();
        self.score += 1;
        self.best = self.best.max(self.score);
        self.step_timer.set_period(step_time(self.score));
        self.apple = match FIRST_APPLES.get(self.score) {
            Some(&cell) if self.is_free(cell) => Some(cell),
            _ => self.random_free_cell(rng),
        };
    }

    fn is_free(&self, cell: Cell) -> bool {
        !cell.is_hedge() && !self.body.cells.contains(&cell)
    }

    fn random_free_cell(&self, rng: &mut Rng) -> Option<Cell> {
        let free: Vec<Cell> = Cell::all().filter(|&cell| self.is_free(cell)).collect();
        if free.is_empty() {
            return None;
        }
        Some(free[rng.random_range(0..free.len())])
    }

    pub fn watch(&self, watch: &mut Watch) {
        watch_cell(watch, "head", self.body.head());
        watch_cell(watch, "tail", self.body.tail());
        if let Some(apple) = self.apple {
            watch_cell(watch, "apple", apple);
        }
        watch.add("length", self.body.cells.len());
        watch.add("score", self.score);
        watch.add("best", self.best);
        watch.add("step_time", step_time(self.score));
        let state = match self.state {
            State::Waiting => "waiting",
            State::Playing => "playing",
            State::Over => "over",
        };
        watch.add("state", state);
    }
}

/// The seconds from one step to the next.
fn step_time(score: usize) -> f32 {
    match score {
        0..=2 => 0.2,
        3..=4 => 0.16,
        _ => 0.13,
    }
}

fn watch_cell(watch: &mut Watch, name: &str, cell: Cell) {
    watch.add(format!("{name}.x"), cell.x);
    watch.add(format!("{name}.y"), cell.y);
}
