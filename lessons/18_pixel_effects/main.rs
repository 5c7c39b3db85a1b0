//! One set of boar pictures, made into four by changing their pixels.
//! New: freezing, by mixing two pictures; a glint on the brightest pixels.
//! Controls: F2 pauses, and F3 then takes one step.
//! Parent: 17_silhouette

mod effects;
mod frost;

use std::process::ExitCode;

use assets::survivor::ART;
use shared::{
    Animation, Atlas, Canvas, Color, Config, Context, Game, Image, Result, TextStyle, Timer, Vec2,
    Watch, vec2,
};

use effects::Variants;
use frost::Frost;

const FRAME_TIME: f32 = 0.045;
const BLINK_TIME: f32 = 0.15;
const NAMES: [&str; 4] = ["as loaded", "flipped", "blinking", "freezing"];
const FIRST_POSITION: Vec2 = vec2(47.0, 110.0);
const SPACING: Vec2 = vec2(150.0, 0.0);
/// From the corner of a boar to its name.
const NAME_OFFSET: Vec2 = vec2(48.0, 105.0);
const LABEL: TextStyle = TextStyle::new(28.0, Color::CREAM)
    .centered()
    .outlined(Color::INK);

struct Meadow {
    grass: Image,
    boar: Atlas,
    variants: Variants,
    run: Animation,
    blink_timer: Timer,
    white: bool,
    frost: Frost,
}

impl Meadow {
    fn new(_ctx: &mut Context) -> Result<Self> {
        let boar = Atlas::load(&ART, "boar")?;
        let ice = Image::load(&ART, "ice.png")?;
        Ok(Self {
            grass: Image::load(&ART, "meadow.png")?,
            variants: Variants::new(&boar, &ice),
            run: Animation::looping(&boar, FRAME_TIME),
            blink_timer: Timer::repeating(BLINK_TIME),
            white: false,
            frost: Frost::new(Animation::looping(&boar, FRAME_TIME)),
            boar,
        })
    }
}

impl Game for Meadow {
    fn update(&mut self, ctx: &mut Context) {
        self.run.update(ctx.dt);
        for _ in 0..self.blink_timer.tick(ctx.dt) {
            self.white = !self.white;
        }
        self.frost.update(ctx.dt);
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.draw_image_centered(&self.grass, canvas.bounds().center());
        let blinking = if self.white {
            &self.variants.white
        } else {
            &self.boar
        };
        let index = self.run.index();
        canvas.draw_image(&self.boar.frames()[index], column_position(0));
        canvas.draw_image(&self.variants.flipped.frames()[index], column_position(1));
        canvas.draw_image(&blinking.frames()[index], column_position(2));
        self.frost
            .draw(canvas, &self.variants.frozen, column_position(3));

        for (column, name) in NAMES.into_iter().enumerate() {
            canvas.draw_text(name, column_position(column) + NAME_OFFSET, LABEL);
        }
        canvas.draw_controls("F2: pause · F3: one step");
    }

    fn watch(&self, watch: &mut Watch) {
        watch.add("white", self.white);
        self.frost.watch(watch);
    }
}

/// The top-left corner of the boar in this column.
fn column_position(column: usize) -> Vec2 {
    FIRST_POSITION + SPACING * column as f32
}

fn main() -> ExitCode {
    let config = Config::new("Pixel effects", 640, 360);
    shared::run(config, Meadow::new)
}
