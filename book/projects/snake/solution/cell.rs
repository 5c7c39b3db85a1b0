//! The squares of the garden, and the four ways from one to the next.

pub const COLUMNS: i32 = 20;
pub const ROWS: i32 = 15;

#[derive(Clone, Copy, PartialEq)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Cell {
    pub x: i32,
    pub y: i32,
}

impl Cell {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// Every cell of the window, row by row.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..ROWS).flat_map(|y| (0..COLUMNS).map(move |x| Self::new(x, y)))
    }

    pub fn next(self, direction: Direction) -> Self {
        match direction {
            Direction::Up => Self::new(self.x, self.y - 1),
            Direction::Down => Self::new(self.x, self.y + 1),
            Direction::Left => Self::new(self.x - 1, self.y),
            Direction::Right => Self::new(self.x + 1, self.y),
        }
    }

    pub fn is_hedge(self) -> bool {
        self.x == 0 || self.x == COLUMNS - 1 || self.y == 0 || self.y == ROWS - 1
    }
}
