//! The scenery: three pens, and a board that shows the ledger.

use assets::survivor::ART;
use shared::{Animation, Atlas, Canvas, Color, Image, Rect, Result, TextStyle, Vec2, vec2};

use crate::ledger::Ledger;

pub const PENS: [Vec2; 3] = [vec2(170.0, 320.0), vec2(480.0, 320.0), vec2(790.0, 320.0)];
pub const LABEL: TextStyle = TextStyle::new(26.0, Color::CREAM).centered();
const CODE: TextStyle = LABEL.colored(Color::YELLOW);

pub struct Stage {
    meadow: Image,
    puff: Atlas,
    pub boar: Animation,
    /// The code that the last key ran.
    pub caption: &'static str,
    /// For each pen, the seconds since a value was dropped there.
    pub since_drop: [f32; 3],
}

impl Stage {
    pub fn load() -> Result<Self> {
        Ok(Self {
            meadow: Image::load(&ART, "meadow.png")?,
            puff: Atlas::load(&ART, "puff")?,
            boar: Animation::looping(&Atlas::load(&ART, "boar")?, 0.09),
            caption: "Press a key, and watch the counts",
            since_drop: [f32::INFINITY; 3],
        })
    }

    pub fn draw(&self, canvas: &mut Canvas, ledger: &Ledger, names: [&str; 3]) {
        canvas.draw_image(&self.meadow, vec2(-160.0, -90.0));
        canvas.fill_rounded_rect(Rect::new(35.0, 30.0, 890.0, 120.0), 18.0, Color::INK);
        let (made, dropped, alive) = (ledger.made.get(), ledger.dropped.get(), ledger.alive());
        let counts = format!("{made} made · {dropped} dropped · {alive} alive");
        canvas.draw_text(&counts, vec2(480.0, 50.0), LABEL);
        canvas.draw_text(self.caption, vec2(480.0, 98.0), CODE);
        for ((center, name), time) in PENS.into_iter().zip(names).zip(self.since_drop) {
            let pen = Rect::centered(center, vec2(270.0, 280.0));
            canvas.fill_rounded_rect(pen, 18.0, Color::INK.with_alpha(150));
            canvas.draw_text(name, center - vec2(0.0, 125.0), LABEL);
            if let Some(puff) = self.puff.frames().get((time * 9.0) as usize) {
                canvas.draw_image_centered(puff, center - vec2(0.0, time * 160.0));
            }
        }
    }

    pub fn draw_boar(&self, canvas: &mut Canvas, center: Vec2, label: &str) {
        canvas.draw_image_centered(self.boar.frame(), center);
        canvas.draw_text(label, center + vec2(0.0, 70.0), LABEL);
    }
}
