//! Clouds, ladybirds and crates in one list.
//! New: `SpriteManager`, with z-order and picking.
//! Controls: click removes a sprite, right-click adds one. C clears, R resets.
//! Parent: 68_bounds

mod cast;

use std::process::ExitCode;

use assets::tank::ART;
use shared::sprite::{Response, SpriteManager};
use shared::{
    Canvas, Color, Config, Context, Game, Image, Key, Mouse, Rect, Result, Rng, TextStyle, Vec2,
    Watch, vec2,
};

use cast::Cast;

const LABEL: TextStyle = TextStyle::new(56.0, Color::CREAM)
    .centered()
    .outlined(Color::INK);

struct Showroom {
    field: Image,
    cast: Cast,
    sprites: SpriteManager,
    /// The rectangle and the `z` of the sprite under the mouse.
    picked: Option<(Rect, i32)>,
}

impl Showroom {
    fn new(ctx: &mut Context) -> Result<Self> {
        let mut showroom = Self {
            field: Image::load(&ART, "field.png")?,
            cast: Cast::load()?,
            sprites: SpriteManager::default(),
            picked: None,
        };
        showroom.reset(&mut ctx.rng);
        Ok(showroom)
    }

    fn reset(&mut self, rng: &mut Rng) {
        self.sprites.clear();
        for column in 0..6 {
            let x = 140.0 + 200.0 * column as f32;
            let stagger = 90.0 * (column % 2) as f32;
            // From the sky down, to show that `z` decides and the order does not.
            let sprites = [
                self.cast.cloud(vec2(x, 150.0 + stagger)),
                self.cast.ladybird(vec2(x, 160.0 + stagger), rng),
                self.cast.ladybird(vec2(x, 500.0 + stagger), rng),
                self.cast.wooden_crate(vec2(x, 330.0 + stagger)),
            ];
            for sprite in sprites {
                self.sprites.add(Box::new(sprite));
            }
        }
    }

    fn obey(&mut self, ctx: &mut Context) {
        for click in ctx.input.clicks() {
            if let Some(sprite) = self.sprites.pick(click) {
                sprite.kill();
            }
        }
        if ctx.input.was_pressed(Mouse::Right) {
            let ladybird = self.cast.ladybird(ctx.input.mouse(), &mut ctx.rng);
            self.sprites.add(Box::new(ladybird));
        }
        if ctx.input.was_pressed(Key::KeyC) {
            self.sprites.clear();
        }
        if ctx.input.was_pressed(Key::KeyR) {
            self.reset(&mut ctx.rng);
        }
    }
}

impl Game for Showroom {
    fn update(&mut self, ctx: &mut Context) {
        self.obey(ctx);
        self.sprites.update(ctx.dt, |_, _, _| Response::Allow);
        let picked = self.sprites.pick(ctx.input.mouse());
        self.picked = picked.map(|sprite| (sprite.rect, sprite.z));
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.draw_image(&self.field, Vec2::ZERO);
        self.sprites.draw(canvas);
        if let Some((rect, z)) = self.picked {
            canvas.stroke_rect(rect, 4.0, Color::INK);
            let below = vec2(rect.center().x, rect.bottom());
            canvas.draw_text(&format!("z = {z}"), below, LABEL);
        }
        canvas.draw_controls("Click: remove · Right-click: add a ladybird · C: clear · R: reset");
    }

    fn watch(&self, watch: &mut Watch) {
        watch.add("sprites", self.sprites.iter().count());
        watch.add("picked.z", self.picked.map_or(-1, |(_, z)| z));
    }
}

fn main() -> ExitCode {
    shared::run(Config::new("A sprite engine", 1280, 720), Showroom::new)
}
