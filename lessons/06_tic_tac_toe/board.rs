//! The board as data. There is not a pixel in this file.

/// Three rows, three columns and two diagonals.
const LINES: [[usize; 3]; 8] = [
    [0, 1, 2],
    [3, 4, 5],
    [6, 7, 8],
    [0, 3, 6],
    [1, 4, 7],
    [2, 5, 8],
    [0, 4, 8],
    [2, 4, 6],
];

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

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Outcome {
    Playing,
    Won(Mark, [usize; 3]),
    Draw,
}

impl Outcome {
    pub fn name(self) -> &'static str {
        match self {
            Self::Playing => "playing",
            Self::Won(mark, _) => mark.name(),
            Self::Draw => "draw",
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

    pub fn can_play(&self, cell: usize) -> bool {
        self.cells[cell].is_none() && self.outcome() == Outcome::Playing
    }

    /// Marks a cell for whoever's turn it is, if the rules allow.
    pub fn play(&mut self, cell: usize) {
        if self.can_play(cell) {
            self.cells[cell] = Some(self.turn());
        }
    }

    /// O starts, so it is O's turn whenever the number of marks is even.
    pub fn turn(&self) -> Mark {
        let marks = self.cells.iter().flatten().count();
        if marks.is_multiple_of(2) {
            Mark::O
        } else {
            Mark::X
        }
    }

    pub fn outcome(&self) -> Outcome {
        for [a, b, c] in LINES {
            if let Some(mark) = self.cells[a]
                && self.cells[b] == Some(mark)
                && self.cells[c] == Some(mark)
            {
                return Outcome::Won(mark, [a, b, c]);
            }
        }
        // Only now: the move that fills the board may also win it.
        if self.cells.contains(&None) {
            Outcome::Playing
        } else {
            Outcome::Draw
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

#[cfg(test)]
mod tests {
    use super::*;

    fn after(moves: &[usize]) -> Board {
        let mut board = Board::default();
        for &cell in moves {
            board.play(cell);
        }
        board
    }

    #[test]
    fn o_starts_and_a_taken_cell_costs_no_turn() {
        assert_eq!(after(&[]).turn(), Mark::O);
        assert_eq!(after(&[4, 4]).turn(), Mark::X);
    }

    #[test]
    fn the_first_win_stands() {
        let board = after(&[0, 3, 1, 4, 2, 5]);
        assert_eq!(board.outcome(), Outcome::Won(Mark::O, [0, 1, 2]));
        assert_eq!(board.to_text(), "OOOXX----");
    }

    #[test]
    fn a_win_on_the_ninth_move_is_not_a_draw() {
        assert_eq!(after(&[0, 1, 2, 3, 4, 5, 7, 6, 8]).outcome().name(), "O");
    }
}
