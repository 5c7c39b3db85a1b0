//! Upright rectangles, and the collision tests that they can answer.

use glam::{Vec2, vec2};

/// A rectangle, placed by its top-left corner. `y` grows downwards.
///
/// ```
/// use shared::{Rect, vec2};
///
/// let door = Rect::new(10.0, 10.0, 20.0, 40.0);
/// assert!(door.contains(vec2(15.0, 30.0)));
/// assert_eq!(door.center(), vec2(20.0, 30.0));
/// ```
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Rect {
    /// The top-left corner.
    pub position: Vec2,
    /// The width and the height.
    pub size: Vec2,
}

impl Rect {
    /// A rectangle from four numbers.
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self::at(vec2(x, y), vec2(width, height))
    }

    /// A rectangle with its top-left corner at `position`.
    pub const fn at(position: Vec2, size: Vec2) -> Self {
        Self { position, size }
    }

    /// A rectangle with its centre at `center`.
    pub fn centered(center: Vec2, size: Vec2) -> Self {
        Self::at(center - size / 2.0, size)
    }

    /// The `x` of the left edge.
    pub const fn left(self) -> f32 {
        self.position.x
    }

    /// The `x` of the right edge.
    pub const fn right(self) -> f32 {
        self.position.x + self.size.x
    }

    /// The `y` of the top edge.
    pub const fn top(self) -> f32 {
        self.position.y
    }

    /// The `y` of the bottom edge.
    pub const fn bottom(self) -> f32 {
        self.position.y + self.size.y
    }

    /// The point in the middle.
    pub fn center(self) -> Vec2 {
        self.position + self.size / 2.0
    }

    /// The same rectangle with every edge pushed out by `margin`.
    /// A negative margin shrinks it.
    pub fn grown(self, margin: f32) -> Self {
        Self::at(self.position - margin, self.size + 2.0 * margin)
    }

    /// Whether `point` is inside. The left and top edges count and the other
    /// two do not, so rectangles that touch never both claim a point.
    pub fn contains(self, point: Vec2) -> bool {
        (self.left()..self.right()).contains(&point.x)
            && (self.top()..self.bottom()).contains(&point.y)
    }

    /// Whether the two share any area. Touching is not overlapping.
    pub fn overlaps(self, other: Self) -> bool {
        self.left() < other.right()
            && other.left() < self.right()
            && self.top() < other.bottom()
            && other.top() < self.bottom()
    }
}
