//! One set of boar pictures, made into four by changing their pixels.
//! New: flipping, a blinking silhouette, freezing, and a glint on the ice.
//! Controls: hold Space to remake every effect in every update, and see the cost.
//! Parent: none

mod effects;
mod frost;

use std::process::ExitCode;

use assets::survivor::ART;
use shared::{
    Animation, Atlas, Canvas, Color, Config, Context, Game, Image, Key, Result, TextStyle, Timer,
    Watch, vec2,
};

use effects::Looks;
use frost::Frost;

const FRAME_TIME: f32 = 0.045;
const BLINK_TIME: f32 = 0.15;
const LABEL: TextStyle = TextStyle::new(26.0, Color::CREAM)
    .centered()
    .outlined(Color::INK);

struct Gallery {
    grass: Image,
    ice: Image,
    boar: Atlas,
    looks: Looks,
    run: Animation,
    blink_timer: Timer,
    white: bool,
    frost: Frost,
}

impl Gallery {
    fn new(ctx: &mut Context) -> Result<Self> {
        let (boar, ice) = (Atlas::load(&ART, "boar")?, Image::load(&ART, "ice.png")?);
        Ok(Self {
            grass: Image::load(&ART, "meadow.png")?,
            looks: ctx
                .stopwatch
                .time("making the effects", || Looks::new(&boar, &ice)),
            run: Animation::looping(&boar, FRAME_TIME),
            blink_timer: Timer::repeating(BLINK_TIME),
            white: false,
            frost: Frost::new(Animation::looping(&boar, FRAME_TIME)),
            ice,
            boar,
        })
    }
}

impl Game for Gallery {
    fn update(&mut self, ctx: &mut Context) {
        // The fault: working out again what cannot have changed.
        if ctx.input.is_down(Key::Space) {
            self.looks = ctx
                .stopwatch
                .time("making the effects", || Looks::new(&self.boar, &self.ice));
        }
        self.run.update(ctx.dt);
        for _ in 0..self.blink_timer.tick(ctx.dt) {
            self.white = !self.white;
        }
        self.frost.update(ctx.dt);
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.draw_image_centered(&self.grass, canvas.bounds().center());
        let blinking = if self.white {
            &self.looks.white
        } else {
            &self.boar
        };
        for (x, atlas) in [
            (47.0, &self.boar),
            (197.0, &self.looks.flipped),
            (347.0, blinking),
        ] {
            canvas.draw_image(&atlas.frames()[self.run.index()], vec2(x, 110.0));
        }
        self.frost
            .draw(canvas, &self.looks.frozen, vec2(497.0, 110.0));

        for (x, name) in [
            (95.0, "as loaded"),
            (245.0, "flipped"),
            (395.0, "blinking"),
            (545.0, "freezing"),
        ] {
            canvas.draw_text(name, vec2(x, 215.0), LABEL);
        }
        canvas.draw_controls("Hold Space: remake the effects in every update");
    }

    fn watch(&self, watch: &mut Watch) {
        watch.add("white", self.white);
        self.frost.watch(watch);
    }
}

fn main() -> ExitCode {
    shared::run(
        Config::new("Pixel effects", 640, 360).with_timings(),
        Gallery::new,
    )
}
