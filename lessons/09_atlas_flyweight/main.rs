//! A herd of boars, and what it costs with and without sharing their pictures.
//! New: the atlas (shared) and the animation (each boar's own). The timer now
//! comes from `shared`.
//! Controls: Space spawns 100 more. Tab turns sharing off and on.
//! Parent: 08_counter_vs_timer

mod animation;
mod atlas;
mod herd;

use std::process::ExitCode;

use assets::survivor::ART;
use shared::{
    Canvas, Color, Config, Context, Game, Image, Key, Result, TextStyle, Vec2, Watch, vec2,
};

use herd::Herd;

const LABEL: TextStyle = TextStyle::new(28.0, Color::CREAM)
    .centered()
    .outlined(Color::INK);

struct Meadow {
    grass: Image,
    herd: Herd,
}

impl Meadow {
    fn new(ctx: &mut Context) -> Result<Self> {
        let mut herd = Herd::new()?;
        herd.spawn(&mut ctx.rng)?;
        Ok(Self {
            grass: Image::load(&ART, "meadow.png")?,
            herd,
        })
    }
}

impl Game for Meadow {
    fn update(&mut self, ctx: &mut Context) {
        if ctx.input.was_pressed(Key::Tab) {
            self.herd.sharing = !self.herd.sharing;
        }
        if ctx.input.was_pressed(Key::Space) {
            let spawned = ctx
                .stopwatch
                .time("spawning", || self.herd.spawn(&mut ctx.rng));
            spawned.expect("these pictures have loaded once already");
        }
        self.herd.update(ctx.dt);
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.draw_image(&self.grass, Vec2::ZERO);
        self.herd.draw(canvas);

        let sharing = if self.herd.sharing { "on" } else { "off" };
        let (boars, images) = (self.herd.count(), self.herd.loader.images);
        let megabytes = self.herd.loader.bytes as f32 / 1e6;
        let costs =
            format!("Sharing is {sharing}\n{boars} boars, {images} pictures, {megabytes:.1} MB");
        canvas.draw_text(&costs, vec2(400.0, 30.0), LABEL.colored(Color::YELLOW));
        canvas.draw_controls("Space: 100 more boars · Tab: sharing on/off");
    }

    fn watch(&self, watch: &mut Watch) {
        watch.add("sprites", self.herd.count());
        watch.add("images_loaded", self.herd.loader.images);
        watch.add("sharing", self.herd.sharing);
    }
}

fn main() -> ExitCode {
    shared::run(Config::new("Atlas", 800, 450), Meadow::new)
}
