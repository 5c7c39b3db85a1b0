//! The 1280×720 play field: a quiet clearing, with the detail kept to its edges.

use forge_art::effects::shadow;
use forge_art::palette::{
    CREAM, GOLD, GRASS, LEAF, LIME, PINE, PINK, SAND, SKY, STONE, VIOLET, WHITE,
};
use forge_art::scenery::{blossom, flower, foliage, rock, soft, toadstool, tuft};
use forge_art::{Art, Scatter, Shape, effects, polar};

pub fn meadow() -> Art {
    let scatter = &mut Scatter::new(11);
    lawn(scatter)
        + grass(scatter)
        + flowers(scatter)
        + path(scatter)
        + stone_circle(scatter)
        + props()
        + hedge(scatter)
}

/// 0 in the middle of the field, 1 at the middle of an edge.
fn remoteness(x: f64, y: f64) -> f64 {
    let (across, down) = ((x - 640.0) / 640.0, (y - 360.0) / 360.0);
    (across.powi(4) + down.powi(4)).powf(0.25)
}

fn lawn(scatter: &mut Scatter) -> Art {
    let mut art = Shape::rect(0.0, 0.0, 1280.0, 720.0).fill(GRASS.dark(0.2));
    let sunny = LIME.light(0.5);
    let pools = [
        (760.0, 420.0, GRASS.dark(0.1)),
        (660.0, 350.0, GRASS),
        (560.0, 290.0, GRASS.mix(sunny, 0.14)),
        (420.0, 210.0, GRASS.mix(sunny, 0.26)),
    ];
    for (radius_x, radius_y, color) in pools {
        art += scatter
            .billow(radius_x * 1.06, radius_y * 1.02, 34)
            .at(640.0, 360.0)
            .fill(color);
    }

    for (x, y) in scatter.points(1280.0, 720.0, 105.0) {
        let size = scatter.between(24.0, 62.0);
        let dapple = scatter.billow(size, 0.42 * size, 14).at(x, y);
        art += dapple.fill(scatter.pick(&[LEAF, sunny])).faded(0.14);
    }
    art
}

/// A worn track that comes in at two corners and peters out.
fn path(scatter: &mut Scatter) -> Art {
    let mut earth = Shape::default();
    let mut pebbles = Art::default();
    for (start, heading, bend) in [((-20.0, 590.0), 4.0, -2.6), ((1300.0, 150.0), 186.0, -2.8)] {
        let (mut x, mut y) = start;
        for step in (0..15).map(f64::from) {
            let size = 46.0 - 2.1 * step;
            earth = earth + scatter.blob(size, 0.8 * size).at(x, y);
            let pebble = scatter
                .blob(5.0, 3.5)
                .at(x, y + size * scatter.between(-0.6, 0.6));
            pebbles += pebble.at(0.0, 1.5).fill(SAND.dark(0.22)) + pebble.fill(SAND.light(0.4));
            let (right, down) = polar(
                20.0 + 0.022 * step.powi(3).min(1500.0),
                heading + bend * step,
            );
            (x, y) = (x + right, y + down);
        }
    }
    let color = SAND.mix(GRASS, 0.2);
    earth.stroke(color, 16.0).faded(0.3)
        + earth.at(0.0, -3.0).fill(GRASS.dark(0.16))
        + earth.fill(color)
        + pebbles
}

/// Old flagstones, almost grown over.
fn stone_circle(scatter: &mut Scatter) -> Art {
    let stones: Shape = effects::ring(15, |degrees| {
        let size = scatter.between(16.0, 25.0);
        scatter.blob(17.0, size).at(142.0, 0.0).turned(degrees)
    });
    let petals = effects::ring(6, |degrees| {
        Shape::leaf(52.0, 28.0).at(16.0, 0.0).turned(degrees)
    });
    let stones = (stones + petals).stretched(1.0, 0.7).at(640.0, 360.0);
    (stones.at(0.0, 3.0).fill(PINE) + stones.fill(CREAM.mix(STONE, 0.25))).faded(0.3)
}

