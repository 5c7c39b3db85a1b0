//! The art and sound of each game, built into the lessons that name them.
//! A lesson therefore runs from any folder, and carries only what it uses.

/// Teyvat Survivor, and the lessons that lead to it.
pub mod survivor {
    use shared::{Folder, embed};

    pub static ART: Folder = embed!("$CARGO_MANIFEST_DIR/assets/survivor/art");
    pub static SOUNDS: Folder = embed!("$CARGO_MANIFEST_DIR/assets/survivor/sounds");
    pub static MUSIC: Folder = embed!("$CARGO_MANIFEST_DIR/assets/survivor/music");
}

/// Plant Brawler, and the framework under it.
pub mod brawler {
    use shared::{Folder, embed};

    pub static ART: Folder = embed!("$CARGO_MANIFEST_DIR/assets/brawler/art");
    pub static SOUNDS: Folder = embed!("$CARGO_MANIFEST_DIR/assets/brawler/sounds");
    pub static MUSIC: Folder = embed!("$CARGO_MANIFEST_DIR/assets/brawler/music");
}

/// Asteroids, whose pictures are all lines.
pub mod asteroids {
    use shared::{Folder, embed};

    pub static SOUNDS: Folder = embed!("$CARGO_MANIFEST_DIR/assets/asteroids/sounds");
}

/// Plane War.
pub mod plane_war {
    use shared::{Folder, embed};

    pub static ART: Folder = embed!("$CARGO_MANIFEST_DIR/assets/plane_war/art");
    pub static SOUNDS: Folder = embed!("$CARGO_MANIFEST_DIR/assets/plane_war/sounds");
    pub static MUSIC: Folder = embed!("$CARGO_MANIFEST_DIR/assets/plane_war/music");
}

/// The sprite engine and its tank battle.
pub mod tank {
    use shared::{Folder, embed};

    pub static ART: Folder = embed!("$CARGO_MANIFEST_DIR/assets/tank/art");
    pub static SOUNDS: Folder = embed!("$CARGO_MANIFEST_DIR/assets/tank/sounds");
    pub static MUSIC: Folder = embed!("$CARGO_MANIFEST_DIR/assets/tank/music");
}
