//! A walk through a world three screens wide.
//! New: world and screen coordinates; a camera that follows; parallax.
//! Controls: A D or ← → run. Tab stops the camera from following.
//! Parent: none

mod camera;
mod hiker;
mod scenery;

use std::process::ExitCode;

use shared::{Canvas, Config, Context, Game, Key, Result, Vec2, Watch, vec2};

use camera::Camera;
use hiker::Hiker;
use scenery::Scenery;

const SCREEN: Vec2 = vec2(1280.0, 720.0);
const WORLD: Vec2 = vec2(3840.0, 720.0);
/// The `y` at which feet meet the grass.
const GROUND: f32 = 590.0;
/// About how many seconds the camera trails behind the hiker.
const CAMERA_LAG: f32 = 0.25;

struct Walk {
    scenery: Scenery,
    hiker: Hiker,
    camera: Camera,
    follows: bool,
}

impl Walk {
    fn new(_ctx: &mut Context) -> Result<Self> {
        Ok(Self {
            scenery: Scenery::load()?,
            hiker: Hiker::load()?,
            camera: Camera::default(),
            follows: true,
        })
    }
}

impl Game for Walk {
    fn update(&mut self, ctx: &mut Context) {
        if ctx.input.was_pressed(Key::Tab) {
            self.follows = !self.follows;
        }
        self.hiker.update(ctx);
        let centered = self.hiker.feet - SCREEN / 2.0;
        let goal = centered.clamp(Vec2::ZERO, WORLD - SCREEN);
        if self.follows {
            self.camera.follow(goal, CAMERA_LAG, ctx.dt);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.scenery.draw(canvas, &self.camera);
        self.hiker.draw(canvas, &self.camera);
        canvas.draw_controls("A D or ← →: run · Tab: camera follows or stays");
    }

    fn watch(&self, watch: &mut Watch) {
        watch.add("hiker.x", self.hiker.feet.x);
        watch.add_point("camera", self.camera.position());
    }
}

fn main() -> ExitCode {
    shared::run(Config::new("A long walk", 1280, 720), Walk::new)
}
