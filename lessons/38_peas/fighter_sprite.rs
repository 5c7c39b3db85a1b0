//! How a fighter looks: one animation for each thing that it can be doing.

use assets::brawler::ART;
use shared::{Animation, Atlas, Image, Result};

use crate::kind::Kind;

#[derive(Clone, Copy, PartialEq)]
pub enum Pose {
    Idle,
    Run,
    Jump,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Facing {
    Left,
    Right,
}

impl Facing {
    /// Multiply an `x` that points right by this, and it points this way.
    pub fn sign(self) -> f32 {
        match self {
            Self::Left => -1.0,
            Self::Right => 1.0,
        }
    }
}

/// One pose's frames, facing each way, and the pace at which they play.
#[derive(Clone)]
struct Clip {
    right: Atlas,
    left: Atlas,
    animation: Animation,
}

impl Clip {
    fn looping(right: Atlas, frame_time: f32) -> Self {
        Self {
            animation: Animation::looping(&right, frame_time),
            left: right.map(Image::flipped),
            right,
        }
    }
}

/// Cloning one is cheap, since atlases are shared.
#[derive(Clone)]
pub struct FighterSprite {
    pose: Pose,
    /// A copy of that pose's animation. Those in the clips never move.
    playing: Animation,
    idle: Clip,
    run: Clip,
    jump: Clip,
}

impl FighterSprite {
    pub fn load(kind: Kind) -> Result<Self> {
        let atlas = |pose| Atlas::load(&ART, &format!("{}/{pose}", kind.name()));
        let idle = Clip::looping(atlas("idle")?, 0.09);
        Ok(Self {
            pose: Pose::Idle,
            playing: idle.animation.clone(),
            idle,
            run: Clip::looping(atlas("run")?, 0.05),
            jump: Clip::looping(atlas("jump")?, 0.075),
        })
    }

    fn clip(&self) -> &Clip {
        match self.pose {
            Pose::Idle => &self.idle,
            Pose::Run => &self.run,
            Pose::Jump => &self.jump,
        }
    }

    pub fn update(&mut self, pose: Pose, dt: f32) {
        // Only on a change: starting afresh in every update would freeze the first frame.
        if pose != self.pose {
            self.pose = pose;
            self.playing = self.clip().animation.clone();
        }
        self.playing.update(dt);
    }

    pub fn frame(&self, facing: Facing) -> &Image {
        let clip = self.clip();
        let atlas = match facing {
            Facing::Left => &clip.left,
            Facing::Right => &clip.right,
        };
        &atlas.frames()[self.playing.index()]
    }
}
