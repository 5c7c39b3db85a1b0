//! The status bars. They are fixed to the screen, so they take no camera.

use shared::{Canvas, Color, Rect, TextStyle, vec2};

use crate::SCREEN;
use crate::art::Art;
use crate::fighter::{FULL_HP, Fighter};
use crate::player::Player;
use crate::tags::PLAYER_COLORS;
use crate::weapon::FULL_ENERGY;

// Player one's layout. Player two's is its mirror image.
const PANEL: Rect = Rect::new(70.0, 588.0, 490.0, 88.0);
const PORTRAIT: Rect = Rect::new(24.0, 584.0, 96.0, 96.0);
const HEALTH: Rect = Rect::new(132.0, 597.0, 414.0, 26.0);
const ENERGY: Rect = Rect::new(132.0, 628.0, 414.0, 16.0);
const CAPTION: Rect = Rect::new(132.0, 649.0, 414.0, 20.0);
const PANEL_RADIUS: f32 = 16.0;
const BAR_RADIUS: f32 = 6.0;
const RING_RADIUS: f32 = 52.0;

const TEXT: TextStyle = TextStyle::new(20.0, Color::CREAM).centered();
const BAR_BACKGROUND: Color = Color::hex(0x4a4564);
/// At this fraction or less, the health bar is red.
const LOW_HEALTH: f32 = 0.3;

pub fn draw(canvas: &mut Canvas, art: &Art, player: Player, fighter: &Fighter) {
    canvas.fill_rounded_rect(for_player(PANEL, player), PANEL_RADIUS, Color::INK);
    let portrait = for_player(PORTRAIT, player);
    canvas.fill_circle(portrait.center(), RING_RADIUS, PLAYER_COLORS[player]);
    canvas.draw_image(&art.sprite(fighter.kind).portrait, portrait.position);

    let health = fighter.hp as f32 / FULL_HP as f32;
    let color = if health > LOW_HEALTH {
        Color::GREEN
    } else {
        Color::RED
    };
    draw_bar(canvas, HEALTH, player, health, color);
    let energy = fighter.weapon.energy as f32 / FULL_ENERGY as f32;
    let color = if energy < 1.0 {
        Color::BLUE
    } else {
        Color::YELLOW
    };
    draw_bar(canvas, ENERGY, player, energy, color);
}

/// A line of text under each player's bars.
pub fn draw_captions(canvas: &mut Canvas, captions: &[String; 2]) {
    for player in Player::BOTH {
        let caption = &captions[player];
        let rect = for_player(CAPTION, player);
        canvas.draw_text(caption, vec2(rect.center().x, rect.top()), TEXT);
    }
}

/// `fraction` runs from 0 for empty to 1 for full.
fn draw_bar(canvas: &mut Canvas, bar: Rect, player: Player, fraction: f32, color: Color) {
    canvas.fill_rounded_rect(for_player(bar, player), BAR_RADIUS, BAR_BACKGROUND);
    if fraction > 0.0 {
        let filled = Rect::at(bar.position, bar.size * vec2(fraction, 1.0));
        canvas.fill_rounded_rect(for_player(filled, player), BAR_RADIUS, color);
    }
}

fn for_player(mut rect: Rect, player: Player) -> Rect {
    if player == Player::Two {
        rect.position.x = SCREEN.x - rect.right();
    }
    rect
}
