//! A tic-tac-toe board, with no rules yet.
//! New: a grid as data, from pixel to cell, and lines and circles.
//! Controls: the left button marks an O, the right an X. R wipes the board.
//! Parent: none

mod board;
mod view;

use std::process::ExitCode;

use shared::{Canvas, Config, Context, Game, Key, Mouse, Result, Watch};

use board::{Board, Mark};

struct TicTacToe {
    board: Board,
}

impl TicTacToe {
    fn new(_ctx: &mut Context) -> Result<Self> {
        Ok(Self {
            board: Board::default(),
        })
    }
}

impl Game for TicTacToe {
    fn update(&mut self, ctx: &mut Context) {
        if ctx.input.was_pressed(Key::KeyR) {
            self.board = Board::default();
        }
        if let Some(cell) = view::cell_at(ctx.input.mouse()) {
            if ctx.input.was_pressed(Mouse::Left) {
                self.board.place(cell, Mark::O);
            } else if ctx.input.was_pressed(Mouse::Right) {
                self.board.place(cell, Mark::X);
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        view::draw_board(canvas, &self.board);
        canvas.draw_controls("Left click: O · Right click: X · R: wipe");
    }

    fn watch(&self, watch: &mut Watch) {
        watch.add("board", self.board.to_text());
    }
}

fn main() -> ExitCode {
    shared::run(Config::new("Tic-tac-toe", 600, 600), TicTacToe::new)
}
