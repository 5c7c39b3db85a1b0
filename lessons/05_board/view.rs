//! The board as pixels: where each cell is, and how it looks.

use shared::{Canvas, Color, Rect, Vec2, vec2};

use crate::board::{Board, Mark};

const CELL: f32 = 200.0;
const AREA: Rect = Rect::new(0.0, 0.0, 3.0 * CELL, 3.0 * CELL);
const GRID_COLOR: Color = Color::hex(0xe3cfa6);
const GRID_THICKNESS: f32 = 10.0;
/// The grid's lines stop this far from the edge of the board.
const GRID_MARGIN: f32 = 52.0;
const MARK_RADIUS: f32 = 46.0;
const MARK_THICKNESS: f32 = 20.0;
const SHADOW_OFFSET: Vec2 = vec2(0.0, 6.0);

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
