//! Catch: move the basket under the acorn. Each catch makes the next one faster.

use std::ops::Range;
use std::process::ExitCode;

use rand::RngExt;
use shared::{Canvas, Color, Config, Context, Game, Rect, Result, TextStyle, Vec2, Watch, vec2};

/// In pixels a second: at first, and more for each catch.
const FALL_SPEED: f32 = 200.0;
const SPEED_UP: f32 = 20.0;
/// The values of `x` at which an acorn may fall.
const COLUMNS: Range<f32> = 20.0..620.0;

struct Catch {
    basket: Rect,
    acorn: Vec2,
    score: u32,
}

impl Catch {
    fn new(_ctx: &mut Context) -> Result<Self> {
        Ok(Self {
            basket: Rect::new(0.0, 400.0, 120.0, 50.0),
            acorn: vec2(320.0, 0.0),
            score: 0,
        })
    }
}

impl Game for Catch {
    fn update(&mut self, ctx: &mut Context) {
        self.basket.position.x = ctx.input.mouse().x - self.basket.size.x / 2.0;
        self.acorn.y += (FALL_SPEED + SPEED_UP * self.score as f32) * ctx.dt;

        if self.acorn.y >= self.basket.top() {
            let caught = self.basket.contains(vec2(self.acorn.x, self.basket.top()));
            self.score = if caught { self.score + 1 } else { 0 };
            self.acorn = vec2(ctx.rng.random_range(COLUMNS), 0.0);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(Color::INK);
        canvas.fill_circle(self.acorn, 14.0, Color::YELLOW);
        canvas.fill_rounded_rect(self.basket, 12.0, Color::GREEN);
        let style = TextStyle::new(48.0, Color::CREAM);
        canvas.draw_text(&self.score.to_string(), vec2(20.0, 10.0), style);
    }

    fn watch(&self, watch: &mut Watch) {
        watch.add("score", self.score);
    }
}

fn main() -> ExitCode {
    shared::run(Config::new("Catch", 640, 480), Catch::new)
}
