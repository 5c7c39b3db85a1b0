//! Measuring a frame, with no knowledge of its art.

use std::fmt;

use glam::{IVec2, ivec2};

use crate::basics::color::Color;
use crate::primitives::graphics::canvas::Canvas;
use crate::runner::config::Config;
use crate::runner::session::Session;

/// Colours that differ by no more than this are hard to tell apart.
const FAINT: u8 = 12;
/// The background is sampled at least this far from an area, to be clear of the thing in it.
const MIN_DISTANCE: i32 = 8;

/// A rectangle of whole pixels, which may reach outside the picture.
#[derive(Clone, Copy)]
pub struct Area {
    pub corner: IVec2,
    pub size: IVec2,
}

impl Area {
    pub fn center(self) -> IVec2 {
        self.corner + self.size / 2
    }

    pub fn contains(self, point: IVec2) -> bool {
        point.cmpge(self.corner).all() && point.cmplt(self.corner + self.size).all()
    }

    /// How many pixels make a thing: fewer than its thinnest outline, more than a speck.
    fn enough(self) -> usize {
        self.size.element_sum() as usize / 2
    }
}

impl fmt::Display for Area {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let IVec2 { x, y } = self.center();
        write!(f, "({x}, {y})")
    }
}

pub struct Picture {
    size: IVec2,
    pixels: Vec<Color>,
}

impl Picture {
    /// What these moments leave on a new canvas, drawn one after another.
    pub fn of(moments: &[&Session], config: &Config) -> Self {
        let mut canvas = Canvas::new(config.width, config.height);
        for moment in moments {
            moment.draw(&mut canvas);
        }
        Self {
            size: canvas.size().as_ivec2(),
            pixels: canvas.pixels().to_vec(),
        }
    }

    /// The pixels of an area that are in the picture.
    pub fn points(&self, area: Area) -> impl Iterator<Item = IVec2> {
        let start = area.corner.max(IVec2::ZERO);
        let end = (area.corner + area.size).min(self.size);
        (start.y..end.y).flat_map(move |y| (start.x..end.x).map(move |x| ivec2(x, y)))
    }

    pub fn is_blank(&self) -> bool {
        self.pixels.iter().all(|&pixel| pixel == self.pixels[0])
    }

    pub fn mean(&self, area: Area) -> Color {
        let count = self.points(area).count().max(1);
        let mean = |channel: fn(Color) -> u8| {
            let values = self.points(area).map(|point| channel(self.color(point)));
            ((values.map(usize::from).sum::<usize>() + count / 2) / count) as u8
        };
        Color::rgb(mean(|c| c.r), mean(|c| c.g), mean(|c| c.b))
    }

    /// How many pixels of the area differ from the other picture's by more than `margin`.
    pub fn changes(&self, area: Area, other: &Self, margin: u8) -> usize {
        let differs = |&point: &IVec2| difference(self.color(point), other.color(point)) > margin;
        self.points(area).filter(differs).count()
    }

    pub fn shows_something_new(&self, area: Area, before: &Self) -> bool {
        self.changes(area, before, FAINT) >= area.enough()
    }

    /// Whether the area differs from the background, as guessed from the pixels on each
    /// side of it or from those above and below. The guess is a blend, so that a smooth
    /// gradient counts as background.
    pub fn shows_something(&self, area: Area) -> bool {
        let distance = area.size.min_element().max(MIN_DISTANCE);
        let first = (area.corner - distance).max(IVec2::ZERO);
        let last = (area.corner + area.size + distance).min(self.size - 1);
        let stands_out = |&point: &IVec2| {
            let amount = (point - first).as_vec2() / (last - first).max(IVec2::ONE).as_vec2();
            let blend = |from, to, amount| self.color(from).mix(self.color(to), amount);
            let across = blend(point.with_x(first.x), point.with_x(last.x), amount.x);
            let down = blend(point.with_y(first.y), point.with_y(last.y), amount.y);
            let color = self.color(point);
            difference(color, across).max(difference(color, down)) > FAINT
        };
        self.points(area).filter(stands_out).count() >= area.enough()
    }

    fn color(&self, point: IVec2) -> Color {
        self.pixels[(point.y * self.size.x + point.x) as usize]
    }
}

/// The largest of the differences in red, green and blue.
pub fn difference(a: Color, b: Color) -> u8 {
    let (red, green, blue) = (a.r.abs_diff(b.r), a.g.abs_diff(b.g), a.b.abs_diff(b.b));
    red.max(green).max(blue)
}
