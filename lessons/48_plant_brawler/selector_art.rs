//! Every picture in the selector, loaded once.

use assets::brawler::ART;
use shared::{Atlas, Image, Result};

use crate::kind::Kind;

/// Of the pedestals and of the tags, the first is player one's.
pub struct SelectorArt {
    pub stage: Image,
    pub vs: Image,
    pub pedestals: [Image; 2],
    pub tags: [Image; 2],
    pub left_arrow: Arrow,
    pub right_arrow: Arrow,
    peashooter: Poses,
    sunflower: Poses,
}

pub struct Arrow {
    idle: Image,
    pushed: Image,
}

pub struct Poses {
    /// Each player's fighter looks towards the other.
    pub idle: [Atlas; 2],
    pub silhouette: Image,
}

impl SelectorArt {
    pub fn load() -> Result<Self> {
        let image = |name| Image::load(&ART, name);
        let right_arrow = Arrow {
            idle: image("arrow_idle.png")?,
            pushed: image("arrow_down.png")?,
        };
        Ok(Self {
            stage: image("selector.png")?,
            vs: image("vs.png")?,
            pedestals: [image("pedestal_1p.png")?, image("pedestal_2p.png")?],
            tags: [image("1p.png")?, image("2p.png")?],
            left_arrow: right_arrow.flipped(),
            right_arrow,
            peashooter: Poses::load(Kind::Peashooter)?,
            sunflower: Poses::load(Kind::Sunflower)?,
        })
    }

    pub fn poses(&self, kind: Kind) -> &Poses {
        match kind {
            Kind::Peashooter => &self.peashooter,
            Kind::Sunflower => &self.sunflower,
        }
    }
}

impl Arrow {
    fn flipped(&self) -> Self {
        Self {
            idle: self.idle.flipped(),
            pushed: self.pushed.flipped(),
        }
    }

    pub fn image(&self, pushed: bool) -> &Image {
        if pushed { &self.pushed } else { &self.idle }
    }
}

impl Poses {
    fn load(kind: Kind) -> Result<Self> {
        let right = Atlas::load(&ART, &format!("{}/large", kind.name()))?;
        let left = right.map(Image::flipped);
        Ok(Self {
            idle: [right, left],
            silhouette: Image::load(&ART, &format!("{}/silhouette.png", kind.name()))?,
        })
    }
}
