//! Tap Space as fast as you can. The five best rounds are still there tomorrow.

use std::cmp::Reverse;
use std::process::ExitCode;

use shared::{Canvas, Color, Config, Context, Game, Key, Result, TextStyle, Timer, Watch, vec2};

/// In seconds, from the first tap.
const ROUND_TIME: f32 = 2.0;
const TEXT: TextStyle = TextStyle::new(36.0, Color::CREAM).centered();

struct Tapper {
    taps: usize,
    round: Timer,
    best: Vec<usize>,
}

impl Tapper {
    fn new(ctx: &mut Context) -> Result<Self> {
        Ok(Self {
            taps: 0,
            round: Timer::repeating(ROUND_TIME),
            // On the first day there is no save, and the list starts empty.
            best: ctx.save.get("best").unwrap_or_default(),
        })
    }

    fn end_round(&mut self, ctx: &mut Context) {
        self.best.push(self.taps);
        self.best.sort_by_key(|&taps| Reverse(taps));
        self.best.truncate(5);
        ctx.save.set("best", &self.best);
        self.taps = 0;
    }
}

impl Game for Tapper {
    fn update(&mut self, ctx: &mut Context) {
        self.taps += ctx.input.presses(Key::Space);
        if self.taps > 0 && self.round.tick(ctx.dt) > 0 {
            self.end_round(ctx);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(Color::INK);
        let title = format!("Tap Space! {}", self.taps);
        canvas.draw_text(&title, vec2(320.0, 30.0), TEXT.colored(Color::YELLOW));
        for (row, taps) in self.best.iter().enumerate() {
            let place = vec2(320.0, 110.0 + 44.0 * row as f32);
            canvas.draw_text(&taps.to_string(), place, TEXT);
        }
    }

    fn watch(&self, watch: &mut Watch) {
        watch.add("taps", self.taps);
        watch.add("best", format!("{:?}", self.best));
    }
}

fn main() -> ExitCode {
    shared::run(Config::new("Tapper", 640, 360), Tapper::new)
}
