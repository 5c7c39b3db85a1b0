//! The bricks, and what a hit does to them.

use shared::{Rect, Vec2, vec2};

use crate::levels::LEVELS;

const BRICK_SIZE: Vec2 = vec2(64.0, 24.0);
const CORNER: Vec2 = vec2(0.0, 72.0);
/// How far a blast goes past its bomb: just enough to touch the eight neighbours.
const BLAST_REACH: f32 = 1.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Plain,
    Hard,
    Bomb,
}

#[derive(Clone, Copy)]
pub struct Brick {
    pub rect: Rect,
    pub row: usize,
    pub kind: Kind,
}

pub struct Wall {
    pub bricks: Vec<Brick>,
}

impl Wall {
    pub fn new(level: usize) -> Self {
        let mut bricks = Vec::new();
        for (row, line) in LEVELS[level].iter().enumerate() {
            for (column, letter) in line.chars().enumerate() {
                let kind = match letter {
                    '#' => Kind::Plain,
                    'H' => Kind::Hard,
                    '*' => Kind::Bomb,
                    _ => continue,
                };
                let corner = CORNER + vec2(column as f32, row as f32) * BRICK_SIZE;
                bricks.push(Brick {
                    rect: Rect::at(corner, BRICK_SIZE),
                    row,
                    kind,
                });
            }
        }
        Self { bricks }
    }

    /// The index of a brick that overlaps `area`.
    pub fn find(&self, area: Rect) -> Option<usize> {
        self.bricks
            .iter()
            .position(|brick| brick.rect.overlaps(area))
    }

    /// Hits a brick with the ball, and returns all the bricks that break.
    pub fn hit(&mut self, index: usize) -> Vec<Brick> {
        let mut broken = Vec::new();
        if self.bricks[index].kind == Kind::Hard {
            self.bricks[index].kind = Kind::Plain;
        } else {
            self.smash(index, &mut broken);
        }
        broken
    }

    fn smash(&mut self, index: usize, broken: &mut Vec<Brick>) {
        // Take it out first, or two bombs would set each other off for ever.
        let brick = self.bricks.remove(index);
        broken.push(brick);
        if brick.kind == Kind::Bomb {
            while let Some(neighbour) = self.find(brick.rect.grown(BLAST_REACH)) {
                self.smash(neighbour, broken);
            }
        }
    }
}
