//! Someone to follow.

use assets::brawler::ART;
use shared::{Animation, Atlas, Canvas, Context, Image, Key, Result, Vec2, vec2};

use crate::camera::Camera;
use crate::{GROUND, WORLD};

/// In pixels a second.
const SPEED: f32 = 550.0;
const FRAME_TIME: f32 = 0.05;
/// From the top-left corner of the picture to the feet.
const FEET: Vec2 = vec2(48.0, 96.0);

pub struct Hiker {
    /// In the world, not on the screen.
    pub feet: Vec2,
    left: Atlas,
    right: Atlas,
    run: Animation,
}

impl Hiker {
    pub fn load() -> Result<Self> {
        let right = Atlas::load(&ART, "peashooter/run")?;
        Ok(Self {
            feet: vec2(400.0, GROUND),
            run: Animation::looping(&right, FRAME_TIME),
            left: right.map(Image::flipped),
            right,
        })
    }

    pub fn update(&mut self, ctx: &Context) {
        let left = ctx.input.is_down(Key::KeyA) || ctx.input.is_down(Key::ArrowLeft);
        let right = ctx.input.is_down(Key::KeyD) || ctx.input.is_down(Key::ArrowRight);
        let (atlas, speed) = match (left, right) {
            (true, false) => (&self.left, -SPEED),
            (false, true) => (&self.right, SPEED),
            _ => {
                // The first picture of the run serves for standing still.
                self.run.restart();
                return;
            }
        };
        self.feet.x = (self.feet.x + speed * ctx.dt).clamp(FEET.x, WORLD.x - FEET.x);
        self.run.set_atlas(atlas);
        self.run.update(ctx.dt);
    }

    pub fn draw(&self, canvas: &mut Canvas, camera: &Camera) {
        let corner = self.feet - FEET;
        canvas.draw_image(self.run.frame(), camera.to_screen(corner));
    }
}
