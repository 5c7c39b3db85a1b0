//! The heads-up display: what sits in front of the battle.

use shared::{Canvas, Color, Rect, TextStyle, Vec2, vec2};

use crate::SCREEN;
use crate::art::Art;
use crate::battle::Battle;
use crate::stats::PLAYER;
use crate::waves::WAVE_COUNT;

const FIRST_HEART: Vec2 = vec2(16.0, 6.0);
const HEART_SPACING: Vec2 = vec2(42.0, 0.0);
/// The frames of the hearts' strip.
const FULL_HEART: usize = 0;
const EMPTY_HEART: usize = 1;
const LOGO_CENTER: Vec2 = vec2(640.0, 33.0);
const STATUS_POSITION: Vec2 = vec2(1260.0, 4.0);
const CLEARED_POSITION: Vec2 = vec2(640.0, 130.0);
const BAND_SIZE: Vec2 = vec2(1280.0, 250.0);
const BAND_COLOR: Color = Color::INK.with_alpha(150);
const BANNER_CENTER: Vec2 = vec2(640.0, 346.0);
const PROMPT_POSITION: Vec2 = vec2(640.0, 428.0);
const TEXT: TextStyle = TextStyle::new(40.0, Color::CREAM).outlined(Color::INK);
const BIG_TEXT: TextStyle = TextStyle::new(96.0, Color::YELLOW).outlined(Color::INK);

/// What the player is shown.
pub enum Scene {
    Game,
    Paused,
    Won,
    Lost,
}

impl Scene {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Game => "game",
            Self::Paused => "paused",
            Self::Won => "won",
            Self::Lost => "lost",
        }
    }
}

pub fn draw_status(canvas: &mut Canvas, art: &Art, battle: &Battle) {
    for heart in 0..PLAYER.health {
        let is_full = heart < battle.health();
        let frame = if is_full { FULL_HEART } else { EMPTY_HEART };
        let position = FIRST_HEART + HEART_SPACING * heart as f32;
        canvas.draw_image(&art.hearts.frames()[frame], position);
    }
    canvas.draw_image_centered(&art.logo, LOGO_CENTER);
    let status = format!("Wave {} of {WAVE_COUNT}", battle.waves.sent);
    canvas.draw_text(&status, STATUS_POSITION, TEXT.right_aligned());
    let sent = battle.waves.sent;
    if battle.enemies() == 0 && sent > 0 && sent < WAVE_COUNT {
        canvas.draw_text("Wave cleared!", CLEARED_POSITION, BIG_TEXT.centered());
    }
}

pub fn draw_banner(canvas: &mut Canvas, art: &Art, scene: Scene) {
    let (banner, prompt) = match scene {
        Scene::Game => return,
        Scene::Paused => (&art.paused, "Click here to go on"),
        Scene::Won => (&art.won, "Press R to play again"),
        Scene::Lost => (&art.lost, "Press R to play again"),
    };
    let band = Rect::centered(SCREEN.center(), BAND_SIZE);
    canvas.fill_rect(band, BAND_COLOR);
    canvas.draw_image_centered(banner, BANNER_CENTER);
    canvas.draw_text(prompt, PROMPT_POSITION, TEXT.centered());
}
