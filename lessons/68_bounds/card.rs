//! A sheet of paper to be one ladybird's world, and a record of where she went.

use shared::sprite::{BoundsAction, Sprite};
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
/// The side of a square on the paper.
const SQUARE_SIZE: f32 = 20.0;
/// The pixels between one dot of a trail and the next.
const DOT_GAP: f32 = 16.0;
const DOT_RADIUS: f32 = 4.0;
const DOT_OUTLINE: f32 = 2.0;
const MAX_DOTS: usize = 40;
const TITLE: TextStyle = TextStyle::new(56.0, Color::CREAM)
    .centered()
    .outlined(Color::INK);

pub struct Card {
    pub title: &'static str,
    pub action: BoundsAction,
    pub rect: Rect,
    /// Oldest first.
    pub trail: Vec<Vec2>,
    color: Color,
    paper: Image,
}

impl Card {
    /// Columns are numbered from 0, left to right.
    pub fn new(column: u32, title: &'static str, action: BoundsAction, color: Color) -> Self {
        Self {
            title,
            action,
            rect: Rect::at(FIRST_POSITION + SPACING * column as f32, SIZE),
            trail: Vec::new(),
            color,
            paper: Image::blank(SIZE.x as u32, SIZE.y as u32, Color::CREAM),
        }
    }

    /// Adds a dot to the trail, if the sprite has moved far enough from the last.
    pub fn track(&mut self, sprite: &Sprite) {
        let center = sprite.rect.center();
        let is_far = |dot: &Vec2| dot.distance(center) >= DOT_GAP;
        if sprite.is_alive() && self.trail.last().is_none_or(is_far) {
            self.trail.push(center);
        }
        if self.trail.len() > MAX_DOTS {
            self.trail.remove(0);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        self.draw_board(canvas);
        canvas.draw_image(&self.paper, self.rect.position);
        self.draw_grid(canvas);
        for &dot in &self.trail {
            canvas.fill_circle(dot, DOT_RADIUS + DOT_OUTLINE, Color::INK);
            canvas.fill_circle(dot, DOT_RADIUS, self.color);
        }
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

    fn draw_grid(&self, canvas: &mut Canvas) {
        let squares = SIZE / SQUARE_SIZE;
        let faint = self.color.with_alpha(70);
        for column in 1..squares.x as u32 {
            let top = self.rect.position + vec2(SQUARE_SIZE * column as f32, 0.0);
            canvas.fill_rect(Rect::at(top, vec2(1.0, SIZE.y)), faint);
        }
        for row in 1..squares.y as u32 {
            let left = self.rect.position + vec2(0.0, SQUARE_SIZE * row as f32);
            canvas.fill_rect(Rect::at(left, vec2(SIZE.x, 1.0)), faint);
        }
    }
}