fn grass(scatter: &mut Scatter) -> Art {
    let mut art = Art::default();
    for (x, y) in scatter.points(1280.0, 720.0, 36.0) {
        let far = remoteness(x, y);
        if scatter.between(0.0, 1.0) < 0.2 + 0.7 * far * far {
            let color = scatter.pick(&[
                GRASS.dark(0.08 + 0.26 * far),
                GRASS.dark(0.2 * far),
                GRASS.light(0.3),
            ]);
            art += tuft(color)
                .scaled(scatter.between(0.5, 0.7 + 0.5 * far))
                .at(x, y);
        }
    }
    art
}

fn flowers(scatter: &mut Scatter) -> Art {
    let mut art = Art::default();
    for (x, y) in scatter.points(1280.0, 720.0, 88.0) {
        let far = remoteness(x, y);
        if far < 0.72 || scatter.between(0.0, 1.0) < 0.25 {
            continue;
        }
        let color = scatter.pick(&[WHITE, WHITE, GOLD, PINK, SKY.light(0.3), VIOLET.light(0.45)]);
        let plant = if far > 0.84 {
            flower(color)
        } else {
            blossom(color).scaled(0.65)
        };
        for (right, down) in scatter.points(44.0, 30.0, 22.0) {
            art += plant
                .scaled(scatter.between(0.65, 1.0))
                .at(x + right - 22.0, y + down);
        }
    }
    art
}

/// Small enough for a hovering sprite or a leaping boar to pass over.
fn props() -> Art {
    let boulders = shadow(34.0, 10.0) + rock() + rock().scaled(0.5).mirrored().at(30.0, 8.0);
    let toadstools =
        shadow(22.0, 6.0) + toadstool() + toadstool().scaled(0.6).turned(14.0).at(18.0, 5.0);
    let pebble = soft(&Shape::ellipse(0.0, 0.0, 9.0, 6.0), STONE);
    let mut art = Art::default();
    for (thing, places) in [
        (boulders, [(330.0, 78.0), (1195.0, 470.0), (455.0, 676.0)]),
        (
            toadstools.clone(),
            [(150.0, 128.0), (1085.0, 650.0), (880.0, 88.0)],
        ),
        (
            toadstools.mirrored().scaled(0.8),
            [(62.0, 380.0), (790.0, 682.0), (1222.0, 300.0)],
        ),
        (pebble, [(100.0, 300.0), (640.0, 60.0), (930.0, 660.0)]),
    ] {
        art += places.into_iter().map(|(x, y)| thing.at(x, y)).collect();
    }
    art
}

/// Low bushes that peep in from outside, thickest at the corners.
fn hedge(scatter: &mut Scatter) -> Art {
    let mut places = vec![
        (20.0, 20.0, 92.0),
        (1262.0, 8.0, 84.0),
        (10.0, 722.0, 80.0),
        (1256.0, 706.0, 100.0),
    ];
    for x in (1..13).map(|i| f64::from(i) * 98.0) {
        for y in [-14.0, 742.0] {
            places.push((
                x + scatter.between(-20.0, 20.0),
                y,
                scatter.between(42.0, 70.0),
            ));
        }
    }
    for (x, y) in [
        (-20.0, 120.0),
        (-26.0, 215.0),
        (-30.0, 310.0),
        (-22.0, 460.0),
        (1306.0, 262.0),
        (1310.0, 380.0),
        (1304.0, 530.0),
        (1292.0, 612.0),
    ] {
        places.push((x, y, scatter.between(50.0, 64.0)));
    }
    places.sort_by(|a, b| f64::total_cmp(&a.1, &b.1));
    let (mut shade, mut bushes) = (Shape::default(), Art::default());
    for (x, y, size) in places {
        shade = shade
            + scatter
                .billow(size * 1.14, size * 0.9, 15)
                .at(x + 6.0, y + 12.0);
        let color = LEAF.mix(PINE, scatter.between(0.1, 0.9));
        bushes += foliage(scatter, size, size * 0.78, color).at(x, y);
    }
    shade.fill(PINE).faded(0.35) + bushes
}
