//! Things that grow or lie about. Each stands on the origin unless it says otherwise.
//!
//! Their outlines are softer than a sprite's, so that scenery stays in the background.

use crate::effects::ring;
use crate::palette::{BARK, CREAM, GOLD, LEAF, LIME, ORANGE, RED, STONE, VIOLET, WHITE};
use crate::{Art, Color, Scatter, Shape, lerp};

/// Shaded, with scenery's soft outline.
pub fn soft(shape: &Shape, color: Color) -> Art {
    shape.stroke(color.dark(0.62), 3.0) + shape.shaded(color)
}

/// A few blades of grass, about 14 px high.
pub fn tuft(color: Color) -> Art {
    let blades =
        "M-5 0 Q-6 -6 -10 -9 Q-4 -8 -2 -3 Q-2 -10 1 -15 Q3 -9 2 -3 Q5 -9 10 -10 Q6 -6 5 0Z";
    Shape::path(blades).fill(color)
}

/// The head of a flower, round the origin, about 16 px across.
pub fn blossom(color: Color) -> Art {
    let petals = ring(5, |degrees| Shape::circle(0.0, -4.4, 3.4).turned(degrees));
    let heart = if color == GOLD { ORANGE } else { GOLD };
    petals.at(0.0, 1.2).fill(color.dark(0.35))
        + petals.fill(color)
        + Shape::circle(0.0, 0.0, 2.6).fill(heart)
}

/// A flower on its stalk, about 26 px high.
pub fn flower(color: Color) -> Art {
    let leaf = Shape::leaf(11.0, 5.0);
    let green =
        leaf.turned(-35.0) + leaf.turned(-150.0) + Shape::path("M0 0 Q-2 -9 1 -17").thick(2.0);
    green.fill(LEAF.dark(0.2)) + blossom(color).at(1.0, -18.0)
}

/// A spotted toadstool, about 28 px high.
pub fn toadstool() -> Art {
    let stalk = Shape::path("M-4 -14 Q-7 0 -4 1 H4 Q7 0 4 -14Z");
    let cap = Shape::path("M-15 -13 C-15 -32 15 -32 15 -13 Q0 -7 -15 -13Z");
    let spots = Shape::ellipse(-7.0, -19.0, 3.0, 2.5)
        + Shape::ellipse(2.0, -23.0, 2.6, 2.0)
        + Shape::ellipse(7.5, -16.5, 2.6, 2.2);
    soft(&stalk, CREAM) + soft(&cap, RED) + spots.fill(CREAM)
}

/// A boulder, about 50 px wide.
pub fn rock() -> Art {
    let stone =
        Shape::path("M-24 0 Q-27 -9 -17 -20 Q-6 -30 8 -26 Q22 -20 25 -4 Q25 3 0 4 Q-20 4 -24 0Z");
    let moss = Shape::path("M-28 -14 Q-16 -9 -12 -17 Q-4 -14 -2 -21 Q6 -21 6 -30 H-28Z");
    let crack = Shape::path("M13 -16 L9 -10 L12 -5");
    soft(&stone, STONE)
        + moss.fill(LEAF.light(0.2)).clipped(&stone)
        + crack.stroke(STONE.dark(0.45), 1.5)
}

/// A leafy mass round the origin: a bush, or a tree seen from above.
pub fn foliage(scatter: &mut Scatter, radius_x: f64, radius_y: f64, color: Color) -> Art {
    let mass = scatter.billow(radius_x, radius_y, 15);
    let middle = scatter.billow(0.86 * radius_x, 0.76 * radius_y, 13);
    let crown = scatter.billow(0.52 * radius_x, 0.42 * radius_y, 10);
    let mut lit = middle.at(-0.06 * radius_x, -0.2 * radius_y).fill(color)
        + crown
            .at(-0.2 * radius_x, -0.44 * radius_y)
            .fill(color.mix(LIME, 0.26));
    for (x, y) in scatter.points(1.5 * radius_x, 1.5 * radius_y, 0.42 * radius_x) {
        let leaf = Shape::leaf(5.0 + 0.09 * radius_x, 2.5 + 0.045 * radius_x);
        let leaf = leaf.turned(scatter.between(40.0, 140.0));
        let tone = if y < 0.7 * radius_y {
            color.mix(LIME, 0.5)
        } else {
            color
        };
        lit += leaf.at(x - 0.75 * radius_x, y - 0.85 * radius_y).fill(tone);
    }
    mass.stroke(color.dark(0.62), 4.0) + mass.fill(color.dark(0.26)) + lit.clipped(&mass)
}

