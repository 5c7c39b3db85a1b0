//! Ladybirds that bounce off crates and off each other.
//! New: the collision callback, and undoing a move.
//! Controls: click removes, right-click adds. Tab undoes naively. C clears, R resets.
//! Parent: 69_sprite_manager

mod factory;

use std::process::ExitCode;

use assets::tank::ART;
use shared::sprite::{Response, Sprite, SpriteManager};
use shared::{
    Canvas, Color, Config, Context, Game, Image, Key, Mouse, Rect, Result, Rng, TextStyle, Vec2,
    Watch, vec2,
};

use factory::{SKY, SpriteFactory};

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
const NOTICE_POSITION: Vec2 = vec2(640.0, 10.0);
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
    naive: bool,
    /// How many times the manager has called back about two solid sprites.
    bumps: u64,
}

impl SpriteDemo {
    fn new(ctx: &mut Context) -> Result<Self> {
        let mut demo = Self {
            field: Image::load(&ART, "field.png")?,
            factory: SpriteFactory::load()?,
            sprites: SpriteManager::default(),
            picked: None,
            naive: false,
            bumps: 0,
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
        if ctx.input.was_pressed(Key::Tab) {
            self.naive = !self.naive;
        }
    }

    fn move_sprites(&mut self, dt: f32) {
        self.sprites.update(dt, |mover, other, step| {
            if mover.z == SKY || other.z == SKY {
                return Response::Allow;
            }
            self.bumps += 1;
            if self.naive {
                undo_naively(mover, step)
            } else {
                mover.rebound(other, step)
            }
        });
    }
}

/// The fault: takes back every step that ends in a touch, even a step away.
fn undo_naively(mover: &mut Sprite, step: Vec2) -> Response {
    mover.rect.position -= step;
    mover.velocity = mover.velocity.reflect(step.normalize());
    Response::Allow
}

impl Game for SpriteDemo {
    fn update(&mut self, ctx: &mut Context) {
        self.handle_input(ctx);
        self.move_sprites(ctx.dt);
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
        if self.naive {
            canvas.draw_text("Undoing naively", NOTICE_POSITION, LABEL);
        }
        canvas.draw_controls(
            "Click: remove · Right-click: add a ladybird · Tab: undo naively · C: clear · R: reset",
        );
    }

    fn watch(&self, watch: &mut Watch) {
        watch.add("sprites", self.sprites.iter().count());
        match &self.picked {
            Some(picked) => watch.add("picked.z", picked.z),
            None => watch.add("picked.z", NOTHING_PICKED),
        }
        watch.add("bumps", self.bumps);
    }

    fn draw_hitboxes(&self, canvas: &mut Canvas) {
        self.sprites.draw_hitboxes(canvas);
    }
}

fn main() -> ExitCode {
    shared::run(Config::new("A sprite engine", 1280, 720), SpriteDemo::new)
}
