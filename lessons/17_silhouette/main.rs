//! One set of boar pictures, made into three by changing their pixels.
//! New: flipping, and a blinking silhouette, both made once while loading.
//! Controls: hold Space to remake every effect in every update, and see the cost.
//! Parent: 09_atlas_flyweight

mod effects;

use std::process::ExitCode;

use assets::survivor::ART;
use shared::{
    Animation, Atlas, Canvas, Color, Config, Context, Game, Image, Key, Result, TextStyle, Timer,
    Vec2, Watch, vec2,
};

use effects::Variants;

const FRAME_TIME: f32 = 0.045;
const BLINK_TIME: f32 = 0.15;
const NAMES: [&str; 3] = ["as loaded", "flipped", "blinking"];
const FIRST_POSITION: Vec2 = vec2(92.0, 110.0);
const SPACING: Vec2 = vec2(180.0, 0.0);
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
}

impl Meadow {
    fn new(_ctx: &mut Context) -> Result<Self> {
        let boar = Atlas::load(&ART, "boar")?;
        Ok(Self {
            grass: Image::load(&ART, "meadow.png")?,
            variants: Variants::new(&boar),
            run: Animation::looping(&boar, FRAME_TIME),
            blink_timer: Timer::repeating(BLINK_TIME),
            white: false,
            boar,
        })
    }
}

impl Game for Meadow {
    fn update(&mut self, ctx: &mut Context) {
        // The fault: working out again what cannot have changed.
        if ctx.input.is_down(Key::Space) {
            self.variants = ctx.stopwatch.time("remaking", || Variants::new(&self.boar));
        }
        self.run.update(ctx.dt);
        for _ in 0..self.blink_timer.tick(ctx.dt) {
            self.white = !self.white;
        }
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

        for (column, name) in NAMES.into_iter().enumerate() {
            canvas.draw_text(name, column_position(column) + NAME_OFFSET, LABEL);
        }
        canvas.draw_controls("Hold Space: remake the effects in every update");
    }

    fn watch(&self, watch: &mut Watch) {
        watch.add("white", self.white);
    }
}

/// The top-left corner of the boar in this column.
fn column_position(column: usize) -> Vec2 {
    FIRST_POSITION + SPACING * column as f32
}

fn main() -> ExitCode {
    let config = Config::new("Silhouette", 640, 360).with_timings();
    shared::run(config, Meadow::new)
}
