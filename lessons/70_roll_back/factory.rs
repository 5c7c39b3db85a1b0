//! The three kinds of sprite. They differ only in their settings.

use std::f32::consts::TAU;

use assets::tank::ART;
use rand::RngExt;
use shared::sprite::{BoundsAction, Sprite};
use shared::{Atlas, Rect, Result, Rng, Vec2, vec2};

const FIELD: Rect = Rect::new(0.0, 0.0, 1280.0, 720.0);
/// The layers, from the bottom up.
const GROUND: i32 = 0;
const AIR: i32 = 1;
pub const SKY: i32 = 2;

/// In pixels a second.
const LADYBIRD_SPEED: f32 = 140.0;
const WIND: Vec2 = vec2(40.0, 0.0);
const LADYBIRD_FRAMES: u32 = 4;
const FRAME_TIME: f32 = 0.06;

pub struct SpriteFactory {
    ladybird: Atlas,
    wooden_crate: Atlas,
    cloud: Atlas,
}

impl SpriteFactory {
    pub fn load() -> Result<Self> {
        Ok(Self {
            ladybird: Atlas::load_strip(&ART, "ladybird.bmp", LADYBIRD_FRAMES)?,
            wooden_crate: Atlas::load_strip(&ART, "crate.bmp", 1)?,
            cloud: Atlas::load_strip(&ART, "cloud.png", 1)?,
        })
    }

    pub fn ladybird(&self, center: Vec2, rng: &mut Rng) -> Sprite {
        Sprite::new(&self.ladybird, center)
            .moving(Vec2::from_angle(rng.random_range(0.0..TAU)) * LADYBIRD_SPEED)
            .within(FIELD, BoundsAction::Bounce)
            .looping(FRAME_TIME)
            .at_z(AIR)
    }

    pub fn wooden_crate(&self, center: Vec2) -> Sprite {
        Sprite::new(&self.wooden_crate, center).at_z(GROUND)
    }

    pub fn cloud(&self, center: Vec2) -> Sprite {
        Sprite::new(&self.cloud, center)
            .moving(WIND)
            .within(FIELD, BoundsAction::Wrap)
            .at_z(SKY)
    }
}
