//! The rules: what happens when the hero meets something.

use shared::{Camera, Context, Key, Rect, Vec2, Watch, vec2};

use crate::SCREEN;
use crate::hero::Hero;
use crate::level::{COINS, FLAG, SLIMES, WIDTH};
use crate::slime::Slime;

const COIN_SIZE: Vec2 = vec2(24.0, 24.0);
/// A hero whose feet are lower than this has fallen out of the level.
const BOTTOM: f32 = 640.0;

#[derive(Clone, Copy, PartialEq)]
pub enum State {
    Playing,
    Won,
}

/// Each event holds the place where it happened.
#[derive(Clone, Copy)]
pub enum Event {
    Jumped(Vec2),
    Landed(Vec2),
    Collected(Vec2),
    Stomped(Vec2),
    Died(Vec2),
    Won(Vec2),
}

pub struct World {
    pub state: State,
    pub hero: Hero,
    /// The centres of the coins that are still there.
    pub coins: Vec<Vec2>,
    pub slimes: Vec<Slime>,
    pub deaths: u32,
    pub time: f32,
}

impl World {
    pub fn new() -> Self {
        Self {
            state: State::Playing,
            hero: Hero::new(),
            coins: COINS.to_vec(),
            slimes: SLIMES.to_vec(),
            deaths: 0,
            time: 0.0,
        }
    }

    pub fn collected(&self) -> usize {
        COINS.len() - self.coins.len()
    }

    pub fn camera(&self) -> Camera {
        let x = (self.hero.feet.x - SCREEN.x / 2.0).clamp(0.0, WIDTH - SCREEN.x);
        Camera::at(vec2(x, 0.0))
    }

    pub fn update(&mut self, ctx: &Context) -> Vec<Event> {
        let mut events = Vec::new();
        match self.state {
            State::Playing => self.play(ctx, &mut events),
            State::Won if ctx.input.was_pressed(Key::Enter) => *self = Self::new(),
            State::Won => {}
        }
        events
    }

    fn play(&mut self, ctx: &Context, events: &mut Vec<Event>) {
        self.time += ctx.dt;
        self.hero.update(ctx, events);
        for slime in &mut self.slimes {
            slime.update(ctx.dt);
        }
        self.collect_coin(events);
        self.meet_slime(events);
        if self.hero.feet.y > BOTTOM {
            self.die(events);
        }
        if self.hero.rect().overlaps(FLAG) {
            self.state = State::Won;
            events.push(Event::Won(FLAG.position));
        }
    }

    fn collect_coin(&mut self, events: &mut Vec<Event>) {
        let hero = self.hero.rect();
        let touches = |&coin: &Vec2| Rect::centered(coin, COIN_SIZE).overlaps(hero);
        if let Some(index) = self.coins.iter().position(touches) {
            let coin = self.coins.remove(index);
            events.push(Event::Collected(coin));
        }
    }

    fn meet_slime(&mut self, events: &mut Vec<Event>) {
        let hero = self.hero.rect();
        let Some(index) = self
            .slimes
            .iter()
            .position(|slime| slime.rect().overlaps(hero))
        else {
            return;
        };
        if self.hero.is_falling() {
            let slime = self.slimes.remove(index);
            self.hero.bounce();
            events.push(Event::Stomped(slime.feet));
        } else {
            self.die(events);
        }
    }

    fn die(&mut self, events: &mut Vec<Event>) {
        self.deaths += 1;
        self.hero = Hero::new();
        events.push(Event::Died(self.hero.feet));
    }

    pub fn watch(&self, watch: &mut Watch) {
        watch.add_point("feet", self.hero.feet);
        watch.add_point("velocity", self.hero.velocity);
        watch.add("grounded", self.hero.grounded);
        watch.add("camera.x", self.camera().position().x);
        watch.add("deaths", self.deaths);
        watch.add("coins", self.collected());
        watch.add("slimes", self.slimes.len());
        if let Some(slime) = self.slimes.first() {
            watch.add_point("slime", slime.feet);
        }
        watch.add("time", self.time);
        let state = match self.state {
            State::Playing => "playing",
            State::Won => "won",
        };
        watch.add("state", state);
    }
}
