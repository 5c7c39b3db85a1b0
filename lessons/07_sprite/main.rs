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
const BOAR_SIZE: Vec2 = vec2(96.0, 96.0);
/// The `y` of the tops of the three boars, and of their labels.
const BOAR_Y: f32 = 150.0;
const LABEL_Y: f32 = 255.0;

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
            let corner = vec2(x - BOAR_SIZE.x / 2.0, BOAR_Y);
            self.boar.draw(canvas, corner, method);
            canvas.draw_text(method.name(), vec2(x, LABEL_Y), LABEL);
        }
        let corner = self.mouse - BOAR_SIZE / 2.0;
        self.boar.draw(canvas, corner, self.method);
        canvas.draw_controls("Move the mouse · Space: change how its boar is drawn");
    }

    fn watch(&self, watch: &mut Watch) {
        watch.add("method", self.method.name());
    }
}

fn main() -> ExitCode {
    shared::run(Config::new("Sprite", 800, 450), Meadow::new)
}
