//! The board as pixels: where each cell is, and how it looks.

use shared::{Canvas, Color, Rect, TextStyle, Vec2, vec2};

use crate::board::{Board, Mark, Outcome};

const CELL: f32 = 200.0;
const AREA: Rect = Rect::new(0.0, 0.0, 3.0 * CELL, 3.0 * CELL);
const GRID_COLOR: Color = Color::hex(0xe3cfa6);
const GRID_THICKNESS: f32 = 10.0;
/// The grid's lines stop this far from the edge of the board.
const GRID_MARGIN: f32 = 52.0;
const MARK_RADIUS: f32 = 46.0;
const MARK_THICKNESS: f32 = 20.0;
const SHADOW_OFFSET: Vec2 = vec2(0.0, 6.0);
/// Behind the message. Its top corners are above the canvas, out of sight.
const BANNER: Rect = Rect::new(215.0, -20.0, 170.0, 58.0);
const MESSAGE: TextStyle = TextStyle::new(34.0, Color::WHITE).centered();

/// The cell under a point, if there is one.
pub fn cell_at(point: Vec2) -> Option<usize> {
    // Without this, x = 600 would be in a fourth column.
    if !AREA.contains(point) {
        return None;
    }
    let column = (point.x / CELL) as usize;
    let row = (point.y / CELL) as usize;
    Some(row * 3 + column)
}

fn center_of(cell: usize) -> Vec2 {
    let (column, row) = (cell % 3, cell / 3);
    vec2(column as f32 + 0.5, row as f32 + 0.5) * CELL
}

pub fn draw_board(canvas: &mut Canvas, board: &Board) {
    canvas.clear(Color::CREAM);
    let start = GRID_MARGIN;
    let end = 3.0 * CELL - GRID_MARGIN;
    for line in [CELL, 2.0 * CELL] {
        canvas.draw_line(
            vec2(line, start),
            vec2(line, end),
            GRID_THICKNESS,
            GRID_COLOR,
        );
        canvas.draw_line(
            vec2(start, line),
            vec2(end, line),
            GRID_THICKNESS,
            GRID_COLOR,
        );
    }
    for cell in 0..9 {
        if let Some(mark) = board.mark_at(cell) {
            draw_mark(canvas, mark, center_of(cell) + SHADOW_OFFSET, GRID_COLOR);
            draw_mark(canvas, mark, center_of(cell), color_of(mark));
        }
    }
}

/// A pale mark where a click would put a real one.
pub fn draw_preview(canvas: &mut Canvas, board: &Board, cell: usize) {
    if board.can_play(cell) {
        let pale = Color::CREAM.mix(color_of(board.turn()), 0.2);
        draw_mark(canvas, board.turn(), center_of(cell), pale);
    }
}

/// Whose turn it is, or how the game ended.
pub fn draw_outcome(canvas: &mut Canvas, board: &Board) {
    let (message, color) = match board.outcome() {
        Outcome::Playing => (
            format!("{} to play", board.turn().name()),
            color_of(board.turn()),
        ),
        Outcome::Won(mark, [first, _, last]) => {
            canvas.draw_line(center_of(first), center_of(last), 26.0, Color::INK);
            canvas.draw_line(center_of(first), center_of(last), 14.0, Color::YELLOW);
            (format!("{} wins!", mark.name()), color_of(mark))
        }
        Outcome::Draw => ("A draw".to_owned(), Color::INK),
    };
    canvas.fill_rounded_rect(BANNER, 16.0, color);
    canvas.draw_text(&message, vec2(BANNER.center().x, 1.0), MESSAGE);
}

fn color_of(mark: Mark) -> Color {
    match mark {
        Mark::O => Color::BLUE,
        Mark::X => Color::RED,
    }
}

fn draw_mark(canvas: &mut Canvas, mark: Mark, center: Vec2, color: Color) {
    match mark {
        Mark::O => canvas.stroke_circle(center, MARK_RADIUS, MARK_THICKNESS, color),
        Mark::X => {
            for corner in [vec2(0.9, 0.9), vec2(0.9, -0.9)] {
                let arm = corner * MARK_RADIUS;
                canvas.draw_line(center - arm, center + arm, MARK_THICKNESS, color);
            }
        }
    }
}
