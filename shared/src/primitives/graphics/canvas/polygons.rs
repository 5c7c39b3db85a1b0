//! Filled polygons, by *scanlines*.
//!
//! Walk along a level line, and count the edges that you cross: one more for an
//! edge that goes down, one less for one that goes up. Wherever the count is not
//! zero, you are inside. Several such lines go through each row of pixels, and
//! a pixel gets as much colour as it has of their inside pieces.

use glam::{DVec2, Vec2};

use super::Canvas;
use crate::basics::blend::Premultiplied;
use crate::basics::color::Color;
use crate::primitives::graphics::blocks::tint;

/// The scanlines in a row of pixels.
const LINES: i32 = 16;
/// Along a scanline, a pixel is measured in this many steps.
const STEPS: i32 = 256;

impl Canvas {
    /// Fills the shape that has these corners, in order. It may be concave, and
    /// if its edges cross, all that they go around is filled.
    ///
    /// ```
    /// use shared::{Canvas, Color, vec2};
    ///
    /// let arrow = [vec2(90.0, 50.0), vec2(10.0, 90.0), vec2(40.0, 50.0), vec2(10.0, 10.0)];
    /// let mut canvas = Canvas::new(100, 100);
    /// canvas.fill_polygon(&arrow, Color::YELLOW);
    /// assert_eq!(canvas.pixel(60, 50), Some(Color::YELLOW));
    /// assert_eq!(canvas.pixel(20, 50), Some(Color::BLACK));
    /// ```
    pub fn fill_polygon(&mut self, corners: &[Vec2], color: Color) {
        if !corners.iter().all(|corner| corner.is_finite()) {
            return;
        }
        let on_canvas = |corner: &Vec2| corner.clamp(Vec2::ZERO, self.size()).as_ivec2();
        let (Some(min), Some(max)) = (
            corners.iter().map(on_canvas).reduce(|a, b| a.min(b)),
            corners.iter().map(on_canvas).reduce(|a, b| a.max(b)),
        ) else {
            return;
        };
        let end = (max + 1).min(self.size().as_ivec2());
        let (left, right) = (min.x as usize, end.x as usize);

        let mut scanner = Scanner::new(corners);
        let mut coverage = Coverage::new(right - left);
        for y in min.y..end.y {
            for line in 0..LINES {
                let level = f64::from(y) + (f64::from(line) + 0.5) / f64::from(LINES);
                let mut count = 0;
                for edge in scanner.edges_at(level) {
                    let was_inside = count != 0;
                    count += edge.direction;
                    let change = i32::from(count != 0) - i32::from(was_inside);
                    coverage.change_from(edge.x - left as f64, change);
                }
            }
            coverage.paint(
                &mut self.row(y as usize)[left..right],
                Premultiplied::new(color),
            );
        }
    }
}

struct Edge {
    top: DVec2,
    bottom: f64,
    /// How far it moves to the right for each pixel down.
    slope: f64,
    /// 1 if it goes down, and -1 if it goes up.
    direction: i32,
    /// Where it crosses the current scanline.
    x: f64,
}

/// Goes down a polygon, and looks only at the edges that it has reached.
struct Scanner {
    /// The highest is last.
    waiting: Vec<Edge>,
    active: Vec<Edge>,
}

impl Scanner {
    fn new(corners: &[Vec2]) -> Self {
        let ends = corners.iter().zip(corners.iter().cycle().skip(1));
        let mut waiting: Vec<Edge> = ends
            .filter(|(from, to)| from.y != to.y)
            .map(|(from, to)| {
                let (top, bottom, direction) = if from.y < to.y {
                    (from, to, 1)
                } else {
                    (to, from, -1)
                };
                let (top, bottom) = (top.as_dvec2(), bottom.as_dvec2());
                let slope = (bottom.x - top.x) / (bottom.y - top.y);
                Edge {
                    top,
                    bottom: bottom.y,
                    slope,
                    direction,
                    x: top.x,
                }
            })
            .collect();
        waiting.sort_unstable_by(|a, b| b.top.y.total_cmp(&a.top.y));
        Self {
            waiting,
            active: Vec::new(),
        }
    }

    /// The edges that cross the scanline at `y`, from left to right.
    fn edges_at(&mut self, y: f64) -> &[Edge] {
        while let Some(edge) = self.waiting.pop_if(|edge| edge.top.y <= y) {
            self.active.push(edge);
        }
        self.active.retain_mut(|edge| {
            edge.x = edge.top.x + (y - edge.top.y) * edge.slope;
            y < edge.bottom
        });
        if !self.active.is_sorted_by(|a, b| a.x <= b.x) {
            self.active.sort_unstable_by(|a, b| a.x.total_cmp(&b.x));
        }
        &self.active
    }
}

/// How much of each pixel in a row is inside. It is kept as the change from one
/// pixel to the next, so a long piece is no more work than a short one.
struct Coverage {
    changes: Vec<i32>,
}

impl Coverage {
    fn new(width: usize) -> Self {
        Self {
            changes: vec![0; width + 2],
        }
    }

    /// From `x` to the right, `change` more of the scanlines are inside.
    fn change_from(&mut self, x: f64, change: i32) {
        let width = self.changes.len() as i32 - 2;
        let steps = ((x * f64::from(STEPS) + 0.5) as i32).clamp(0, width * STEPS);
        let (pixel, before) = ((steps / STEPS) as usize, steps % STEPS);
        self.changes[pixel] += change * (STEPS - before);
        self.changes[pixel + 1] += change * before;
    }

    /// Paints a row, and is then ready for the next one.
    fn paint(&mut self, row: &mut [Color], color: Premultiplied) {
        const FULL: i32 = LINES * STEPS;
        let (mut x, mut covered) = (0, 0);
        while x < row.len() {
            covered += self.changes[x];
            let end = x + 1 + leading_zeros(&self.changes[x + 1..row.len()]);
            if covered > 0 {
                tint(
                    &mut row[x..end],
                    color.faded(((covered * 255 + FULL / 2) / FULL) as u8),
                );
            }
            x = end;
        }
        self.changes.fill(0);
    }
}

/// How many zeros `numbers` starts with. Eight are as quick to compare as one.
fn leading_zeros(numbers: &[i32]) -> usize {
    let (eights, _) = numbers.as_chunks::<8>();
    let skipped = 8 * eights.iter().take_while(|&&eight| eight == [0; 8]).count();
    skipped + numbers[skipped..].iter().take_while(|&&it| it == 0).count()
}
