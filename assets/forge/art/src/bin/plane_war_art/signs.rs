//! The title, and the board that shows the result.

use forge_art::palette::{CREAM, DUSK, GOLD, ICE, INK, ORANGE, RED, SAND, WHITE};
use forge_art::{Art, Shape, lettering};

/// 320×170.
pub fn logo() -> Art {
    wings().at(160.0, 112.0)
        + lettering::logo("plane", 58.0, WHITE, ICE.dark(0.25)).at(160.0, 44.0)
        + lettering::logo("war", 66.0, GOLD, ORANGE.mix(RED, 0.4)).at(160.0, 112.0)
}

/// A pilot's badge without its middle, 310 px across.
fn wings() -> Art {
    let feather = |(length, y): (f64, f64)| {
        Shape::rounded(20.0, y, length, 14.0, 7.0)
            .turned(-7.0)
            .solid(GOLD)
    };
    let wing: Art = [(98.0, 22.0), (116.0, 8.0), (133.0, -6.0)]
        .into_iter()
        .map(feather)
        .collect();
    wing.mirrored() + wing
}

/// 300×230, blank from (30, 70) to (270, 205).
pub fn panel() -> Art {
    let frame = Shape::rounded(8.0, 30.0, 284.0, 188.0, 20.0);
    let sheet = Shape::rounded(19.0, 41.0, 262.0, 166.0, 12.0);
    let rivet = |(x, y)| Shape::circle(x, y, 3.0).solid(GOLD);
    let rivets = [(33.0, 55.0), (267.0, 55.0), (33.0, 193.0), (267.0, 193.0)];
    let badge = Shape::circle(0.0, 0.0, 24.0).solid(DUSK.light(0.15))
        + Shape::star(5, 18.0, 8.5).shaded(GOLD);
    frame.at(0.0, 7.0).stroke(INK, 6.0).faded(0.3)
        + frame.outline(RED, 3.0)
        + frame.shaded(RED)
        + sheet.outline(RED, 2.0)
        + sheet.fill(CREAM)
        + sheet.stroke(SAND, 14.0).clipped(&sheet).faded(0.4)
        + rivets.into_iter().map(rivet).collect()
        + wings().scaled(0.6).at(150.0, 26.0)
        + badge.at(150.0, 32.0)
}
