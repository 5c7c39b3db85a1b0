//! Catch: move the basket under the pea. Each catch makes the next one faster.

use std::ops::Range;
use std::process::ExitCode;

use rand::RngExt;
use shared::{Canvas, Color, Config, Context, Folder, Game, Image, Rect, Result};
use shared::{TextStyle, Vec2, Watch, embed, vec2};

/// Every file in the folder `assets`, built into the program.
static ASSETS: Folder = embed!("$CARGO_MANIFEST_DIR/assets");

/// In pixels a second: at first, and more for each catch.
const FALL_SPEED: f32 = 200.0;
const SPEED_UP: f32 = 20.0;
/// The values of `x` at which a pea may fall.
const COLUMNS: Range<f32> = 20.0..620.0;

struct Catch {
    basket: Rect,
    pea: Vec2,
    pea_image: Image,
    score: u32,
}

impl Catch {
    fn new(_ctx: &mut Context) -> Result<Self> {
        Ok(Self {
            basket: Rect::new(0.0, 400.0, 120.0, 50.0),
            pea: vec2(320.0, 0.0),
            pea_image: Image::load(&ASSETS, "pea.png")?,
            score: 0,
        })
    }
}

impl Game for Catch {
    fn update(&mut self, ctx: &mut Context) {
        self.basket.position.x = ctx.input.mouse().x - self.basket.size.x / 2.0;
        self.pea.y += (FALL_SPEED + SPEED_UP * self.score as f32) * ctx.dt;

        if self.pea.y >= self.basket.top() {
            let caught = self.basket.contains(vec2(self.pea.x, self.basket.top()));
            self.score = if caught { self.score + 1 } else { 0 };
            self.pea = vec2(ctx.rng.random_range(COLUMNS), 0.0);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(Color::INK);
        canvas.draw_image_centered(&self.pea_image, self.pea);
        canvas.fill_rounded_rect(self.basket, 12.0, Color::YELLOW);
        let style = TextStyle::new(48.0, Color::CREAM);
        canvas.draw_text(&self.score.to_string(), vec2(20.0, 10.0), style);
    }

    fn watch(&self, watch: &mut Watch) {
        watch.add("score", self.score);
        watch.add("pea.y", self.pea.y);
    }
}

fn main() -> ExitCode {
    shared::run(Config::new("Catch", 640, 480), Catch::new)
}
