//! Breakout. The rules are on the project's page in the book.

use std::process::ExitCode;

use shared::{Canvas, Color, Config, Context, Game, Result, Vec2, Watch, vec2};

const SCREEN: Vec2 = vec2(960.0, 600.0);

/// All that the game must remember goes in here.
struct Breakout {}

impl Breakout {
    fn new(_ctx: &mut Context) -> Result<Self> {
        Ok(Self {})
    }
}

impl Game for Breakout {
    fn update(&mut self, _ctx: &mut Context) {
        // Read the keys and move things here.
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(Color::INK);
    }

    fn watch(&self, _watch: &mut Watch) {
        // Report each stage's watch values here. The checks read them.
    }
}

fn main() -> ExitCode {
    let config = Config::new("Breakout", SCREEN.x as u32, SCREEN.y as u32);
    shared::run(config, Breakout::new)
}
