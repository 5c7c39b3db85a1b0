//! What lies below the planes: two layers whose tops fit their bottoms.

use forge_art::effects::ring;
use forge_art::palette::{
    BARK, BLUE, CREAM, GRASS, ICE, LEAF, PINE, RED, SAND, SKY, STONE, TEAL, WHITE, WOOD,
};
use forge_art::scenery::{foliage, soft};
use forge_art::{Art, Scatter, Shape};

pub const WIDTH: u32 = 380;
pub const HEIGHT: u32 = 1100;

/// Whatever hangs over one end comes in at the other.
fn looped(art: Art) -> Art {
    art.at(0.0, -f64::from(HEIGHT)) + art.at(0.0, HEIGHT.into()) + art
}

pub fn sea() -> Art {
    let mut scatter = Scatter::new(4);
    let water = BLUE.mix(SKY, 0.4).mix(TEAL, 0.18);
    let mut art = Art::default();
    for (x, y) in scatter.points(WIDTH.into(), HEIGHT.into(), 190.0) {
        let deep = scatter.blob(90.0, 55.0).at(x, y);
        art += deep.fill(water.mix(BLUE, 0.25));
    }
    for (x, y) in scatter.points(WIDTH.into(), HEIGHT.into(), 55.0) {
        let ripple = Shape::path("M-10 0 q5 4 10 0 q5 4 10 0").scaled(scatter.between(0.6, 1.1));
        art += ripple.at(x, y).stroke(water.mix(ICE, 0.35), 1.6);
    }
    let isles = [
        (28.0, 130.0, 86.0),
        (352.0, 385.0, 72.0),
        (96.0, 480.0, 24.0),
        (300.0, 720.0, 34.0),
        (50.0, 800.0, 62.0),
        (335.0, 1000.0, 84.0),
    ];
    for (x, y, size) in isles {
        let coast = scatter.blob(size, 1.15 * size);
        let shallows = coast.stroke(water.mix(TEAL.light(0.3), 0.45), 58.0)
            + coast.stroke(TEAL.mix(ICE, 0.42), 30.0)
            + coast.stroke(ICE, 9.0);
        art += (shallows + island(&mut scatter, &coast, size)).at(x, y);
    }
    art += hut().turned(14.0).at(66.0, 112.0)
        + hut().turned(-20.0).at(322.0, 402.0)
        + hut().turned(30.0).at(300.0, 985.0)
        + boat().turned(35.0).at(285.0, 175.0)
        + boat().turned(-140.0).at(165.0, 905.0);
    Shape::rect(0.0, 0.0, WIDTH.into(), HEIGHT.into()).fill(water) + looped(art)
}

fn island(scatter: &mut Scatter, coast: &Shape, size: f64) -> Art {
    let mut art = coast.at(0.0, 2.0).fill(SAND.dark(0.14)) + coast.fill(SAND.light(0.35));
    if size < 40.0 {
        let stone = soft(&scatter.blob(5.0, 4.0).at(9.0, 11.0), STONE);
        return art + stone + palm().at(-3.0, -5.0);
    }
    let lawn = coast.scaled(0.78);
    art += lawn.at(0.0, 3.0).fill(GRASS.dark(0.3)) + lawn.fill(GRASS);
    for (x, y) in scatter.points(0.62 * size, 1.1 * size, 19.0) {
        let color = scatter.pick(&[LEAF, LEAF, LEAF.mix(PINE, 0.6)]);
        let tree = foliage(scatter, 30.0, 28.0, color).scaled(0.42);
        art += tree.at(x - 0.32 * size, y - 0.55 * size);
    }
    art + palm().at(0.55 * size, 0.5 * size) + palm().at(-0.6 * size, -0.45 * size)
}

fn palm() -> Art {
    let fronds = ring(6, |degrees| Shape::leaf(13.0, 7.0).turned(degrees + 15.0));
    fronds.at(3.0, 4.0).fill(PINE).faded(0.25)
        + fronds.stroke(LEAF.dark(0.6), 2.0)
        + fronds.fill(LEAF.light(0.15))
        + Shape::circle(0.0, 0.0, 2.0).fill(BARK)
}

fn hut() -> Art {
    let roof = Shape::rounded(-8.0, -6.0, 16.0, 12.0, 1.5);
    let tiles = RED.mix(WOOD, 0.5);
    roof.stroke(tiles.dark(0.6), 2.0)
        + roof.fill(tiles.light(0.25))
        + Shape::rect(-8.0, 0.0, 16.0, 6.0).fill(tiles)
}

fn boat() -> Art {
    let wake = Shape::path("M-4 6 Q-5 22 -11 34 M4 6 Q5 22 11 34").stroke(ICE, 2.0);
    let hull = Shape::path("M0 -12 Q7 -4 4 9 H-4 Q-7 -4 0 -12Z");
    let sail = Shape::path("M-8 1 Q0 -9 8 1 Q0 -2 -8 1Z");
    wake.faded(0.6) + soft(&hull, WOOD) + sail.stroke(BARK, 1.5) + sail.fill(CREAM)
}

/// Thin enough that a bullet shows against them.
pub fn clouds() -> Art {
    let mut scatter = Scatter::new(9);
    let places = [
        (335.0, 70.0, 1.0),
        (40.0, 330.0, 0.8),
        (250.0, 560.0, 0.55),
        (365.0, 800.0, 0.9),
        (70.0, 990.0, 0.7),
    ];
    let cloud = |(x, y, size): (f64, f64, f64)| {
        let heap = scatter.billow(56.0, 30.0, 10)
            + scatter.billow(34.0, 24.0, 8).at(-16.0, -22.0)
            + scatter.billow(32.0, 16.0, 7).at(-52.0, 12.0)
            + scatter.billow(30.0, 15.0, 7).at(50.0, 10.0);
        let lit = heap.at(-3.0, -8.0).fill(WHITE).clipped(&heap);
        let shadow = heap.at(14.0, 30.0).fill(BLUE.dark(0.6)).faded(0.16);
        let body = (heap.fill(ICE.mix(SKY, 0.2)) + lit).faded(0.8);
        (shadow + body).scaled(size).at(x, y)
    };
    looped(places.into_iter().map(cloud).collect())
}
