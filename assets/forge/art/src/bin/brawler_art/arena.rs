//! The land behind the fight, late in the afternoon, in screen coordinates.
//!
//! It is all hazy and has no outlines, so that nothing in it looks like a platform.

use forge_art::effects::rays;
use forge_art::palette::{
    BLUE, CREAM, GOLD, GRASS, ICE, PEACH, PINE, PINK, RED, SKY, SUNLIGHT, TEAL, VIOLET,
};
use forge_art::scenery::{cloud, mountain, ridge, woods};
use forge_art::{Art, Color, Scatter, Shape, effects};

pub fn sky() -> Art {
    let scatter = &mut Scatter::new(21);
    let disc = |radius| Shape::circle(0.0, 0.0, radius).fill(SUNLIGHT);
    let sun = rays(14, 1300.0).fill(SUNLIGHT).faded(0.09)
        + disc(170.0).faded(0.18)
        + disc(120.0).faded(0.3)
        + disc(78.0);
    let colors = [
        SKY.mix(BLUE, 0.3),
        SKY.mix(ICE, 0.3),
        ICE.mix(PEACH, 0.55),
        PEACH.mix(PINK, 0.3),
        PEACH.mix(PINK, 0.5),
    ];
    let mut art = Shape::rect(-40.0, -40.0, 1360.0, 800.0).gradient(&colors) + sun.at(790.0, 385.0);
    for (x, y, size) in [
        (130.0, 190.0, 1.35),
        (1130.0, 150.0, 1.2),
        (450.0, 90.0, 0.65),
        (860.0, 130.0, 0.5),
        (1230.0, 320.0, 0.8),
        (420.0, 310.0, 0.6),
    ] {
        art += cloud(scatter, PINK.mix(VIOLET, 0.15))
            .scaled(size)
            .at(x, y)
            .faded(0.9);
    }
    art + Shape::path(
        "M1050 225 q7 -8 13 0 q6 -8 13 -1 M1088 206 q5 -6 10 0 q5 -6 10 -1 \
    M1095 236 q4 -5 8 0 q4 -5 8 -1",
    )
    .stroke(BLUE.mix(PEACH, 0.4), 2.0)
}

pub fn hills() -> Art {
    let scatter = &mut Scatter::new(8);
    let peak = |(x, height, distance)| {
        mountain(height, hazy(VIOLET.mix(SKY, 0.45), distance)).at(x, 520.0)
    };
    let peaks = [
        (330.0, 150.0, 0.55),
        (980.0, 140.0, 0.55),
        (560.0, 175.0, 0.4),
        (1190.0, 210.0, 0.3),
        (90.0, 225.0, 0.3),
    ];
    let mut land = |top, swell, color| {
        ridge(scatter, 1360.0, top, 760.0, swell)
            .at(-40.0, 0.0)
            .fill(color)
    };
    let far = land(476.0, 22.0, hazy(TEAL.mix(SKY, 0.4), 0.45));
    let fields = land(530.0, 24.0, hazy(GRASS.mix(TEAL, 0.4), 0.38))
        + land(580.0, 20.0, hazy(GRASS.mix(GOLD, 0.3), 0.3));
    peaks.into_iter().map(peak).collect::<Art>()
        + far
        + woods(scatter, 1360.0, 13.0, hazy(TEAL.mix(PINE, 0.3), 0.42)).at(-40.0, 512.0)
        + fields
        + windmill().scaled(0.8).at(1205.0, 556.0)
        + cottage().at(62.0, 572.0)
        + cottage().scaled(0.7).at(112.0, 578.0)
        + woods(scatter, 1360.0, 26.0, hazy(TEAL.mix(PINE, 0.4), 0.3)).at(-40.0, 630.0)
        + woods(scatter, 1360.0, 40.0, hazy(TEAL.mix(PINE, 0.65), 0.14)).at(-40.0, 684.0)
        + woods(scatter, 1360.0, 52.0, PINE.dark(0.2)).at(-40.0, 742.0)
}

fn hazy(color: Color, distance: f64) -> Color {
    color.mix(PEACH.mix(ICE, 0.35), distance)
}

fn windmill() -> Art {
    let sail = Shape::rect(0.0, -1.5, 58.0, 3.0) + Shape::rect(16.0, 0.0, 42.0, 13.0);
    let sails: Shape = effects::ring(4, |degrees| sail.turned(degrees + 25.0));
    Shape::path("M-25 0 L-15 -84 H15 L25 0Z").fill(CREAM)
        + Shape::path("M8 0 L6 -84 H15 L25 0Z").fill(hazy(VIOLET, 0.7))
        + Shape::path("M-20 -82 Q-14 -104 0 -110 Q14 -104 20 -82Z").fill(hazy(RED, 0.35))
        + Shape::rounded(-8.0, -50.0, 9.0, 14.0, 4.0).fill(hazy(VIOLET, 0.35))
        + sails.at(-2.0, -86.0).fill(hazy(RED.dark(0.6), 0.45))
}

fn cottage() -> Art {
    let openings = Shape::rounded(-12.0, -14.0, 8.0, 14.0, 3.0) + Shape::rect(4.0, -15.0, 8.0, 7.0);
    Shape::rect(-20.0, -22.0, 40.0, 22.0).fill(CREAM)
        + Shape::path("M-25 -20 L-15 -39 H7 V-45 H13 V-39 H15 L25 -20Z").fill(hazy(RED, 0.35))
        + openings.fill(hazy(VIOLET, 0.35))
}
