//! A sun that falls, and bursts when it meets the ground.

use assets::brawler::{ART, SOUNDS};
use shared::{Animation, Atlas, Camera, Canvas, Context, Result, Sound, Vec2};

use crate::GROUND;

const FALL_SPEED: f32 = 700.0;
const FRAME_TIME: f32 = 0.05;
/// The `y` of a sun's centre as it bursts.
const LANDING: f32 = GROUND - 40.0;

#[derive(Clone, Copy)]
pub struct Shake {
    /// In pixels.
    pub strength: f32,
    pub seconds: f32,
}

/// Cloning one is cheap, since atlases and sounds are shared.
#[derive(Clone)]
pub struct SunKind {
    spin: Atlas,
    burst: Atlas,
    boom: Sound,
    shake: Shake,
}

impl SunKind {
    pub fn load(name: &str, shake: Shake) -> Result<Self> {
        Ok(Self {
            spin: Atlas::load(&ART, name)?,
            burst: Atlas::load(&ART, &format!("{name}_explode"))?,
            boom: Sound::load(&SOUNDS, &format!("{name}_explode.wav"))?,
            shake,
        })
    }
}

pub struct Sun {
    /// In the world, not on the screen.
    pub center: Vec2,
    kind: SunKind,
    animation: Animation,
    landed: bool,
}

impl Sun {
    pub fn new(kind: &SunKind, center: Vec2) -> Self {
        Self {
            center,
            kind: kind.clone(),
            animation: Animation::looping(&kind.spin, FRAME_TIME),
            landed: false,
        }
    }

    pub fn update(&mut self, ctx: &mut Context, camera: &mut Camera) {
        self.animation.update(ctx.dt);
        self.center.y = (self.center.y + FALL_SPEED * ctx.dt).min(LANDING);
        if !self.landed && self.center.y >= LANDING {
            self.landed = true;
            self.animation = Animation::once(&self.kind.burst, FRAME_TIME);
            ctx.audio.play(&self.kind.boom);
            camera.shake(self.kind.shake.strength, self.kind.shake.seconds);
        }
    }

    pub fn is_gone(&self) -> bool {
        self.animation.is_finished()
    }

    pub fn draw(&self, canvas: &mut Canvas, camera: &Camera) {
        canvas.draw_image_centered(self.animation.frame(), camera.to_screen(self.center));
    }
}
