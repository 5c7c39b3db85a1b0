//! The light half of an animated sprite: which picture it has got to.

use std::rc::Rc;

use shared::{Image, Timer};

use crate::atlas::Atlas;

pub struct Animation {
    atlas: Rc<Atlas>,
    timer: Timer,
    index: usize,
}

impl Animation {
    pub fn looping(atlas: Rc<Atlas>, frame_time: f32) -> Self {
        Self {
            atlas,
            timer: Timer::repeating(frame_time),
            index: 0,
        }
    }

    pub fn update(&mut self, dt: f32) {
        let steps = self.timer.tick(dt) as usize;
        self.index = (self.index + steps) % self.atlas.frames.len();
    }

    pub fn frame(&self) -> &Image {
        &self.atlas.frames[self.index]
    }
}
