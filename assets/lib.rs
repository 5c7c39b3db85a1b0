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
    /// Apart from `ART`, so that only the lessons with a title screen carry it.
    pub static TITLE: Folder = embed!("$CARGO_MANIFEST_DIR/assets/brawler/title");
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

/// The book's claims about what does and does not compile. They are tested from
/// here because `compile_fail` works only in a library's documentation.
#[cfg(doctest)]
mod book {
    #[doc = include_str!("../book/src/83_raii.md")]
    mod raii {}
    #[doc = include_str!("../book/src/84_rc_and_weak.md")]
    mod rc_and_weak {}
    #[doc = include_str!("../book/src/85_clone_and_singleton.md")]
    mod clone_and_singleton {}
    #[doc = include_str!("../book/src/borrow_checker.md")]
    mod borrow_checker {}
}
