//! The heads-up display: what sits in front of the battle.

use shared::sprite::LifeCycle;
use shared::{Canvas, Color, Image, Rect, TextStyle, vec2};

use crate::SCREEN;
use crate::art::Art;
use crate::battle::Battle;
use crate::model::PLAYER;
use crate::waves::WAVES;

const WORDS: TextStyle = TextStyle::new(40.0, Color::CREAM).outlined(Color::INK);
const CHEER: TextStyle = TextStyle::new(96.0, Color::YELLOW).outlined(Color::INK);

pub fn draw_status(canvas: &mut Canvas, art: &Art, battle: &Battle) {
    for heart in 0..PLAYER.health {
        let frame = usize::from(heart >= battle.health());
        let position = vec2(16.0 + 42.0 * heart as f32, 6.0);
        canvas.draw_image(&art.hearts.frames()[frame], position);
    }
    canvas.draw_image_centered(&art.logo, vec2(SCREEN.center().x, 33.0));
    let status = format!("Wave {} of {WAVES}", battle.waves.sent);
    let corner = vec2(SCREEN.right() - 20.0, 4.0);
    canvas.draw_text(&status, corner, WORDS.right_aligned());
    if battle.enemies() == 0 && (1..WAVES).contains(&battle.waves.sent) {
        canvas.draw_text("Wave cleared!", vec2(640.0, 130.0), CHEER.centered());
    }
}

pub fn draw_banner(canvas: &mut Canvas, banner: &Image, life: LifeCycle) {
    let band = Rect::centered(SCREEN.center(), vec2(SCREEN.size.x, 250.0));
    canvas.fill_rect(band, Color::INK.with_alpha(150));
    canvas.draw_image_centered(banner, band.center() - vec2(0.0, 14.0));
    let prompt = match life {
        LifeCycle::Paused => "Click here to go on",
        _ => "Press R to play again",
    };
    canvas.draw_text(prompt, band.center() + vec2(0.0, 68.0), WORDS.centered());
}
