//! The 1280×720 battlefield: a dry clearing, quiet enough for shells to stand out.

use forge_art::palette::{
    BARK, CREAM, DUSK, GOLD, GRASS, LEAF, ORANGE, PINE, PINK, SAND, STONE, WHITE,
};
use forge_art::scenery::{blossom, foliage, soft, tuft};
use forge_art::{Art, Scatter, Shape};

pub fn field() -> Art {
    let scatter = &mut Scatter::new(21);
    sand(scatter) + ruts() + litter(scatter) + turf(scatter) + hedges(scatter)
}

fn sand(scatter: &mut Scatter) -> Art {
    let mut art = Shape::rect(0.0, 0.0, 1280.0, 720.0).fill(SAND.mix(ORANGE, 0.14).dark(0.05));
    for (width, height, color) in [
        (680.0, 350.0, SAND.mix(ORANGE, 0.05)),
        (540.0, 270.0, SAND.light(0.1)),
        (350.0, 170.0, SAND.light(0.22)),
    ] {
        art += scatter
            .billow(width, height, 26)
            .at(640.0, 368.0)
            .fill(color);
    }
    let ripple = Shape::path("M-26 0 q13 -7 26 0 t26 0 M-10 10 q10 -5 20 0");
    for (x, y) in scatter.points(1280.0, 720.0, 125.0) {
        let ripple = ripple.scaled(scatter.between(0.6, 1.2)).at(x, y);
        art += ripple.at(0.0, 2.0).stroke(CREAM, 2.0).faded(0.4)
            + ripple.stroke(BARK, 2.0).faded(0.13);
    }
    art
}

/// The tracks of tanks that came this way before.
fn ruts() -> Art {
    let rut = |data: &str| {
        Art::svg(format!(
            "<path d='{data}' fill='none' stroke='{BARK}' stroke-width='11' \
             stroke-linecap='butt' stroke-dasharray='5 5'/>"
        ))
    };
    let first = rut("M-20 520 C260 560 380 300 660 330 S1040 560 1300 470");
    let second = rut("M420 -20 C380 200 760 180 800 400 S700 640 760 740");
    (first.at(0.0, 34.0) + first + second.at(35.0, -6.0) + second).faded(0.09)
}

fn litter(scatter: &mut Scatter) -> Art {
    let mut art = Art::default();
    for (x, y) in scatter.points(1280.0, 720.0, 62.0) {
        let pebble = scatter.blob(4.5, 3.2);
        let things = [
            pebble.at(0.0, 1.6).fill(SAND.dark(0.24)) + pebble.fill(SAND.light(0.55)),
            (pebble.scaled(0.4) + pebble.scaled(0.3).at(8.0, 4.0)).fill(SAND.dark(0.16)),
            tuft(SAND.mix(LEAF, 0.4)).scaled(0.7),
            Art::default(),
        ];
        art += scatter
            .pick(&things)
            .scaled(scatter.between(0.7, 1.3))
            .at(x, y);
    }
    art
}

/// Grass that creeps in from the edges.
fn turf(scatter: &mut Scatter) -> Art {
    let patches = [
        (40.0, 70.0, 230.0, 130.0),
        (470.0, 30.0, 260.0, 70.0),
        (880.0, 20.0, 220.0, 70.0),
        (1250.0, 90.0, 200.0, 150.0),
        (20.0, 690.0, 240.0, 130.0),
        (520.0, 720.0, 300.0, 70.0),
        (1200.0, 690.0, 300.0, 120.0),
    ];
    let (mut lawn, mut plants) = (Shape::default(), Art::default());
    for (x, y, width, height) in patches {
        lawn = lawn + scatter.billow(width, height, 26).at(x, y);
        for (right, down) in scatter.points(1.3 * width, 1.3 * height, 34.0) {
            let things = [
                tuft(GRASS.dark(0.2)),
                tuft(GRASS.dark(0.12)),
                tuft(GRASS.light(0.35)),
                blossom(scatter.pick(&[WHITE, GOLD, PINK])).scaled(0.75),
                soft(&scatter.blob(5.0, 3.5), STONE).faded(scatter.pick(&[0.0, 0.0, 1.0])),
            ];
            let plant = scatter.pick(&things).scaled(scatter.between(0.6, 1.0));
            plants += plant.at(x + right - 0.65 * width, y + down - 0.65 * height);
        }
    }
    lawn.stroke(GRASS, 22.0).faded(0.25)
        + lawn.at(0.0, 3.0).fill(GRASS.dark(0.25))
        + lawn.fill(GRASS.mix(SAND, 0.15))
        + plants
}

/// Bushes along the top and the bottom, where tanks cannot go.
fn hedges(scatter: &mut Scatter) -> Art {
    let (mut shade, mut bushes) = (Shape::default(), Art::default());
    for y in [4.0, 730.0] {
        for x in (0..18).map(|i| f64::from(i) * 76.0) {
            let size = scatter.between(50.0, 64.0);
            let color = LEAF.mix(PINE, scatter.between(0.4, 1.0));
            shade = shade + scatter.billow(size, 0.8 * size, 15).at(x + 5.0, y + 10.0);
            bushes += foliage(scatter, size, 0.75 * size, color).at(x, y);
        }
    }
    shade.fill(PINE).faded(0.35) + bushes
}

/// A cloud from above, with its shadow: thin enough to fight under.
pub fn cloud() -> Art {
    let scatter = &mut Scatter::new(6);
    let heap = scatter.billow(92.0, 34.0, 12)
        + scatter.billow(50.0, 34.0, 8).at(-16.0, -16.0)
        + scatter.billow(36.0, 22.0, 7).at(40.0, 16.0);
    let lit = heap.at(-3.0, -7.0).fill(WHITE).clipped(&heap);
    heap.scaled(0.9).at(24.0, 54.0).fill(DUSK).faded(0.1)
        + (heap.fill(WHITE.mix(DUSK, 0.1)) + lit).faded(0.6)
}
