//! What the runner draws over a game: watch values, timings and notices.

use glam::{Vec2, vec2};

use super::Session;
use super::clock::millis_at;
use super::timings::{RECENT_FRAMES, Timings, millis};
use crate::{Canvas, Color, Rect, TextStyle, Value};

const TEXT: TextStyle = TextStyle::new(LINE, Color::CREAM);
const LINE: f32 = 20.0;
const MARGIN: f32 = 10.0;
/// A canvas narrower than this has no room for two tables side by side.
const NARROW: f32 = 520.0;
const BACKING: Color = Color::INK.with_alpha(220);

/// The hitboxes, and a table of the watch values at the top left.
pub fn draw_watch(session: &Session, canvas: &mut Canvas) {
    session.game().draw_hitboxes(canvas);

    let time = millis_at(session.updates(), session.hz());
    let mut rows = vec![("t".to_owned(), format!("{time} ms"))];
    for (name, value) in session.watch().values() {
        let shown = match value {
            Value::Number(number) if number.fract() != 0.0 => format!("{number:.2}"),
            _ => value.to_string(),
        };
        rows.push((name.clone(), shown));
    }
    draw_table(canvas, &rows, |_| Vec2::splat(MARGIN));
}

/// Real times, on the right: the stopwatch's, and the frame's if given.
pub fn draw_times(session: &Session, timings: Option<&Timings>, canvas: &mut Canvas) {
    let frame = timings.map(|timings| ("update + draw", timings.typical()));
    let laps = session.ctx().stopwatch.laps().iter().copied().chain(frame);
    let rows: Vec<_> = laps
        .map(|(label, took)| (label.to_owned(), format!("{:.2} ms", millis(took))))
        .collect();
    let right = canvas.size().x - MARGIN;
    let top = if canvas.size().x < NARROW {
        canvas.size().y / 2.0
    } else {
        MARGIN
    };
    draw_table(canvas, &rows, |size| vec2(right - size.x, top));
}

/// A bar for each recent frame. The top is the whole of a sixtieth of a second.
pub fn draw_graph(timings: &Timings, canvas: &mut Canvas) {
    let size = vec2(RECENT_FRAMES as f32 * 2.0, 50.0);
    let graph = Rect::at(vec2(2.0 * MARGIN, canvas.size().y - size.y - 60.0), size);
    canvas.fill_rounded_rect(graph.grown(MARGIN), 8.0, BACKING);
    canvas.draw_text(
        "16.7 ms",
        graph.position,
        TextStyle::new(16.0, Color::CREAM),
    );
    canvas.fill_rect(Rect::at(graph.position, vec2(size.x, 1.0)), Color::YELLOW);

    for (index, &took) in timings.recent().iter().enumerate() {
        let share = took.as_secs_f32() * 60.0;
        let height = (share * size.y).clamp(1.0, size.y);
        let bar = Rect::new(
            graph.left() + index as f32 * 2.0,
            graph.bottom() - height,
            2.0,
            height,
        );
        canvas.fill_rect(
            bar,
            if share < 1.0 {
                Color::GREEN
            } else {
                Color::RED
            },
        );
    }
}

/// A line from the runner to the player, near the top of the canvas.
pub fn draw_notice(text: &str, canvas: &mut Canvas) {
    let center = canvas.size() * vec2(0.5, 0.15);
    let strip = Rect::centered(center, TEXT.measure(text));
    canvas.fill_rounded_rect(strip.grown(MARGIN), 8.0, BACKING);
    canvas.draw_text(text, strip.position, TEXT.colored(Color::YELLOW));
}

/// Names on the left and values on the right. `place` turns its size into its corner.
fn draw_table(canvas: &mut Canvas, rows: &[(String, String)], place: impl Fn(Vec2) -> Vec2) {
    if rows.is_empty() {
        return;
    }
    let widths = rows
        .iter()
        .map(|(name, value)| TEXT.measure(name).x + TEXT.measure(value).x);
    let inside = vec2(
        widths.fold(170.0, f32::max) + LINE,
        rows.len() as f32 * LINE,
    );
    let corner = place(inside + 2.0 * MARGIN) + MARGIN;
    canvas.fill_rounded_rect(Rect::at(corner, inside).grown(MARGIN), 8.0, BACKING);

    for (index, (name, value)) in rows.iter().enumerate() {
        let left = corner + vec2(0.0, index as f32 * LINE);
        canvas.draw_text(name, left, TEXT.colored(Color::BLUE));
        canvas.draw_text(value, left + vec2(inside.x, 0.0), TEXT.right_aligned());
    }
}
