//! A sheet of paper on a coloured board, to show things on.

use shared::{Canvas, Color, Image, Rect, TextStyle, Vec2, vec2};

const SIZE: Vec2 = vec2(220.0, 400.0);
/// The corner of the first card, and the way from each card to the next.
const FIRST_POSITION: Vec2 = vec2(50.0, 190.0);
const SPACING: Vec2 = vec2(320.0, 0.0);
/// How much of the board shows round the paper, and above it for the title.
const BORDER: f32 = 10.0;
const TITLE_HEIGHT: f32 = 76.0;
const TITLE_MARGIN: f32 = 8.0;
const CORNER_RADIUS: f32 = 16.0;
const OUTLINE: f32 = 4.0;
const SHADOW_OFFSET: Vec2 = vec2(8.0, 12.0);
const SHADOW_COLOR: Color = Color::INK.with_alpha(70);
const TITLE: TextStyle = TextStyle::new(56.0, Color::CREAM)
    .centered()
    .outlined(Color::INK);

pub struct Card {
    pub title: &'static str,
    pub rect: Rect,
    color: Color,
    paper: Image,
}

impl Card {
    /// Columns are numbered from 0, left to right.
    pub fn new(column: u32, title: &'static str, color: Color) -> Self {
        Self {
            title,
            rect: Rect::at(FIRST_POSITION + SPACING * column as f32, SIZE),
            color,
            paper: Image::blank(SIZE.x as u32, SIZE.y as u32, Color::CREAM),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        self.draw_board(canvas);
        canvas.draw_image(&self.paper, self.rect.position);
    }

    /// The coloured board behind the paper, with its shadow and its title.
    fn draw_board(&self, canvas: &mut Canvas) {
        let corner = self.rect.position - vec2(BORDER, TITLE_HEIGHT);
        let board = Rect::at(corner, SIZE + vec2(2.0 * BORDER, TITLE_HEIGHT + BORDER));
        let shadow = Rect::at(corner + SHADOW_OFFSET, board.size);
        canvas.fill_rounded_rect(shadow, CORNER_RADIUS + OUTLINE, SHADOW_COLOR);
        canvas.fill_rounded_rect(board.grown(OUTLINE), CORNER_RADIUS + OUTLINE, Color::INK);
        canvas.fill_rounded_rect(board, CORNER_RADIUS, self.color);
        let title_position = vec2(board.center().x, board.top() + TITLE_MARGIN);
        canvas.draw_text(self.title, title_position, TITLE);
    }
}
