//! Saving pictures under `assets/`.

use std::fs;
use std::path::{Path, PathBuf};

use crate::{Picture, Result, encode};

/// Where one game's pictures go.
pub struct Folder {
    path: PathBuf,
    colors: Option<u8>,
}

impl Folder {
    /// A folder under `assets/`, such as `"survivor/art"`.
    pub fn new(name: &str) -> Self {
        let assets = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
        Self {
            path: assets.join(name),
            colors: Some(u8::MAX),
        }
    }

    /// The same folder, saving each PNG with at most this many colours
    /// instead of 255. Fewer make a smaller file; 64 suit most sprites.
    pub fn with_colors(&self, colors: u8) -> Self {
        Self {
            path: self.path.clone(),
            colors: Some(colors),
        }
    }

    /// The same folder, saving PNGs with no palette. They are two or three
    /// times the size, but a wide gradient shows no bands.
    pub fn full_color(&self) -> Self {
        Self {
            path: self.path.clone(),
            colors: None,
        }
    }

    /// Saves `name.png`.
    pub fn png(&self, name: &str, picture: &Picture) -> Result {
        self.write(&format!("{name}.png"), &encode::png(picture, self.colors)?)
    }

    /// Saves `name/1.png`, `name/2.png` and so on.
    pub fn frames(&self, name: &str, frames: &[Picture]) -> Result {
        for (number, frame) in (1..).zip(frames) {
            self.png(&format!("{name}/{number}"), frame)?;
        }
        Ok(())
    }

    /// Saves `name.bmp`, with hard edges and magenta (255, 0, 255) for transparent.
    pub fn keyed_bmp(&self, name: &str, picture: &Picture) -> Result {
        self.write(&format!("{name}.bmp"), &encode::keyed_bmp(picture)?)
    }

    /// Leaves an unchanged file alone, since touching it would rebuild every lesson.
    fn write(&self, name: &str, bytes: &[u8]) -> Result {
        let path = self.path.join(name);
        if fs::read(&path).is_ok_and(|old| old == bytes) {
            return Ok(());
        }
        fs::create_dir_all(path.parent().unwrap_or(&self.path))
            .and_then(|()| fs::write(&path, bytes))
            .map_err(|error| format!("cannot write {}: {error}", path.display()))?;
        println!("wrote {name} ({} bytes)", bytes.len());
        Ok(())
    }
}
