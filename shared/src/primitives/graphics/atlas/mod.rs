//! The frames of an animation: loaded once, shared by all who show them.

mod frame_files;
mod grid;
mod strip;

use std::rc::Rc;

pub use grid::Grid;

use super::image::Image;
use crate::basics::error::{Error, Result};
use crate::primitives::folder::Folder;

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
    /// Backups, project files and notes are passed over.
    pub fn load(folder: &Folder, name: &str) -> Result<Self> {
        let frames = frame_files::in_order(folder, name)
            .iter()
            .map(|file| Image::load(folder, &format!("{name}/{file}")))
            .collect::<Result<_>>()?;
        Self::new(frames).map_err(|_| folder.error(name, "no folder with frames in it"))
    }

    /// The pictures, in order.
    pub fn frames(&self) -> &[Image] {
        &self.frames
    }

    /// A new atlas of the frames with these numbers, counting from 0:
    /// `sheet.pick(4..8)` or `sheet.pick([0, 1, 2, 1])`.
    pub fn pick(&self, numbers: impl IntoIterator<Item = usize>) -> Result<Self> {
        let last = self.frames.len() - 1;
        let frame = |number: usize| {
            let missing =
                || format!("there is no frame {number}: the atlas has frames 0 to {last}");
            self.frames
                .get(number)
                .cloned()
                .ok_or_else(|| Error::new(missing()))
        };
        Self::new(numbers.into_iter().map(frame).collect::<Result<_>>()?)
    }

    /// A new atlas with `change` applied to each frame: `run.map(Image::flipped)`.
    pub fn map(&self, change: impl Fn(&Image) -> Image) -> Self {
        Self {
            frames: self.frames.iter().map(change).collect(),
        }
    }
}
