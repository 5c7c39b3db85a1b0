//! Floating islands. The line that fighters stand on runs right from the origin.

use forge_art::palette::{BARK, GOLD, GRASS, LEAF, LIME, PINE, PINK, STONE, WHITE, WOOD};
use forge_art::scenery::{flower, soft, toadstool, tuft};
use forge_art::{Art, Scatter, Shape};

pub fn large() -> Art {
    island(976.0, 165.0, 3)
        + toadstool().scaled(0.8).at(60.0, -4.0)
        + toadstool().scaled(0.7).at(880.0, -4.0)
}

pub fn small() -> Art {
    island(168.0, 58.0, 6)
}

/// Land that repeats every 640 px.
pub fn ground() -> Art {
    let scatter = &mut Scatter::new(9);
    let tiled = |art: Art| art.at(-640.0, 0.0) + art.at(640.0, 0.0) + art;
    let slab = Shape::rect(-40.0, -9.0, 720.0, 24.0);
    let fringe = fringe(scatter, 640.0);
    Shape::rect(0.0, 0.0, 640.0, 170.0).gradient(&[BARK.mix(WOOD, 0.5), BARK.dark(0.2)])
        + tiled(stones(scatter, 640.0, 170.0))
        + turf(
            &slab,
            &(fringe.at(-640.0, 0.0) + fringe.at(640.0, 0.0) + fringe),
        )
        + tiled(plants(scatter, 640.0))
}

/// A turfed lump of soil, `width` long on top and about `depth` deep.
pub fn island(width: f64, depth: f64, seed: u64) -> Art {
    let scatter = &mut Scatter::new(seed);
    let soil = underside(scatter, width, depth);
    let slab = Shape::rounded(-6.0, -9.0, width + 12.0, 24.0, 11.0);
    let fringe = fringe(scatter, width);
    let color = BARK.mix(WOOD, 0.55);
    let strata = underside(scatter, width, 0.7 * depth).fill(color.dark(0.2))
        + underside(scatter, width, 0.42 * depth).fill(color)
        + stones(scatter, width, depth)
        + fringe.at(0.0, 7.0).fill(BARK.ink()).faded(0.3);
    soil.outline(BARK, 3.0)
        + soil.fill(color.dark(0.3).mix(BARK.ink(), 0.25))
        + strata.clipped(&soil)
        + vines(scatter, width, depth)
        + turf(&slab, &fringe)
        + plants(scatter, width)
}

fn underside(scatter: &mut Scatter, width: f64, depth: f64) -> Shape {
    let steps = (width / 34.0).ceil().max(8.0) as u32;
    let mut points = vec![(width, 0.0), (width, 0.0), (0.0, 0.0), (0.0, 0.0)];
    for step in 0..=steps {
        let along = f64::from(step) / f64::from(steps);
        let belly = 1.0 - (2.0 * along - 1.0).powi(2);
        let lump = if step % 2 == 0 {
            scatter.between(0.95, 1.1)
        } else {
            scatter.between(0.7, 0.85)
        };
        points.push((
            along * width,
            26.0 + (depth - 20.0) * belly.powf(0.6) * lump,
        ));
    }
    Shape::blob(&points)
}

fn stones(scatter: &mut Scatter, width: f64, depth: f64) -> Art {
    let mut art = Art::default();
    for (x, y) in scatter.points(width, depth - 30.0, 44.0) {
        let size = scatter.between(3.0, 12.0);
        let stone = scatter.blob(size, 0.7 * size).at(x, y + 30.0);
        art += if size > 8.0 {
            soft(&stone, STONE.mix(WOOD, 0.45))
        } else {
            stone.fill(BARK.ink()).faded(0.25)
        };
    }
    art
}

fn vines(scatter: &mut Scatter, width: f64, depth: f64) -> Art {
    let mut art = Art::default();
    for (x, _) in scatter.points(width - 30.0, 110.0, 110.0) {
        let length = depth * scatter.between(0.45, 0.7);
        let mut vine = Shape::path(&format!("M0 0 q-5 {} 0 {length}", length / 2.0)).thick(2.0);
        for i in 1..=(length / 11.0) as u32 {
            let degrees = if i % 2 == 0 { 35.0 } else { 145.0 };
            vine = vine
                + Shape::leaf(12.0, 7.0)
                    .turned(degrees)
                    .at(-1.5, 11.0 * f64::from(i));
        }
        let vine = vine.at(x + 15.0, 14.0);
        art += vine.outline(LEAF, 1.5) + vine.fill(LEAF.mix(LIME, 0.15));
    }
    art
}

/// The scallops in which the turf hangs over the edge.
fn fringe(scatter: &mut Scatter, width: f64) -> Shape {
    let count = (width / 21.0).round() as u32;
    let scallop = |i| {
        let x = (f64::from(i) + 0.5) * width / f64::from(count);
        Shape::ellipse(x, 12.0, 13.0, scatter.between(7.0, 15.0))
    };
    (0..count).map(scallop).collect()
}

fn turf(slab: &Shape, fringe: &Shape) -> Art {
    let whole = slab.clone() + fringe.clone();
    let top = fringe.at(0.0, -7.0).fill(GRASS) + slab.at(0.0, -10.0).fill(GRASS.mix(LIME, 0.75));
    whole.outline(PINE, 3.0) + whole.fill(LEAF) + top.clipped(&whole)
}

fn plants(scatter: &mut Scatter, width: f64) -> Art {
    let mut art = Art::default();
    for (x, _) in scatter.points(width - 24.0, 42.0, 42.0) {
        let plant =
            match scatter.pick(&[None, None, None, None, Some(WHITE), Some(PINK), Some(GOLD)]) {
                Some(color) => flower(color),
                None => tuft(GRASS.mix(LIME, 0.75)).scaled(1.2),
            };
        art += plant.scaled(scatter.between(0.65, 0.9)).at(x + 12.0, -5.0);
    }
    art
}
