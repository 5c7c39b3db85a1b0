//! The panel in the corner.

use shared::{Canvas, Color, Rect, TextStyle, vec2};

use crate::technique::{MENU, Technique};

const COUNT: TextStyle = TextStyle::new(40.0, Color::YELLOW);
const CHOICE: TextStyle = TextStyle::new(26.0, Color::CREAM);

pub fn draw(canvas: &mut Canvas, boars: usize, chosen: Technique) {
    let panel = Rect::new(16.0, 16.0, 290.0, 70.0 + 30.0 * MENU.len() as f32);
    canvas.fill_rounded_rect(panel, 14.0, Color::INK.with_alpha(225));
    canvas.draw_text(&format!("{boars} boars"), vec2(36.0, 27.0), COUNT);
    for (row, &(_, technique)) in MENU.iter().enumerate() {
        let top = 74.0 + 30.0 * row as f32;
        if technique == chosen {
            let bar = Rect::new(26.0, top - 1.0, 270.0, 29.0);
            canvas.fill_rounded_rect(bar, 8.0, Color::BLUE.with_alpha(150));
        }
        let label = format!("{}  {}", row + 1, technique.name());
        canvas.draw_text(&label, vec2(36.0, top), CHOICE);
    }
}
