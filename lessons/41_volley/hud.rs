//! The status bars. They are fixed to the screen, so they take no camera.

use shared::{Canvas, Color, Rect, TextStyle, vec2};

use crate::SCREEN;
use crate::art::Art;
use crate::fighter::{FULL_HP, Fighter};
use crate::tags::PLAYER_COLORS;
use crate::weapon::FULL_ENERGY;

// Player one's layout. Player two's is its mirror image.
const PANEL: Rect = Rect::new(70.0, 588.0, 490.0, 88.0);
const PORTRAIT: Rect = Rect::new(24.0, 584.0, 96.0, 96.0);
const HEALTH: Rect = Rect::new(132.0, 597.0, 414.0, 26.0);
const ENERGY: Rect = Rect::new(132.0, 628.0, 414.0, 16.0);
const CAPTION: Rect = Rect::new(132.0, 649.0, 414.0, 20.0);

const TEXT: TextStyle = TextStyle::new(20.0, Color::CREAM).centered();
const TROUGH: Color = Color::hex(0x4a4564);

pub fn draw(canvas: &mut Canvas, art: &Art, player: usize, fighter: &Fighter) {
    canvas.fill_rounded_rect(place(PANEL, player), 16.0, Color::INK);
    let portrait = place(PORTRAIT, player);
    canvas.fill_circle(portrait.center(), 52.0, PLAYER_COLORS[player]);
    canvas.draw_image(&art.figure(fighter.kind).portrait, portrait.position);

    let health = fighter.hp as f32 / FULL_HP as f32;
    let color = if health > 0.3 {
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
    for (player, caption) in captions.iter().enumerate() {
        let rect = place(CAPTION, player);
        canvas.draw_text(caption, vec2(rect.center().x, rect.top()), TEXT);
    }
}

/// `share` runs from 0 for empty to 1 for full.
fn draw_bar(canvas: &mut Canvas, bar: Rect, player: usize, share: f32, color: Color) {
    canvas.fill_rounded_rect(place(bar, player), 6.0, TROUGH);
    if share > 0.0 {
        let filled = Rect::at(bar.position, bar.size * vec2(share, 1.0));
        canvas.fill_rounded_rect(place(filled, player), 6.0, color);
    }
}

fn place(mut rect: Rect, player: usize) -> Rect {
    if player == 1 {
        rect.position.x = SCREEN.x - rect.right();
    }
    rect
}
