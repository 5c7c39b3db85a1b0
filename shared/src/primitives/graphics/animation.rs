//! One sprite's place in an [`Atlas`].

use super::atlas::Atlas;
use super::image::Image;
use crate::primitives::time::timer::Timer;

/// Steps through an atlas as time passes. It is small: give each sprite its own.
///
/// ```
/// use shared::{Animation, Atlas, Color, Image};
///
/// let atlas = Atlas::new(vec![Image::new(1, 1, &[Color::RED]); 6])?;
/// let mut run = Animation::looping(&atlas, 0.1);
/// run.update(0.25);
/// assert_eq!(run.index(), 2);
/// # Ok::<(), shared::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Animation {
    atlas: Atlas,
    timer: Timer,
    /// How many frames have had their time.
    steps: usize,
    loops: bool,
}

impl Animation {
    /// Goes round for ever, showing each frame for `frame_time` seconds.
    pub fn looping(atlas: &Atlas, frame_time: f32) -> Self {
        Self {
            atlas: atlas.clone(),
            timer: Timer::repeating(frame_time),
            steps: 0,
            loops: true,
        }
    }

    /// Plays through one time, then stays on its last frame.
    pub fn once(atlas: &Atlas, frame_time: f32) -> Self {
        Self {
            loops: false,
            ..Self::looping(atlas, frame_time)
        }
    }

    /// Lets `dt` seconds pass. Returns `true` from the one update in which a
    /// one-shot animation ends.
    pub fn update(&mut self, dt: f32) -> bool {
        if self.is_finished() {
            return false;
        }
        self.steps += self.timer.tick(dt) as usize;
        self.is_finished()
    }

    /// Whether a one-shot animation's last frame has had its time.
    pub fn is_finished(&self) -> bool {
        !self.loops && self.steps >= self.atlas.frames().len()
    }

    /// Which frame is showing, counting from 0.
    pub fn index(&self) -> usize {
        let count = self.atlas.frames().len();
        if self.loops {
            self.steps % count
        } else {
            self.steps.min(count - 1)
        }
    }

    /// The picture to draw now.
    pub fn frame(&self) -> &Image {
        &self.atlas.frames()[self.index()]
    }

    /// Swaps the pictures and keeps the beat, as when a runner turns round.
    pub fn set_atlas(&mut self, atlas: &Atlas) {
        self.atlas = atlas.clone();
    }

    /// Goes back to the start of the first frame.
    pub fn restart(&mut self) {
        self.steps = 0;
        self.timer.restart();
    }
}
