//! The panel in the corner.

use shared::{Canvas, Color, Rect, TextStyle, Vec2, vec2};

use crate::SCREEN;
use crate::check::Comparison;
use crate::technique::{MENU, Technique};

const COUNT: TextStyle = TextStyle::new(40.0, Color::YELLOW);
const CHOICE: TextStyle = TextStyle::new(26.0, Color::CREAM);
const BACKGROUND: Color = Color::INK.with_alpha(225);

const HEADING_HEIGHT: f32 = 58.0;
const ROW_HEIGHT: f32 = 30.0;
const HEIGHT: f32 = HEADING_HEIGHT + ROW_HEIGHT * MENU.len() as f32 + 12.0;
/// At the bottom left, because F1 draws in both of the top corners.
const PANEL: Rect = Rect::new(16.0, SCREEN.y - 16.0 - HEIGHT, 290.0, HEIGHT);
/// From the corner of the panel to the number of boars.
const PADDING: Vec2 = vec2(20.0, 11.0);

pub fn draw(canvas: &mut Canvas, boars: usize, chosen: Technique) {
    canvas.fill_rounded_rect(PANEL, 14.0, BACKGROUND);
    canvas.draw_text(&format!("{boars} boars"), PANEL.position + PADDING, COUNT);
    for (row, &(_, technique)) in MENU.iter().enumerate() {
        let top = PANEL.top() + HEADING_HEIGHT + ROW_HEIGHT * row as f32;
        if technique == chosen {
            let bar = Rect::new(PANEL.left() + 10.0, top - 1.0, 270.0, ROW_HEIGHT - 1.0);
            canvas.fill_rounded_rect(bar, 8.0, Color::BLUE.with_alpha(150));
        }
        let label = format!("{}  {}", row + 1, technique.name());
        canvas.draw_text(&label, vec2(PANEL.left() + PADDING.x, top), CHOICE);
    }
}

pub fn draw_comparison(canvas: &mut Canvas, comparison: &Comparison) {
    let message = match comparison.difference {
        None => format!("Comparing: {} boars to go", comparison.waiting.len()),
        Some(0) => "Every pixel matches the integer blend".to_owned(),
        Some(difference) => format!("Up to {difference} away from the integer blend"),
    };
    let middle = SCREEN.x / 2.0;
    let width = CHOICE.measure(&message).x + 2.0 * PADDING.x;
    let panel = Rect::new(middle - width / 2.0, 16.0, width, 48.0);
    canvas.fill_rounded_rect(panel, 14.0, BACKGROUND);
    canvas.draw_text(&message, vec2(middle, 26.0), CHOICE.centered());
}
