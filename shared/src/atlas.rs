//! The frames of an animation: loaded once, shared by all who show them.

use std::rc::Rc;

use crate::{Error, Folder, Image, Result};

/// Files that file managers leave in folders. Others hide behind a dot.
const CLUTTER: [&str; 2] = ["thumbs.db", "desktop.ini"];

/// One or more pictures in order. It is a handle: a clone shares the frames.
///
/// ```
/// use shared::{Atlas, Color, Image};
///
/// let dot = |color| Image::new(1, 1, &[color]);
/// let lamp = Atlas::new(vec![dot(Color::RED), dot(Color::GREEN)])?;
/// assert_eq!(lamp.frames().len(), 2);
/// # Ok::<(), shared::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq)]
pub struct Atlas {
    frames: Rc<[Image]>,
}

impl Atlas {
    /// An atlas of these frames. There must be at least one.
    pub fn new(frames: Vec<Image>) -> Result<Self> {
        if frames.is_empty() {
            return Err(Error::new("an atlas needs at least one frame"));
        }
        Ok(Self {
            frames: frames.into(),
        })
    }

    /// Loads every picture in the sub-folder `name`, in numeric order.
    pub fn load(folder: &Folder, name: &str) -> Result<Self> {
        let mut files = folder.list(name);
        files.retain(|file| !file.starts_with('.') && !CLUTTER.contains(&&*file.to_lowercase()));
        // Alphabetical order would put 10.png before 2.png.
        files.sort_by(|a, b| natord::compare_ignore_case(a, b));

        let frames = files
            .iter()
            .map(|file| Image::load(folder, &format!("{name}/{file}")))
            .collect::<Result<_>>()?;
        Self::new(frames).map_err(|_| folder.error(name, "no folder with frames in it"))
    }

    /// The pictures, in order.
    pub fn frames(&self) -> &[Image] {
        &self.frames
    }

    /// A new atlas with `change` applied to each frame: `run.map(Image::flipped)`.
    pub fn map(&self, change: impl Fn(&Image) -> Image) -> Self {
        Self {
            frames: self.frames.iter().map(change).collect(),
        }
    }
}
