//! The board as data. There is not a pixel in this file.

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Mark {
    O,
    X,
}

impl Mark {
    pub fn name(self) -> &'static str {
        match self {
            Self::O => "O",
            Self::X => "X",
        }
    }
}

/// Nine cells, numbered row by row from 0 at the top left.
#[derive(Default)]
pub struct Board {
    cells: [Option<Mark>; 9],
}

impl Board {
    pub fn mark_at(&self, cell: usize) -> Option<Mark> {
        self.cells[cell]
    }

    /// Marks a cell, unless it is taken.
    pub fn place(&mut self, cell: usize, mark: Mark) {
        if self.cells[cell].is_none() {
            self.cells[cell] = Some(mark);
        }
    }

    /// The cells in order, such as `O-X-O----`.
    pub fn to_text(&self) -> String {
        let mut text = String::new();
        for cell in self.cells {
            text += cell.map_or("-", Mark::name);
        }
        text
    }
}
