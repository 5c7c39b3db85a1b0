//! The rules of tic-tac-toe, tried on the lessons' own code with no window.

#![allow(dead_code)] // The drawing code comes along, and is not called.
#![allow(clippy::duplicate_mod)] // One file of tests serves two lessons.

// This brings the tests at the bottom of `board.rs` into a plain `cargo test`.
#[path = "../lessons/06_tic_tac_toe/board.rs"]
mod board;

#[path = "."]
mod lesson_05 {
    #[path = "tic_tac_toe/clicks.rs"]
    mod clicks;
    #[path = "../lessons/05_board/view.rs"]
    mod view;
}

#[path = "."]
mod lesson_06 {
    #[path = "tic_tac_toe/clicks.rs"]
    mod clicks;
    #[path = "../lessons/06_tic_tac_toe/view.rs"]
    mod view;
}

use board::{Board, Mark, Outcome};

/// How many games end in each way.
#[derive(Default)]
struct Totals {
    o_wins: u32,
    x_wins: u32,
    draws: u32,
}

/// Plays every possible game. One missing or wrong line would change the totals.
#[test]
fn there_are_255_168_games() {
    fn explore(moves: &mut Vec<usize>, totals: &mut Totals) {
        let mut board = Board::default();
        for &cell in moves.iter() {
            board.play(cell);
        }
        match board.outcome() {
            Outcome::Won(Mark::O, _) => totals.o_wins += 1,
            Outcome::Won(Mark::X, _) => totals.x_wins += 1,
            Outcome::Draw => totals.draws += 1,
            Outcome::Playing => {
                for cell in (0..9).filter(|&cell| board.can_play(cell)) {
                    moves.push(cell);
                    explore(moves, totals);
                    moves.pop();
                }
            }
        }
    }
    let mut totals = Totals::default();
    explore(&mut Vec::new(), &mut totals);
    assert_eq!(totals.o_wins, 131_184);
    assert_eq!(totals.x_wins, 77_904);
    assert_eq!(totals.draws, 46_080);
}
