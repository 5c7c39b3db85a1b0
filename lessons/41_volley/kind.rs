//! The fighters there are to choose from.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Peashooter,
    Sunflower,
}

impl Kind {
    /// What the watch values call it. Its art is in a folder of the same name.
    pub fn name(self) -> &'static str {
        match self {
            Self::Peashooter => "peashooter",
            Self::Sunflower => "sunflower",
        }
    }
}
