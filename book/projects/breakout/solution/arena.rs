//! The rules: the paddle, lives, points and levels.

use shared::{Context, Input, Key, Rect, Vec2, Watch};

use crate::SCREEN;
use crate::ball::Ball;
use crate::levels::LEVELS;
use crate::wall::{Brick, Wall};

const PADDLE: Rect = Rect::new(420.0, 542.0, 120.0, 16.0);
/// In pixels a second.
const PADDLE_SPEED: f32 = 480.0;
const LIVES: u32 = 3;
const BRICK_POINTS: u32 = 10;
const LEVEL_KEYS: [Key; LEVELS.len()] = [Key::Digit1, Key::Digit2, Key::Digit3];

#[derive(Clone, Copy, PartialEq)]
pub enum State {
    Waiting,
    Playing,
    Over,
}

#[derive(Clone, Copy)]
pub enum Event {
    PaddleHit,
    BrickHit,
    Broke(Brick),
    Lost(Vec2),
    Cleared,
}

pub struct Arena {
    pub state: State,
    pub paddle: Rect,
    pub ball: Ball,
    pub wall: Wall,
    /// An index into `LEVELS`, so the first is 0.
    pub level: usize,
    pub lives: u32,
    pub score: u32,
}

impl Arena {
    pub fn new() -> Self {
        Self {
            state: State::Waiting,
            paddle: PADDLE,
            ball: Ball::resting_on(PADDLE),
            wall: Wall::new(0),
            level: 0,
            lives: LIVES,
            score: 0,
        }
    }

    pub fn update(&mut self, ctx: &Context) -> Vec<Event> {
        let mut events = Vec::new();
        self.move_paddle(ctx);
        match self.state {
            State::Waiting => self.wait(&ctx.input),
            State::Playing => self.play(ctx.dt, &mut events),
            State::Over if ctx.input.was_pressed(Key::Enter) => *self = Self::new(),
            State::Over => {}
        }
        events
    }

    fn move_paddle(&mut self, ctx: &Context) {
        let mut x = self.paddle.left();
        if ctx.input.is_down(Key::ArrowLeft) {
            x -= PADDLE_SPEED * ctx.dt;
        }
        if ctx.input.is_down(Key::ArrowRight) {
            x += PADDLE_SPEED * ctx.dt;
        }
        self.paddle.position.x = x.clamp(0.0, SCREEN.x - self.paddle.size.x);
    }

    fn wait(&mut self, input: &Input) {
        self.ball = Ball::resting_on(self.paddle);
        if let Some(level) = LEVEL_KEYS.iter().position(|&key| input.was_pressed(key)) {
            self.start_level(level);
        }
        if input.was_pressed(Key::Space) {
            self.ball.leave(self.paddle);
            self.state = State::Playing;
        }
    }

    fn play(&mut self, dt: f32, events: &mut Vec<Event>) {
        let before = self.ball.rect();
        self.ball.fly(dt);
        if self.ball.lands_on(self.paddle) {
            self.ball.leave(self.paddle);
            events.push(Event::PaddleHit);
        }
        if let Some(index) = self.wall.find(self.ball.rect()) {
            self.ball.bounce_off(self.wall.bricks[index].rect, before);
            events.push(Event::BrickHit);
            for brick in self.wall.hit(index) {
                self.score += BRICK_POINTS;
                events.push(Event::Broke(brick));
            }
        }
        if self.wall.bricks.is_empty() {
            self.start_level((self.level + 1) % LEVELS.len());
            events.push(Event::Cleared);
        } else if self.ball.center.y > SCREEN.y {
            self.lives -= 1;
            self.state = if self.lives == 0 {
                State::Over
            } else {
                State::Waiting
            };
            events.push(Event::Lost(self.ball.center));
        }
    }

    fn start_level(&mut self, level: usize) {
        self.level = level;
        self.wall = Wall::new(level);
        self.state = State::Waiting;
    }

    pub fn watch(&self, watch: &mut Watch) {
        watch.add_point("paddle", self.paddle.center());
        watch.add_point("ball", self.ball.center);
        watch.add_point("velocity", self.ball.velocity);
        watch.add("bricks", self.wall.bricks.len());
        watch.add("score", self.score);
        watch.add("lives", self.lives);
        watch.add("level", self.level + 1);
        let state = match self.state {
            State::Waiting => "waiting",
            State::Playing => "playing",
            State::Over => "over",
        };
        watch.add("state", state);
    }
}
