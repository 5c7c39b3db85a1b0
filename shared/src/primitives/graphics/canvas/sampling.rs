//! Reading the colours along a straight line through a picture.

use glam::{DVec2, IVec2};

use crate::basics::blend::Premultiplied;

/// A *fixed-point* number is a whole number that counts very small units: here,
/// 2³² to a pixel. Stepping is then one addition, and the pixel is the top half.
const FRACTION_BITS: u32 = 32;

/// The part of a picture that may be read. Outside it, its edge is repeated,
/// so the neighbours in a sheet never show.
pub struct Sampler<'a> {
    /// Row after row, from the part's first pixel on.
    pixels: &'a [Premultiplied],
    /// How far it is from one row to the next.
    width: usize,
    min: IVec2,
    /// The part's last column and row, counted from `min`.
    last: IVec2,
}

impl<'a> Sampler<'a> {
    /// The part from `min` up to `max` of a picture that is `width` wide.
    pub fn new(pixels: &'a [Premultiplied], width: u32, min: IVec2, max: IVec2) -> Self {
        let width = width as usize;
        Self {
            pixels: &pixels[min.y as usize * width + min.x as usize..],
            width,
            min,
            last: max - min - 1,
        }
    }

    /// Fills `line` with the pixels under `start`, `start + step` and so on.
    pub fn nearest(&self, start: DVec2, step: DVec2, line: &mut [Premultiplied]) {
        if step.y != 0.0 {
            return self.walk(start, step, line, |x, y| {
                self.pixels[self.row(y >> FRACTION_BITS) + self.column(x >> FRACTION_BITS)]
            });
        }
        // A picture that is not turned is read along one row.
        let first = start.as_ivec2() - self.min;
        let row = &self.pixels[self.row(first.y.into())..][..=self.last.x as usize];
        match row[self.column(first.x.into())..].get(..line.len()) {
            Some(unscaled) if step.x == 1.0 => line.copy_from_slice(unscaled),
            _ => self.walk(start, step, line, |x, _| {
                row[self.column(x >> FRACTION_BITS)]
            }),
        }
    }

    /// The same, but mixing the four pixels around each point. They are
    /// premultiplied, so a transparent one adds no dark fringe.
    pub fn smooth(&self, start: DVec2, step: DVec2, line: &mut [Premultiplied]) {
        // A pixel's own colour is at its middle. Half of a 256th rounds the shares.
        self.walk(start - 0.5 + 0.5 / 256.0, step, line, |x, y| {
            let share = |along: i64| (along >> (FRACTION_BITS - 8)) as u8;
            let (column, row) = (x >> FRACTION_BITS, y >> FRACTION_BITS);
            let (left, right) = (self.column(column), self.column(column + 1));
            let pair = |row: usize| [self.pixels[row + left], self.pixels[row + right]];
            let square = [pair(self.row(row)), pair(self.row(row + 1))];
            Premultiplied::between(square, share(x), share(y))
        });
    }

    #[inline(always)]
    fn walk(
        &self,
        start: DVec2,
        step: DVec2,
        line: &mut [Premultiplied],
        color_at: impl Fn(i64, i64) -> Premultiplied,
    ) {
        let fixed = |point: DVec2| {
            point
                .to_array()
                .map(|it| (it * (1_i64 << FRACTION_BITS) as f64) as i64)
        };
        let ([mut x, mut y], [step_x, step_y]) = (fixed(start - self.min.as_dvec2()), fixed(step));
        for color in line {
            *color = color_at(x, y);
            (x, y) = (x.wrapping_add(step_x), y.wrapping_add(step_y));
        }
    }

    fn column(&self, x: i64) -> usize {
        x.min(self.last.x.into()).max(0) as usize
    }

    /// Where a row starts in `pixels`.
    fn row(&self, y: i64) -> usize {
        y.min(self.last.y.into()).max(0) as usize * self.width
    }
}
