//! A plant that falls, and leaves a ghost of itself ten times a second.
//! New: velocity, and gravity to change it.
//! Controls: A and D steer. Click to drop the plant.
//! Parent: none

mod body;
mod stage;

use std::process::ExitCode;

use assets::brawler::ART;
use shared::{Camera, Canvas, Config, Context, Game, Image, Key, Result, Timer, Vec2, Watch, vec2};

use body::Body;
use stage::Scenery;

const SCREEN: Vec2 = vec2(1280.0, 720.0);
const START: Vec2 = vec2(248.0, 146.0);
const RUN_SPEED: f32 = 550.0;
const FLASH_PERIOD: f32 = 0.1;
const GHOST_OPACITY: f32 = 0.4;

struct Brawler {
    scenery: Scenery,
    plant: Image,
    body: Body,
    camera: Camera,
    /// Where its picture was at each flash of this fall.
    ghosts: Vec<Vec2>,
    flash: Timer,
}

impl Brawler {
    fn new(_ctx: &mut Context) -> Result<Self> {
        Ok(Self {
            scenery: Scenery::load()?,
            plant: Image::load(&ART, "peashooter/idle/1.png")?,
            body: Body::new(START),
            camera: Camera::default(),
            ghosts: Vec::new(),
            flash: Timer::repeating(FLASH_PERIOD),
        })
    }

    fn drop_from(&mut self, feet: Vec2) {
        self.body = Body::new(feet);
        self.ghosts.clear();
        self.flash.restart();
    }
}

impl Game for Brawler {
    fn update(&mut self, ctx: &mut Context) {
        if let Some(click) = ctx.input.clicks().last() {
            self.drop_from(self.camera.to_world(click));
        }
        let left = ctx.input.is_down(Key::KeyA);
        let right = ctx.input.is_down(Key::KeyD);
        self.body.velocity.x = match (left, right) {
            (true, false) => -RUN_SPEED,
            (false, true) => RUN_SPEED,
            _ => 0.0,
        };
        self.body.update(ctx.dt);
        if self.flash.tick(ctx.dt) > 0 {
            self.ghosts.push(self.body.rect().position);
        }
        if self.body.rect().top() > SCREEN.y {
            self.drop_from(START);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.scenery.draw(canvas, &self.camera);
        for &ghost in &self.ghosts {
            canvas.draw_image_faded(&self.plant, self.camera.to_screen(ghost), GHOST_OPACITY);
        }
        let corner = self.camera.to_screen(self.body.rect().position);
        canvas.draw_image(&self.plant, corner);
        canvas.draw_controls("A D: steer · Click: drop");
    }

    fn watch(&self, watch: &mut Watch) {
        watch.add_point("feet", self.body.feet);
        watch.add_point("velocity", self.body.velocity);
    }
}

fn main() -> ExitCode {
    let config = Config::new("Plant Brawler", SCREEN.x as u32, SCREEN.y as u32);
    shared::run(config, Brawler::new)
}
