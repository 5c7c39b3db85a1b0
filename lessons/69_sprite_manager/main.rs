//! Clouds, ladybirds and crates in one list.
//! New: `SpriteManager`, with z-order and picking.
//! Controls: click removes a sprite, right-click adds one. C clears, R resets.
//! Parent: 68_bounds

mod factory;

use std::process::ExitCode;

use assets::tank::ART;
use shared::sprite::{Response, SpriteManager};
use shared::{
    Canvas, Color, Config, Context, Game, Image, Key, Mouse, Rect, Result, Rng, TextStyle, Vec2,
    Watch, vec2,
};

use factory::SpriteFactory;

/// The sprites start in columns, and every second column is a little lower.
const COLUMNS: u32 = 6;
const FIRST_CLOUD: Vec2 = vec2(140.0, 150.0);
const COLUMN_WIDTH: f32 = 200.0;
const COLUMN_DROP: f32 = 90.0;
/// From a column's cloud to its other sprites.
const TO_UPPER_LADYBIRD: Vec2 = vec2(0.0, 10.0);
const TO_CRATE: Vec2 = vec2(0.0, 180.0);
const TO_LOWER_LADYBIRD: Vec2 = vec2(0.0, 350.0);
/// What the watch value `picked.z` is when the mouse is over no sprite.
const NOTHING_PICKED: i32 = -1;
const LABEL: TextStyle = TextStyle::new(56.0, Color::CREAM)
    .centered()
    .outlined(Color::INK);

/// What we show of the sprite under the mouse.
struct Picked {
    rect: Rect,
    z: i32,
}

struct SpriteDemo {
    field: Image,
    factory: SpriteFactory,
    sprites: SpriteManager,
    picked: Option<Picked>,
}

impl SpriteDemo {
    fn new(ctx: &mut Context) -> Result<Self> {
        let mut demo = Self {
            field: Image::load(&ART, "field.png")?,
            factory: SpriteFactory::load()?,
            sprites: SpriteManager::default(),
            picked: None,
        };
        demo.reset(&mut ctx.rng);
        Ok(demo)
    }

    fn reset(&mut self, rng: &mut Rng) {
        self.sprites.clear();
        for column in 0..COLUMNS {
            let mut top = FIRST_CLOUD + vec2(COLUMN_WIDTH * column as f32, 0.0);
            if column % 2 == 1 {
                top.y += COLUMN_DROP;
            }
            // From the sky down, to show that `z` decides and the order does not.
            let sprites = [
                self.factory.cloud(top),
                self.factory.ladybird(top + TO_UPPER_LADYBIRD, rng),
                self.factory.ladybird(top + TO_LOWER_LADYBIRD, rng),
                self.factory.wooden_crate(top + TO_CRATE),
            ];
            for sprite in sprites {
                self.sprites.add(Box::new(sprite));
            }
        }
    }

    fn handle_input(&mut self, ctx: &mut Context) {
        for click in ctx.input.clicks() {
            if let Some(sprite) = self.sprites.pick(click) {
                sprite.kill();
            }
        }
        if ctx.input.was_pressed(Mouse::Right) {
            let ladybird = self.factory.ladybird(ctx.input.mouse(), &mut ctx.rng);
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

impl Game for SpriteDemo {
    fn update(&mut self, ctx: &mut Context) {
        self.handle_input(ctx);
        self.sprites.update(ctx.dt, |_, _, _| Response::Allow);
        let picked = self.sprites.pick(ctx.input.mouse());
        self.picked = picked.map(|sprite| Picked {
            rect: sprite.rect,
            z: sprite.z,
        });
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.draw_image(&self.field, Vec2::ZERO);
        self.sprites.draw(canvas);
        if let Some(Picked { rect, z }) = self.picked {
            canvas.stroke_rect(rect, 4.0, Color::INK);
            let below = vec2(rect.center().x, rect.bottom());
            canvas.draw_text(&format!("z = {z}"), below, LABEL);
        }
        canvas.draw_controls("Click: remove · Right-click: add a ladybird · C: clear · R: reset");
    }

    fn watch(&self, watch: &mut Watch) {
        watch.add("sprites", self.sprites.iter().count());
        match &self.picked {
            Some(picked) => watch.add("picked.z", picked.z),
            None => watch.add("picked.z", NOTHING_PICKED),
        }
    }
}

fn main() -> ExitCode {
    shared::run(Config::new("A sprite engine", 1280, 720), SpriteDemo::new)
}
