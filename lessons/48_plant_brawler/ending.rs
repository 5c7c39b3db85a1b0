//! Who won, and the banner that says so.

use shared::{Canvas, Color, Context, TextStyle, Timer, Vec2, vec2};

use crate::SCREEN;
use crate::art::Art;
use crate::sounds::Sounds;

const SLIDE_TIME: f32 = 0.5;
const HOLD_TIME: f32 = 2.5;
const BANNER_Y: f32 = 120.0;
const TEXT_OFFSET: Vec2 = vec2(0.0, -52.0);
const TEXT: TextStyle = TextStyle::new(76.0, Color::CREAM)
    .centered()
    .outlined(Color::INK);

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Winner {
    P1,
    P2,
    Draw,
}

impl Winner {
    /// The result, given who is out. There is none while both stand.
    pub fn decide(out: [bool; 2]) -> Option<Self> {
        match out {
            [false, false] => None,
            [false, true] => Some(Self::P1),
            [true, false] => Some(Self::P2),
            [true, true] => Some(Self::Draw),
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::P1 => "p1",
            Self::P2 => "p2",
            Self::Draw => "draw",
        }
    }
}

pub struct Ending {
    pub winner: Winner,
    slide_in: Timer,
    hold: Timer,
    slide_out: Timer,
}

impl Ending {
    pub fn begin(winner: Winner, ctx: &mut Context, sounds: &Sounds) -> Self {
        ctx.audio.stop_music();
        sounds.knock_out.play(ctx);
        Self {
            winner,
            slide_in: Timer::once(SLIDE_TIME),
            hold: Timer::once(HOLD_TIME),
            slide_out: Timer::once(SLIDE_TIME),
        }
    }

    /// Each timer waits for the one before it.
    pub fn update(&mut self, ctx: &mut Context, sounds: &Sounds) {
        if self.hold.is_finished() {
            self.slide_out.tick(ctx.dt);
        } else if self.slide_in.is_finished() {
            self.hold.tick(ctx.dt);
        } else if self.slide_in.tick(ctx.dt) > 0 {
            sounds.win.play(ctx);
        }
    }

    pub fn is_finished(&self) -> bool {
        self.slide_out.is_finished()
    }

    pub fn draw(&self, canvas: &mut Canvas, art: &Art) {
        // From −1 through 0 to 1. Cubing it makes the banner slow near the middle.
        let slide = self.slide_in.progress() - 1.0 + self.slide_out.progress();
        let center = vec2(SCREEN.x * (0.5 + slide * slide * slide), BANNER_Y);
        let text = match self.winner {
            Winner::P1 => "1P wins!",
            Winner::P2 => "2P wins!",
            Winner::Draw => "A draw!",
        };
        canvas.draw_image_centered(&art.banner, center);
        canvas.draw_text(text, center + TEXT_OFFSET, TEXT);
    }
}
