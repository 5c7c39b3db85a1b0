//! How a creature looks: an animation that faces its way, over a shadow.

use shared::{Animation, Atlas, Canvas, Image, Rect, vec2};

const FRAME_TIME: f32 = 0.045;
/// The feet are this far above the bottom of the picture.
const FEET_HEIGHT: f32 = 6.0;

/// Cloning one is cheap, since atlases and images are shared.
#[derive(Clone)]
pub struct Figure {
    right: Atlas,
    left: Atlas,
    shadow: Image,
    animation: Animation,
}

impl Figure {
    pub fn new(right: Atlas, shadow: Image) -> Self {
        Self {
            animation: Animation::looping(&right, FRAME_TIME),
            left: right.map(Image::flipped),
            right,
            shadow,
        }
    }

    /// With no sideways movement, it goes on facing the way it was.
    pub fn update(&mut self, sideways: f32, dt: f32) {
        if sideways < 0.0 {
            self.animation.set_atlas(&self.left);
        } else if sideways > 0.0 {
            self.animation.set_atlas(&self.right);
        }
        self.animation.update(dt);
    }

    pub fn draw(&self, canvas: &mut Canvas, body: Rect) {
        // The shadow first, so that the feet cover it.
        let feet = vec2(body.center().x, body.bottom() - FEET_HEIGHT);
        canvas.draw_image_centered(&self.shadow, feet);
        canvas.draw_image(self.animation.frame(), body.position);
    }
}
