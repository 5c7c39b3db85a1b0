//! A boar that freezes and thaws, with a glint that slides down the ice.

use shared::{Animation, Atlas, Canvas, Color, Image, Timer, Vec2, Watch, vec2};

/// The seconds for which it stays frozen, and then thawed.
const PHASE_TIME: f32 = 5.0 / 3.0;
const SCAN_HEIGHT: u32 = 5;
/// In pixels a second.
const SCAN_SPEED: f32 = 120.0;
/// Only pixels at least this bright catch the light.
const GLINT_LUMINANCE: f32 = 0.84;

pub struct Frost {
    animation: Animation,
    timer: Timer,
    frozen: bool,
    scan_y: f32,
}

impl Frost {
    pub fn new(animation: Animation) -> Self {
        Self {
            animation,
            timer: Timer::repeating(PHASE_TIME),
            frozen: false,
            scan_y: 0.0,
        }
    }

    pub fn update(&mut self, dt: f32) {
        if self.frozen {
            let height = self.animation.frame().size().y;
            self.scan_y = (self.scan_y + SCAN_SPEED * dt) % height;
        } else {
            self.animation.update(dt);
        }
        for _ in 0..self.timer.tick(dt) {
            self.frozen = !self.frozen;
            self.scan_y = 0.0;
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, frozen: &Atlas, position: Vec2) {
        if self.frozen {
            let frame = &frozen.frames()[self.animation.index()];
            let top = self.scan_y.floor();
            canvas.draw_image(frame, position);
            canvas.draw_image(&glint(frame, top as u32), position + vec2(0.0, top));
        } else {
            canvas.draw_image(self.animation.frame(), position);
        }
    }

    pub fn watch(&self, watch: &mut Watch) {
        watch.add("frozen", self.frozen);
        watch.add("frame", self.animation.index());
        watch.add("scan.y", self.scan_y);
    }
}

/// A strip of `frame` from row `top` down: white where it is bright, and else clear.
pub fn glint(frame: &Image, top: u32) -> Image {
    Image::from_fn(frame.width(), SCAN_HEIGHT, |x, y| {
        let pixel = frame.pixel(x, top + y);
        if luminance(pixel) >= GLINT_LUMINANCE {
            Color::WHITE.with_alpha(pixel.a)
        } else {
            Color::TRANSPARENT
        }
    })
}

/// How bright a colour looks, from 0 to 1. Eyes see green best and blue worst.
pub fn luminance(color: Color) -> f32 {
    let [r, g, b] = [color.r, color.g, color.b].map(f32::from);
    (0.2126 * r + 0.7152 * g + 0.0722 * b) / 255.0
}
