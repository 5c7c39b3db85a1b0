//! Suns fall wherever you click, and the ground feels it.
//! New: the camera from `shared`; from the screen to the world; shake.
//! Controls: A D or ← → run. Left click for a sun, right click for a big one.
//! Parent: 25_camera

mod hiker;
mod scenery;
mod sun;

use std::process::ExitCode;

use shared::{
    Camera, Canvas, Config, Context, Control, Event, Game, Mouse, Result, Vec2, Watch, vec2,
};

use hiker::Hiker;
use scenery::Scenery;
use sun::{Shake, Sun, SunKind};

const SCREEN: Vec2 = vec2(1280.0, 720.0);
const WORLD: Vec2 = vec2(3840.0, 720.0);
/// The `y` at which feet meet the grass.
const GROUND: f32 = 590.0;
/// About how many seconds the camera trails behind the hiker.
const CAMERA_LAG: f32 = 0.25;
const SMALL_SHAKE: Shake = Shake {
    strength: 5.0,
    seconds: 0.25,
};
const BIG_SHAKE: Shake = Shake {
    strength: 20.0,
    seconds: 0.35,
};

struct Walk {
    scenery: Scenery,
    hiker: Hiker,
    camera: Camera,
    small: SunKind,
    big: SunKind,
    suns: Vec<Sun>,
}

impl Walk {
    fn new(_ctx: &mut Context) -> Result<Self> {
        Ok(Self {
            scenery: Scenery::load()?,
            hiker: Hiker::load()?,
            camera: Camera::default(),
            small: SunKind::load("sun", SMALL_SHAKE)?,
            big: SunKind::load("big_sun", BIG_SHAKE)?,
            suns: Vec::new(),
        })
    }

    fn update_suns(&mut self, ctx: &mut Context) {
        for &(event, mouse) in ctx.input.events() {
            let kind = match event {
                Event::Pressed(Control::Mouse(Mouse::Left)) => &self.small,
                Event::Pressed(Control::Mouse(Mouse::Right)) => &self.big,
                _ => continue,
            };
            self.suns.push(Sun::new(kind, self.camera.to_world(mouse)));
        }
        for sun in &mut self.suns {
            sun.update(ctx, &mut self.camera);
        }
        self.suns.retain(|sun| !sun.is_gone());
    }
}

impl Game for Walk {
    fn update(&mut self, ctx: &mut Context) {
        self.update_suns(ctx);
        self.hiker.update(ctx);
        let centered = self.hiker.feet - SCREEN / 2.0;
        let goal = centered.clamp(Vec2::ZERO, WORLD - SCREEN);
        self.camera.follow(goal, CAMERA_LAG, ctx.dt);
        self.camera.update(ctx.dt, &mut ctx.rng);
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.scenery.draw(canvas, &self.camera);
        self.hiker.draw(canvas, &self.camera);
        for sun in &self.suns {
            sun.draw(canvas, &self.camera);
        }
        canvas.draw_controls("A D or ← →: run · Left click: a sun · Right click: a big sun");
    }

    fn watch(&self, watch: &mut Watch) {
        watch.add("hiker.x", self.hiker.feet.x);
        watch.add_point("camera", self.camera.position());
        watch.add("suns", self.suns.len());
        if let Some(newest) = self.suns.last() {
            watch.add_point("sun", newest.center);
        }
    }
}

fn main() -> ExitCode {
    shared::run(Config::new("A long walk", 1280, 720), Walk::new)
}
