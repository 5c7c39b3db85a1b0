//! One picture of a boar, drawn three ways. Only the last is right.
//! New: loading a picture, copying its rows, and the blend formula.
//! Controls: a fourth boar follows the mouse. Space changes how it is drawn.
//! Parent: none

mod sprite;

use std::process::ExitCode;

use assets::survivor::ART;
use shared::{Canvas, Color, Config, Context, Game, Key, Result, TextStyle, Vec2, Watch, vec2};

use sprite::{Method, Sprite};

const LABEL: TextStyle = TextStyle::new(28.0, Color::CREAM)
    .centered()
    .outlined(Color::INK);

struct Meadow {
    grass: Sprite,
    boar: Sprite,
    mouse: Vec2,
    method: Method,
}

impl Meadow {
    fn new(ctx: &mut Context) -> Result<Self> {
        // Decoding is slow work, so it happens here, once, and never in the loop.
        Ok(Self {
            grass: Sprite::load(&ART, "meadow.png")?,
            boar: Sprite::load(&ART, "boar/1.png")?,
            mouse: ctx.input.mouse(),
            method: Method::Blend,
        })
    }
}

impl Game for Meadow {
    fn update(&mut self, ctx: &mut Context) {
        self.mouse = ctx.input.mouse();
        if ctx.input.was_pressed(Key::Space) {
            self.method = self.method.next();
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.grass.draw(canvas, Vec2::ZERO, Method::Copy);
        for (x, method) in [
            (200.0, Method::Copy),
            (400.0, Method::Swapped),
            (600.0, Method::Blend),
        ] {
            self.boar.draw(canvas, vec2(x - 48.0, 150.0), method);
            canvas.draw_text(method.name(), vec2(x, 255.0), LABEL);
        }
        self.boar.draw(canvas, self.mouse - 48.0, self.method);
        canvas.draw_controls("Move the mouse · Space: change how its boar is drawn");
    }

    fn watch(&self, watch: &mut Watch) {
        watch.add("method", self.method.name());
    }
}

fn main() -> ExitCode {
    shared::run(Config::new("Sprite", 800, 450), Meadow::new)
}
