//! A plant that falls, and four platforms that catch it.
//! New: one-way platforms, and a view of the lines behind the art.
//! Controls: A and D run. Click to drop the plant. Q shows the collision shapes.
//! Parent: 32_gravity

mod body;
mod stage;

use std::process::ExitCode;

use assets::brawler::ART;
use shared::{Camera, Canvas, Color, Config, Context, Game, Image, Key, Result, Vec2, Watch, vec2};

use body::Body;
use stage::{PLATFORMS, Scenery};

const SCREEN: Vec2 = vec2(1280.0, 720.0);
const START: Vec2 = vec2(248.0, 146.0);
const RUN_SPEED: f32 = 550.0;

struct Brawler {
    scenery: Scenery,
    plant: Image,
    body: Body,
    camera: Camera,
    show_shapes: bool,
}

impl Brawler {
    fn new(_ctx: &mut Context) -> Result<Self> {
        Ok(Self {
            scenery: Scenery::load()?,
            plant: Image::load(&ART, "peashooter/idle/1.png")?,
            body: Body::new(START),
            camera: Camera::default(),
            show_shapes: false,
        })
    }
}

impl Game for Brawler {
    fn update(&mut self, ctx: &mut Context) {
        if ctx.input.was_pressed(Key::KeyQ) {
            self.show_shapes = !self.show_shapes;
        }
        if let Some(click) = ctx.input.clicks().last() {
            self.body = Body::new(self.camera.to_world(click));
        }
        let left = ctx.input.is_down(Key::KeyA);
        let right = ctx.input.is_down(Key::KeyD);
        self.body.velocity.x = match (left, right) {
            (true, false) => -RUN_SPEED,
            (false, true) => RUN_SPEED,
            _ => 0.0,
        };
        self.body.update(&PLATFORMS, ctx.dt);
        if self.body.rect().top() > SCREEN.y {
            self.body = Body::new(START);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.scenery.draw(canvas, &self.camera);
        let corner = self.camera.to_screen(self.body.rect().position);
        canvas.draw_image(&self.plant, corner);
        if self.show_shapes {
            self.draw_hitboxes(canvas);
        }
        canvas.draw_controls("A D: run · Click: drop · Q: shapes");
    }

    fn watch(&self, watch: &mut Watch) {
        watch.add_point("feet", self.body.feet);
    }

    fn draw_hitboxes(&self, canvas: &mut Canvas) {
        stage::draw_lines(canvas, &self.camera);
        let mut rect = self.body.rect();
        rect.position = self.camera.to_screen(rect.position);
        canvas.stroke_rect(rect, 3.0, Color::WHITE);
    }
}

fn main() -> ExitCode {
    let config = Config::new("Plant Brawler", SCREEN.x as u32, SCREEN.y as u32);
    shared::run(config, Brawler::new)
}
