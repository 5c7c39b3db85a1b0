//! What the runner draws over a game: watch values, timings and notices. They
//! keep to the two top corners, so that the game can still be seen. In a window
//! they are drawn in its own pixels, whatever the size of the game's canvas.

use glam::{Vec2, vec2};

use super::session::Session;
use super::timings::{RECENT_FRAMES, Timings, millis};
use crate::basics::color::Color;
use crate::basics::rect::Rect;
use crate::parts::game::Game;
use crate::parts::watch::Value;
use crate::primitives::graphics::canvas::{Canvas, TextStyle};

/// On a canvas narrower than this, everything is drawn smaller.
const NARROW: f32 = 800.0;
const BACKING: Color = Color::INK.with_alpha(220);

/// Lets `look` see the canvas with the hitboxes on it. They are gone again
/// afterwards, since a game need not paint over all of its last frame.
pub fn with_hitboxes<T>(
    game: &dyn Game,
    canvas: &mut Canvas,
    look: impl FnOnce(&mut Canvas) -> T,
) -> T {
    let clean = canvas.pixels().to_vec();
    game.draw_hitboxes(canvas);
    let seen = look(canvas);
    canvas.pixels().copy_from_slice(&clean);
    seen
}

pub enum Side {
    Left,
    Right,
}

/// Panels down the sides of a canvas, each below the last.
pub struct Panels<'a> {
    canvas: &'a mut Canvas,
    side: Side,
    /// The height of a line of text. All other sizes follow from it.
    line: f32,
    /// The radius of a panel's corners.
    radius: f32,
    /// How far down this side the panels have come.
    bottom: f32,
    covered: Option<Rect>,
}

impl<'a> Panels<'a> {
    /// Starts at the top left. `scale` is 2 on a screen with twice the usual pixels.
    pub fn new(canvas: &'a mut Canvas, scale: f32) -> Self {
        let is_narrow = canvas.size().x < NARROW * scale;
        let line = if is_narrow { 14.0 } else { 20.0 };
        Self {
            canvas,
            side: Side::Left,
            line: (line * scale).round(),
            radius: 8.0 * scale,
            bottom: 0.0,
            covered: None,
        }
    }

    /// The next panel goes at the top of this side.
    pub fn start_column(&mut self, side: Side) {
        (self.side, self.bottom) = (side, 0.0);
    }

    /// A rectangle round all the panels so far.
    pub fn covered(&self) -> Option<Rect> {
        self.covered
    }

    /// The game time and the watch values.
    pub fn watch(&mut self, session: &Session) {
        let time = session.time().whole_millis();
        let mut rows = vec![("t".to_owned(), format!("{time} ms"))];
        for (name, value) in session.watch().values() {
            let shown = match value {
                Value::Number(number) if number.fract() != 0.0 => format!("{number:.2}"),
                _ => value.to_string(),
            };
            rows.push((name.clone(), shown));
        }
        self.table(&rows);
    }

    /// Real times: the stopwatch's, and the frame's if given.
    pub fn times(&mut self, session: &Session, timings: Option<&Timings>) {
        let frame = timings.map(|timings| ("update + draw", timings.typical()));
        let laps = session.ctx().stopwatch.laps().iter().copied().chain(frame);
        let rows: Vec<_> = laps
            .map(|(label, took)| (label.to_owned(), format!("{:.2} ms", millis(took))))
            .collect();
        if !rows.is_empty() {
            self.table(&rows);
        }
    }

    /// A bar for each recent frame. The top is the whole of a sixtieth of a second.
    pub fn graph(&mut self, timings: &Timings) {
        let bar_width = (self.line / 10.0).floor().max(1.0);
        let size = vec2(RECENT_FRAMES as f32 * bar_width, (2.5 * self.line).floor());
        let graph = self.panel(size);
        let label = TextStyle::new(0.8 * self.line, Color::CREAM);
        self.canvas.draw_text("16.7 ms", graph.position, label);
        let top = Rect::at(graph.position, vec2(size.x, 1.0));
        self.canvas.fill_rect(top, Color::YELLOW);

        for (index, &took) in timings.recent().iter().enumerate() {
            let share = took.as_secs_f32() * 60.0;
            let height = (share * size.y).clamp(1.0, size.y);
            let left = graph.left() + index as f32 * bar_width;
            let bar = Rect::new(left, graph.bottom() - height, bar_width, height);
            let in_time = share < 1.0;
            let color = if in_time { Color::GREEN } else { Color::RED };
            self.canvas.fill_rect(bar, color);
        }
    }

    /// A line from the runner to the player.
    pub fn notice(&mut self, text: &str) {
        let style = TextStyle::new(self.line, Color::YELLOW);
        let inside = self.panel(style.measure(text).ceil());
        self.canvas.draw_text(text, inside.position, style);
    }

    /// Names on the left and values on the right.
    fn table(&mut self, rows: &[(String, String)]) {
        let names = TextStyle::new(self.line, Color::BLUE);
        let values = names.colored(Color::CREAM).right_aligned();
        let widths = rows
            .iter()
            .map(|(name, value)| names.measure(name).x + values.measure(value).x);
        // A least width keeps the panel from twitching as its numbers change.
        let width = widths.fold(8.5 * self.line, f32::max) + self.line;
        let inside = self.panel(vec2(width, rows.len() as f32 * self.line));

        for (index, (name, value)) in rows.iter().enumerate() {
            let left = inside.position + vec2(0.0, index as f32 * self.line);
            self.canvas.draw_text(name, left, names);
            self.canvas
                .draw_text(value, left + vec2(width, 0.0), values);
        }
    }

    /// Draws the next panel's backing, and returns the place for its contents.
    fn panel(&mut self, size: Vec2) -> Rect {
        let left = match self.side {
            Side::Left => self.line,
            Side::Right => self.canvas.size().x - self.line - size.x,
        };
        let inside = Rect::at(vec2(left, self.bottom + self.line), size);
        // Whole numbers keep the next panel's edges and letters sharp.
        let backing = inside.grown((self.line / 2.0).floor());
        self.canvas.fill_rounded_rect(backing, self.radius, BACKING);
        self.bottom = backing.bottom();

        let before = self.covered.unwrap_or(backing);
        let min = before.position.min(backing.position);
        let max = (before.position + before.size).max(backing.position + backing.size);
        self.covered = Some(Rect::at(min, max - min));
        inside
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::parts::game::Context;

    /// It never clears its canvas, as a paint program would not.
    struct Painting;

    impl Game for Painting {
        fn update(&mut self, _: &mut Context) {}

        fn draw(&self, _: &mut Canvas) {}

        fn draw_hitboxes(&self, canvas: &mut Canvas) {
            canvas.set_pixel(0, 0, Color::RED);
        }
    }

    #[test]
    fn hitboxes_are_seen_and_then_gone() {
        let mut canvas = Canvas::new(1, 1);
        canvas.clear(Color::BLUE);
        let seen = with_hitboxes(&Painting, &mut canvas, |canvas| canvas.pixel(0, 0));
        assert_eq!(seen, Some(Color::RED));
        assert_eq!(canvas.pixel(0, 0), Some(Color::BLUE));
    }
}
