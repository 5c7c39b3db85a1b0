//! Tic-tac-toe for two players and one mouse.
//! New: turns, the eight winning lines, and a draw.
//! Controls: click an empty cell. R starts again.
//! Parent: 05_board

mod board;
mod view;

use std::process::ExitCode;

use shared::{Canvas, Config, Context, Game, Key, Result, Watch};

use board::Board;

struct TicTacToe {
    board: Board,
    hovered: Option<usize>,
}

impl TicTacToe {
    fn new(_ctx: &mut Context) -> Result<Self> {
        Ok(Self {
            board: Board::default(),
            hovered: None,
        })
    }
}

impl Game for TicTacToe {
    fn update(&mut self, ctx: &mut Context) {
        if ctx.input.was_pressed(Key::KeyR) {
            self.board = Board::default();
        }
        // One update can hold several clicks, each in its own place.
        for click in ctx.input.clicks() {
            if let Some(cell) = view::cell_at(click) {
                self.board.play(cell);
            }
        }
        self.hovered = ctx.input.hover().and_then(view::cell_at);
    }

    fn draw(&self, canvas: &mut Canvas) {
        view::draw_board(canvas, &self.board);
        if let Some(cell) = self.hovered {
            view::draw_preview(canvas, &self.board, cell);
        }
        view::draw_outcome(canvas, &self.board);
        canvas.draw_controls("Click an empty cell · R: new game");
    }

    fn watch(&self, watch: &mut Watch) {
        watch.add("board", self.board.to_text());
        watch.add("turn", self.board.turn().name());
        watch.add("result", self.board.outcome().name());
    }
}

fn main() -> ExitCode {
    shared::run(Config::new("Tic-tac-toe", 600, 600), TicTacToe::new)
}