/// A broad-leaved tree seen from the side, about 280 px high.
pub fn tree(scatter: &mut Scatter, color: Color) -> Art {
    let trunk = Shape::path(
        "M-34 2 Q-14 -8 -15 -60 Q-16 -96 -48 -136 L-32 -146 Q-10 -122 -2 -106 Q6 -130 26 -152 \
         L40 -140 Q14 -100 15 -60 Q15 -10 36 2 Q16 6 6 0 Q-6 8 -34 2Z",
    );
    let grain = Shape::path("M-5 -18 Q-2 -40 -6 -62 M6 -44 Q4 -66 8 -88");
    soft(&trunk, BARK)
        + grain.stroke(BARK.dark(0.4).mix(BARK.ink(), 0.3), 2.0)
        + foliage(scatter, 84.0, 64.0, color).at(0.0, -214.0)
        + foliage(scatter, 62.0, 46.0, color.dark(0.1)).at(62.0, -160.0)
        + foliage(scatter, 66.0, 48.0, color).at(-56.0, -162.0)
}

/// A fair-weather cloud, about 240 px wide, its underside tinged with `shade`.
pub fn cloud(scatter: &mut Scatter, shade: Color) -> Art {
    let summit = scatter.pick(&[-30.0, 28.0]);
    let heap = scatter.billow(52.0, 36.0, 8).at(summit, -46.0)
        + scatter.billow(40.0, 24.0, 8).at(-1.3 * summit, -32.0)
        + scatter.billow(96.0, 15.0, 13).at(0.0, -14.0)
        + Shape::ellipse(0.0, -10.0, 124.0, 11.0);
    let tone = |amount| WHITE.light(0.3).mix(shade, amount);
    let lit = heap.at(-3.0, -9.0).fill(tone(0.16))
        + scatter
            .billow(110.0, 40.0, 12)
            .at(0.5 * summit - 10.0, -66.0)
            .fill(tone(0.0));
    heap.fill(tone(0.4)) + lit.clipped(&heap)
}

/// A peak with a snowy cap and a shaded side, `height` high and three times as wide.
pub fn mountain(height: f64, color: Color) -> Art {
    let slopes = Shape::path(
        "M-150 0 Q-90 -28 -56 -58 L-44 -55 Q-24 -78 -8 -97 Q0 -104 8 -96 Q36 -58 58 -46 \
         L70 -49 Q104 -18 150 0Z",
    );
    let snow = Shape::path(
        "M-50 -110 V-70 L-27 -66 L-17 -72 L-10 -60 L3 -71 L16 -62 L20 -72 L50 -64 V-110Z",
    );
    let shade = Shape::path("M2 -104 L-3 -78 L12 -56 L2 -38 L30 0 H160 V-104Z");
    let relief = snow.fill(color.mix(WHITE, 0.65)) + shade.fill(color.mix(VIOLET, 0.6)).faded(0.22);
    (slopes.fill(color) + relief.clipped(&slopes)).scaled(height / 100.0)
}

/// Far-off woods along y = 0, from x = 0 to `width`, with treetops about `size` in radius.
pub fn woods(scatter: &mut Scatter, width: f64, size: f64, color: Color) -> Art {
    let count = (width / size / 1.5).ceil() as u32;
    let treetop = |i| {
        let x = lerp(0.0, width, f64::from(i) / f64::from(count));
        let radius = size * scatter.between(0.8, 1.3);
        let crown = scatter
            .billow(radius, radius, 10)
            .at(x, size * scatter.between(-0.35, 0.35));
        crown.fill(color.light(0.12)) + crown.at(0.06 * size, 0.22 * size).fill(color)
    };
    (0..=count).map(treetop).collect::<Art>()
        + Shape::rect(0.0, 0.3 * size, width, 3.0 * size).fill(color)
}

/// Rolling land that fills the picture from about `top` down to `bottom`.
pub fn ridge(scatter: &mut Scatter, width: f64, top: f64, bottom: f64, swell: f64) -> Shape {
    let (mut x, mut y, mut side) = (-scatter.between(20.0, 200.0), top, 1.0);
    let mut data = format!("M{x} {bottom} V{y}");
    while x < width {
        let step = scatter.between(170.0, 300.0);
        let (middle, start) = (x + step / 2.0, y);
        side = -side;
        (x, y) = (x + step, top + side * swell * scatter.between(0.4, 1.0));
        data += &format!("C{middle} {start} {middle} {y} {x} {y}");
    }
    Shape::path(&format!("{data} V{bottom}Z"))
}
