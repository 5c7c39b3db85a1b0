//! The menu's buttons and the game-over sign.

use forge_art::effects::sparkle;
use forge_art::palette::{BARK, CREAM, GOLD, INK, LEAF, LIME, ORANGE, PINK, SAND, WHITE, WOOD};
use forge_art::scenery::blossom;
use forge_art::{Art, Color, Shape, lettering};

pub const BUTTONS: [(&str, Color); 2] = [("start", ORANGE), ("quit", WOOD)];

#[derive(Clone, Copy, PartialEq)]
pub enum ButtonState {
    Idle,
    Hovered,
    Pushed,
}

/// A 192×75 button that rises and brightens under the mouse, and sinks when pushed.
pub fn button(word: &str, color: Color, state: ButtonState) -> Art {
    let (color, top) = match state {
        ButtonState::Idle => (color, 6.0),
        ButtonState::Hovered => (color.mix(GOLD, 0.55), 4.0),
        ButtonState::Pushed => (color.dark(0.22), 13.0),
    };
    let side = Shape::rounded(4.0, top, 184.0, 71.0 - top, 20.0);
    let plate = Shape::rounded(0.0, 0.0, 184.0, 56.0, 20.0);
    let grain = Shape::path("M8 38 q14 -3 26 0 M148 20 q14 3 28 -1 M128 49 q18 2 38 -2 M24 48 h22");
    let mut face = plate.fill(color.light(0.55))
        + plate
            .at(0.0, 3.5)
            .gradient(&[color.light(0.2), color, color.dark(0.1)])
            .clipped(&plate)
        + grain.stroke(color.dark(0.2), 1.6)
        + lettering::label(word, 29.0, CREAM, color).at(92.0, 28.0)
        + sprig().scaled(0.62).at(14.0, 12.0);
    if state == ButtonState::Hovered {
        face += (sparkle(8.0).at(168.0, 13.0) + sparkle(4.5).at(173.0, 38.0)).fill(WHITE);
    }
    side.outline(color, 3.0) + side.fill(color.dark(0.55)) + face.at(4.0, top)
}

/// Parchment pinned to planks, 520×300, blank from (60, 50) to (460, 250).
pub fn panel() -> Art {
    let plank = |(i, inset): (usize, f64)| {
        let y = 14.0 + 67.0 * i as f64;
        let board = Shape::rounded(inset, y, 502.0 - inset * 0.4, 64.0, 12.0).at(-inset * 0.3, 0.0);
        let grain = Shape::path("M16 22 q14 -4 40 0 M20 44 h30 M470 20 h26 M460 42 q20 4 40 0");
        board.at(0.0, 8.0).stroke(INK, 6.0).faded(0.25)
            + board.outline(WOOD, 3.0)
            + board.shaded(WOOD)
            + grain.at(0.0, y).stroke(WOOD.dark(0.35), 2.0)
    };
    let sheet = Shape::path(
        "M42 34 Q150 29 250 33 L256 41 L262 33 Q380 29 479 35 Q483 100 479 168 L470 174 \
         L480 180 L478 262 \
         Q300 268 130 263 L123 255 L117 263 L41 262 Q37 190 41 112 L49 107 L40 101Z",
    );
    let pin = |(x, y)| Shape::circle(x, y, 5.0).solid(GOLD);
    [12.0, 17.0, 10.0, 15.0]
        .into_iter()
        .enumerate()
        .map(plank)
        .collect::<Art>()
        + sheet.at(2.0, 6.0).fill(BARK.dark(0.5)).faded(0.6)
        + sheet.stroke(BARK, 4.0)
        + sheet.fill(CREAM)
        + sheet.stroke(SAND, 18.0).clipped(&sheet).faded(0.4)
        + [(464.0, 49.0), (56.0, 248.0)]
            .map(pin)
            .into_iter()
            .collect()
        + (sprig().scaled(1.4) + blossom(WHITE).scaled(1.7)).at(40.0, 36.0)
        + (sprig().scaled(1.4).turned(180.0) + blossom(PINK).scaled(1.7)).at(480.0, 262.0)
}

/// Three leaves that fit a top-left corner.
fn sprig() -> Art {
    Shape::leaf(28.0, 14.0).turned(-12.0).solid(LEAF)
        + Shape::leaf(26.0, 13.0).turned(104.0).solid(LEAF)
        + Shape::leaf(19.0, 12.0).turned(-135.0).solid(LIME)
}
