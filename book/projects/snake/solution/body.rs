//! The snake itself: a list of cells, with the head first.

use crate::cell::{Cell, Direction};

const START: [Cell; 3] = [Cell::new(5, 7), Cell::new(4, 7), Cell::new(3, 7)];

pub struct Body {
    pub cells: Vec<Cell>,
    direction: Direction,
}

impl Body {
    pub fn new() -> Self {
        Self {
            cells: START.to_vec(),
            direction: Direction::Right,
        }
    }

    pub fn head(&self) -> Cell {
        self.cells[0]
    }

    pub fn tail(&self) -> Cell {
        self.cells[self.cells.len() - 1]
    }

    /// The cell that the next step leads to.
    pub fn ahead(&self) -> Cell {
        self.head().next(self.direction)
    }

    pub fn turn(&mut self, direction: Direction) {
        // Ask the neck, not `self.direction`: two keys can come within one step.
        let neck = self.cells[1];
        if self.head().next(direction) != neck {
            self.direction = direction;
        }
    }

    pub fn is_blocked(&self) -> bool {
        let ahead = self.ahead();
        // The tail moves away in the same step, so its cell is free.
        ahead.is_hedge() || (self.cells.contains(&ahead) && ahead != self.tail())
    }

    pub fn grow(&mut self) {
        self.cells.insert(0, self.ahead());
    }

    pub fn crawl(&mut self) {
        self.grow();
        self.cells.pop();
    }
}
