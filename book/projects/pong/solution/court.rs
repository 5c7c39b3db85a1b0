//! The rules of a match.

use shared::{Context, Key, Vec2, Watch};

use crate::SCREEN;
use crate::ball::Ball;
use crate::paddle::Paddle;

/// From a side of the window to the middle of its paddle.
const PADDLE_MARGIN: f32 = 40.0;
const WINNING_SCORE: u32 = 5;

#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    Left,
    Right,
}

impl Side {
    pub fn other(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    pub fn direction(self) -> f32 {
        match self {
            Self::Left => -1.0,
            Self::Right => 1.0,
        }
    }
}

#[derive(Clone, Copy)]
pub enum State {
    Waiting { receiver: Side },
    Playing,
    Over { winner: Side },
}

#[derive(Clone, Copy)]
pub enum Event {
    Hit { by: Side, at: Vec2 },
    Point { to: Side, at: Vec2 },
}

pub struct Court {
    pub state: State,
    pub ball: Ball,
    pub left: Paddle,
    pub right: Paddle,
    pub left_score: u32,
    pub right_score: u32,
    /// Whether the computer has the right paddle.
    pub computer: bool,
}

impl Court {
    pub fn new() -> Self {
        Self {
            state: State::Waiting {
                receiver: Side::Left,
            },
            ball: Ball::new(),
            left: Paddle::new(PADDLE_MARGIN),
            right: Paddle::new(SCREEN.x - PADDLE_MARGIN),
            left_score: 0,
            right_score: 0,
            computer: true,
        }
    }

    pub fn update(&mut self, ctx: &Context) -> Vec<Event> {
        let mut events = Vec::new();
        self.move_paddles(ctx);
        match self.state {
            State::Waiting { receiver } if ctx.input.was_pressed(Key::Space) => {
                self.ball.serve(receiver);
                self.state = State::Playing;
            }
            State::Playing => self.play(ctx.dt, &mut events),
            State::Over { .. } if ctx.input.was_pressed(Key::Enter) => *self = Self::new(),
            State::Waiting { .. } | State::Over { .. } => {}
        }
        events
    }

    fn move_paddles(&mut self, ctx: &Context) {
        self.left.steer(ctx, Key::KeyW, Key::KeyS);
        if ctx.input.is_down(Key::ArrowUp) || ctx.input.is_down(Key::ArrowDown) {
            self.computer = false;
        }
        if !self.computer {
            self.right.steer(ctx, Key::ArrowUp, Key::ArrowDown);
        } else if self.ball.heading() == Side::Right {
            self.right.follow(self.ball.center.y, ctx.dt);
        } else {
            self.right.follow(SCREEN.y / 2.0, ctx.dt);
        }
    }

    fn play(&mut self, dt: f32, events: &mut Vec<Event>) {
        self.ball.fly(dt);
        let at = self.ball.center;
        // Only the paddle ahead can hit, so no paddle hits twice in a row.
        let side = self.ball.heading();
        let paddle = match side {
            Side::Left => &self.left,
            Side::Right => &self.right,
        };
        if self.ball.touches(paddle) {
            self.ball.bounce_off(paddle);
            events.push(Event::Hit { by: side, at });
        } else if self.ball.is_out() {
            let to = side.other();
            self.give_point(to);
            events.push(Event::Point { to, at });
        }
    }

    fn give_point(&mut self, side: Side) {
        let score = match side {
            Side::Left => &mut self.left_score,
            Side::Right => &mut self.right_score,
        };
        *score += 1;
        self.state = if *score == WINNING_SCORE {
            State::Over { winner: side }
        } else {
            State::Waiting {
                receiver: side.other(),
            }
        };
        self.ball = Ball::new();
    }

    pub fn watch(&self, watch: &mut Watch) {
        watch.add_point("left", self.left.center);
        watch.add_point("right", self.right.center);
        watch.add_point("ball", self.ball.center);
        watch.add_point("velocity", self.ball.velocity);
        watch.add("left_score", self.left_score);
        watch.add("right_score", self.right_score);
        let state = match self.state {
            State::Waiting { .. } => "waiting",
            State::Playing => "playing",
            State::Over { .. } => "over",
        };
        watch.add("state", state);
    }
}
