//! The rules of tic-tac-toe, tried on the lesson's own board with no window.

#![allow(dead_code)] // The drawing code comes along, and is not called.

#[path = "../lessons/06_tic_tac_toe/board.rs"]
mod board;
#[path = "../lessons/06_tic_tac_toe/view.rs"]
mod view;

use board::{Board, Mark, Outcome};
use shared::vec2;

fn after(moves: &[usize]) -> Board {
    let mut board = Board::default();
    for &cell in moves {
        board.play(cell);
    }
    board
}

#[test]
fn pixels_become_cells() {
    assert_eq!(view::cell_at(vec2(199.0, 199.0)), Some(0));
    assert_eq!(view::cell_at(vec2(200.0, 199.0)), Some(1));
    assert_eq!(view::cell_at(vec2(599.0, 599.0)), Some(8));
}

#[test]
fn a_click_at_600_is_off_the_board() {
    assert_eq!(view::cell_at(vec2(600.0, 500.0)), None);
    assert_eq!(view::cell_at(vec2(-1.0, 500.0)), None);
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

/// Plays every possible game. One missing or wrong line would change the totals.
#[test]
fn there_are_255_168_games() {
    fn explore(moves: &mut Vec<usize>, totals: &mut [u32; 3]) {
        let board = after(moves);
        match board.outcome() {
            Outcome::Won(Mark::O, _) => totals[0] += 1,
            Outcome::Won(Mark::X, _) => totals[1] += 1,
            Outcome::Draw => totals[2] += 1,
            Outcome::Playing => {
                for cell in (0..9).filter(|&cell| board.can_play(cell)) {
                    moves.push(cell);
                    explore(moves, totals);
                    moves.pop();
                }
            }
        }
    }
    let mut totals = [0; 3];
    explore(&mut Vec::new(), &mut totals);
    assert_eq!(totals, [131_184, 77_904, 46_080]);
}
