//! A sheet of paper on a coloured board, to show things on.

use shared::{Canvas, Color, Image, Rect, TextStyle, Vec2, vec2};

const SIZE: Vec2 = vec2(220.0, 400.0);
/// The corner of the first card, and the way from each card to the next.
const FIRST: Vec2 = vec2(50.0, 190.0);
const SPACING: Vec2 = vec2(320.0, 0.0);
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
            rect: Rect::at(FIRST + SPACING * column as f32, SIZE),
            color,
            paper: Image::blank(SIZE.x as u32, SIZE.y as u32, Color::CREAM),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        self.draw_mount(canvas);
        canvas.draw_image(&self.paper, self.rect.position);
    }

    /// The coloured board behind the paper, with its shadow and its title.
    fn draw_mount(&self, canvas: &mut Canvas) {
        let corner = self.rect.position - vec2(10.0, 76.0);
        let board = Rect::at(corner, SIZE + vec2(20.0, 86.0));
        let shadow = Rect::at(corner + vec2(8.0, 12.0), board.size);
        canvas.fill_rounded_rect(shadow, 20.0, Color::INK.with_alpha(70));
        canvas.fill_rounded_rect(board.grown(4.0), 20.0, Color::INK);
        canvas.fill_rounded_rect(board, 16.0, self.color);
        canvas.draw_text(self.title, vec2(board.center().x, board.top() + 8.0), TITLE);
    }
}
