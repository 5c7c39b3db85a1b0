//! Cutting a sheet into frames that lie in rows and columns.

use super::Atlas;
use crate::basics::color::Color;
use crate::basics::error::{Error, Result};
use crate::primitives::folder::Folder;
use crate::primitives::graphics::image::Image;

/// How the frames lie in a sprite sheet.
///
/// ```
/// use shared::{Atlas, Color, Grid, Image};
///
/// // Three columns and two rows, with 1 px around them and 2 px between them.
/// let sheet = Image::blank(54, 36, Color::RED);
/// let all = Atlas::from_grid(&sheet, Grid::new(16, 16).margin(1).spacing(2))?;
/// assert_eq!(all.frames().len(), 6);
/// let second_row = all.pick(3..6)?;
/// assert_eq!(second_row.frames().len(), 3);
/// # Ok::<(), shared::Error>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[must_use]
pub struct Grid {
    width: u32,
    height: u32,
    margin: u32,
    spacing: u32,
    columns: Option<u32>,
    rows: Option<u32>,
}

impl Grid {
    /// Frames of this size in pixels, which touch each other and the sheet's edge.
    pub const fn new(width: u32, height: u32) -> Self {
        Self {
            width,
            height,
            margin: 0,
            spacing: 0,
            columns: None,
            rows: None,
        }
    }

    /// With this many pixels between the sheet's edge and the frames.
    pub const fn margin(self, margin: u32) -> Self {
        Self { margin, ..self }
    }

    /// With this many pixels between one frame and the next.
    pub const fn spacing(self, spacing: u32) -> Self {
        Self { spacing, ..self }
    }

    /// With this many frames across and down, for a sheet that has unused room
    /// at its right or bottom. Without it, the frames must fill the sheet.
    pub const fn columns_and_rows(self, columns: u32, rows: u32) -> Self {
        Self {
            columns: Some(columns),
            rows: Some(rows),
            ..self
        }
    }

    /// Along one axis, where each frame starts. `adjective` is "wide" or "high".
    fn starts(
        self,
        sheet: u32,
        frame: u32,
        count: Option<u32>,
        adjective: &str,
    ) -> Result<Vec<u32>> {
        if frame == 0 || count == Some(0) {
            return Err(Error::new(format!(
                "a grid or its frames cannot be 0 {adjective}"
            )));
        }
        let [sheet, frame, margin, spacing] =
            [sheet, frame, self.margin, self.spacing].map(u128::from);
        let start_of = |index: u128| margin + index * (frame + spacing);
        let end_of = |count: u128| start_of(count) - spacing;
        let most = ((sheet + spacing).saturating_sub(2 * margin) / (frame + spacing)).max(1);

        let problem = match count.map(u128::from) {
            Some(count) if end_of(count) > sheet => format!("{count} need {} px", end_of(count)),
            // Pixels that are left over usually mean a wrong size or a forgotten margin.
            None if end_of(most) + margin != sheet => format!(
                "it would be {} px for {most}, or {} px for {} \
                 (if it has unused room, say how many with `Grid::columns_and_rows`)",
                end_of(most) + margin,
                end_of(most + 1) + margin,
                most + 1,
            ),
            count => {
                return Ok((0..count.unwrap_or(most))
                    .map(|index| start_of(index) as u32)
                    .collect());
            }
        };
        Err(Error::new(format!(
            "a sheet {sheet} px {adjective} cannot be cut into frames {frame} px {adjective} \
             with a margin of {margin} and a spacing of {spacing}: {problem}"
        )))
    }
}

impl Atlas {
    /// Cuts a sheet into frames: the top row from left to right, then the next row.
    pub fn from_grid(sheet: &Image, grid: Grid) -> Result<Self> {
        let lefts = grid.starts(sheet.width(), grid.width, grid.columns, "wide")?;
        let tops = grid.starts(sheet.height(), grid.height, grid.rows, "high")?;
        let frames_at = |&top| {
            lefts
                .iter()
                .map(move |&left| sheet.cut(left, top, grid.width, grid.height))
        };
        Self::new(tops.iter().flat_map(frames_at).collect())
    }

    /// Loads a sheet and cuts it into frames. Magenta is transparent.
    pub fn load_grid(folder: &Folder, name: &str, grid: Grid) -> Result<Self> {
        let sheet = Image::load(folder, name)?.keyed(Color::MAGENTA);
        Self::from_grid(&sheet, grid).map_err(|problem| folder.error(name, problem))
    }
}
