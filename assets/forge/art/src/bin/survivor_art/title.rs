//! The 1280×720 title screen. The middle is left clear for the buttons.

use forge_art::effects::{rays, shadow, smoke, sparkle};
use forge_art::palette::{
    BLUE, CREAM, GOLD, GRASS, ICE, LEAF, LIME, ORANGE, PINE, PINK, SAND, SKY, SUNLIGHT, TEAL, WHITE,
};
use forge_art::scenery::{cloud, flower, foliage, mountain, ridge, toadstool, tree, tuft, woods};
use forge_art::{Art, Scatter, Shape, lettering};

use crate::{boar::boar, hero::hero, magic::orb};

pub fn title() -> Art {
    let scatter = &mut Scatter::new(4);
    sky(scatter)
        + distance(scatter)
        + field(scatter)
        + boars(scatter)
        + heroine()
        + undergrowth(scatter)
        + logo()
}

fn sky(scatter: &mut Scatter) -> Art {
    let mut art =
        Shape::rect(0.0, 0.0, 1280.0, 460.0).gradient(&[SKY, SKY.mix(ICE, 0.6), SUNLIGHT])
            + rays(16, 900.0)
                .turned(5.0)
                .at(640.0, 420.0)
                .fill(SUNLIGHT)
                .faded(0.2);
    for (x, y, size) in [
        (560.0, 400.0, 0.6),
        (985.0, 402.0, 0.8),
        (1040.0, 80.0, 0.6),
        (250.0, 90.0, 0.6),
    ] {
        art += cloud(scatter, SKY).scaled(size).at(x, y);
    }
    art
}

fn distance(scatter: &mut Scatter) -> Art {
    let peak = |(x, height, haze)| mountain(height, BLUE.mix(ICE, haze)).at(x, 450.0);
    let peaks = [
        (470.0, 100.0, 0.76),
        (860.0, 115.0, 0.76),
        (170.0, 150.0, 0.68),
        (1120.0, 140.0, 0.68),
        (665.0, 128.0, 0.62),
    ];
    peaks.into_iter().map(peak).collect::<Art>()
        + woods(scatter, 1280.0, 26.0, TEAL.mix(ICE, 0.45)).at(0.0, 436.0)
        + woods(scatter, 1280.0, 34.0, PINE.mix(LEAF, 0.5).mix(ICE, 0.22)).at(0.0, 468.0)
}

fn field(scatter: &mut Scatter) -> Art {
    let path = Shape::path(
        "M618 462 C560 500 600 520 520 570 C450 615 440 670 400 720 H880 \
         C850 660 790 620 760 570 C730 520 650 500 660 462Z",
    );
    let lawn = Shape::path("M0 450 Q320 470 640 462 T1280 452 V720 H0Z");
    let mut art = lawn.fill(GRASS.light(0.25))
        + ridge(scatter, 1280.0, 512.0, 720.0, 14.0).fill(GRASS.light(0.1))
        + ridge(scatter, 1280.0, 590.0, 720.0, 18.0).fill(GRASS);
    for (x, depth) in scatter.points(1280.0, 210.0, 40.0) {
        let plant = match scatter.pick(&[None, None, None, None, Some(WHITE), Some(GOLD)]) {
            Some(color) => flower(color).scaled(0.8),
            None => tuft(GRASS.dark(0.18)),
        };
        art += plant.scaled(0.5 + depth / 240.0).at(x, 480.0 + depth);
    }
    art + path.stroke(GRASS.light(0.35), 10.0)
        + path.fill(SAND.light(0.25))
        + (shadow(170.0, 22.0).at(50.0, 526.0) + shadow(170.0, 22.0).at(1250.0, 510.0)).faded(0.6)
        + tree(scatter, LEAF).scaled(1.75).at(36.0, 520.0)
        + tree(scatter, LEAF.mix(PINE, 0.4))
            .mirrored()
            .scaled(1.7)
            .at(1256.0, 505.0)
}

fn boars(scatter: &mut Scatter) -> Art {
    let charge = |(x, y, size, phase): (f64, f64, f64, f64)| {
        let dust = scatter.billow(13.0, 9.0, 7).at(-42.0, -8.0)
            + scatter.billow(6.0, 5.0, 6).at(-62.0, -16.0);
        let art = shadow(38.0, 7.0)
            + smoke(&dust.scaled(2.0), CREAM).scaled(0.5)
            + boar(phase).at(-48.0, -88.0);
        art.mirrored().scaled(size).at(x, y)
    };
    let herd = [
        (835.0, 492.0, 1.1, 0.6),
        (1150.0, 545.0, 1.6, 0.05),
        (965.0, 650.0, 2.7, 0.25),
    ];
    herd.into_iter().map(charge).collect()
}

fn heroine() -> Art {
    let orbit = |data| Shape::path(data).fill(SUNLIGHT).faded(0.85);
    let back = orbit("M120 462 C150 400 330 366 450 400 L446 416 C330 380 170 416 136 468Z");
    let front = orbit("M470 420 C510 530 350 620 200 598 L204 578 C340 606 494 530 470 420Z");
    let twinkle = |(x, y, size)| sparkle(size).at(x, y).fill(WHITE);
    let twinkles = [
        (150.0, 400.0, 12.0),
        (470.0, 350.0, 14.0),
        (430.0, 570.0, 10.0),
        (130.0, 560.0, 8.0),
    ];
    shadow(80.0, 16.0).at(305.0, 640.0)
        + back
        + front
        + hero(0.2)
            .turned_about(40.0, 40.0, 5.0)
            .scaled(3.7)
            .at(150.0, 305.0)
        + orb().scaled(1.9).at(128.0, 466.0)
        + orb().scaled(2.1).at(458.0, 410.0)
        + orb().scaled(2.5).at(196.0, 586.0)
        + twinkles.into_iter().map(twinkle).collect()
}

/// Dark along the bottom, so that a line of pale text can be read on it.
fn undergrowth(scatter: &mut Scatter) -> Art {
    let deep = PINE.dark(0.55);
    let mut art = toadstool().scaled(2.2).turned(8.0).at(150.0, 668.0)
        + foliage(scatter, 110.0, 80.0, PINE).at(20.0, 670.0)
        + foliage(scatter, 110.0, 76.0, PINE).at(1270.0, 676.0)
        + flower(PINK).scaled(2.2).at(210.0, 686.0)
        + flower(WHITE).scaled(2.0).at(1180.0, 680.0);
    for x in (0..54).map(|i| f64::from(i) * 24.0) {
        art += tuft(deep).scaled(scatter.between(1.2, 2.3)).at(x, 682.0);
    }
    art + Shape::rect(0.0, 674.0, 1280.0, 46.0).fill(deep)
}

fn logo() -> Art {
    let leaves = Shape::leaf(36.0, 18.0).turned(-160.0).solid(LEAF)
        + Shape::leaf(30.0, 16.0).turned(-115.0).solid(LIME);
    let leaves = leaves.scaled(2.0);
    leaves.at(420.0, 118.0)
        + leaves.mirrored().at(860.0, 118.0)
        + lettering::logo("Teyvat", 92.0, LIME.light(0.3), LEAF).at(640.0, 92.0)
        + lettering::logo("Survivor", 122.0, GOLD.light(0.2), ORANGE).at(640.0, 218.0)
}
