//! The screen on which the players choose their fighters.

use forge_art::effects::{rays, shadow, sparkle};
use forge_art::palette::{
    BARK, BLUE, CREAM, DUSK, GOLD, INK, LEAF, LIME, ORANGE, RED, SAND, SUNLIGHT, VIOLET, WOOD,
};
use forge_art::scenery::{tuft, woods};
use forge_art::{Art, Color, Scatter, Shape, lettering};

/// A glade at night, red on one side and blue on the other, and dark enough for pale text.
pub fn backdrop() -> Art {
    let scatter = &mut Scatter::new(14);
    let bolt = "M690 -10 L628 250 L672 240 L606 480 L650 470 L590 730";
    let right_half = Shape::path(&format!("{bolt} H1280 V-10Z"));
    let mut art = side(scatter, RED.mix(VIOLET, 0.12))
        + side(scatter, BLUE)
            .mirrored()
            .at(1280.0, 0.0)
            .clipped(&right_half)
        + Shape::path(bolt).stroke(GOLD, 18.0).faded(0.25)
        + Shape::path(bolt).stroke(GOLD.light(0.5), 5.0);
    for (x, y) in scatter.points(1280.0, 520.0, 130.0) {
        art += sparkle(scatter.between(3.0, 8.0))
            .at(x, y)
            .fill(SUNLIGHT)
            .faded(0.55);
    }
    let night = DUSK.mix(INK, 0.55);
    for x in (0..54).map(|i| f64::from(i) * 24.0) {
        art += tuft(night).scaled(scatter.between(1.2, 2.4)).at(x, 626.0);
    }
    art + Shape::rect(0.0, 620.0, 1280.0, 100.0).fill(night) + canopy(scatter, night) + bunting()
}

/// The left side, lit from behind its fighter.
fn side(scatter: &mut Scatter, color: Color) -> Art {
    let halo = |radius| {
        Shape::circle(0.0, 0.0, radius)
            .fill(color.light(0.5))
            .faded(0.1)
    };
    let light = rays(14, 800.0).fill(color.light(0.4)).faded(0.1) + halo(250.0) + halo(190.0);
    Shape::rect(0.0, 0.0, 700.0, 720.0).fill(color.mix(DUSK, 0.48))
        + light.at(320.0, 320.0)
        + woods(scatter, 700.0, 44.0, color.mix(DUSK, 0.68)).at(0.0, 530.0)
        + woods(scatter, 700.0, 30.0, color.mix(DUSK, 0.86)).at(0.0, 582.0)
}

fn canopy(scatter: &mut Scatter, color: Color) -> Art {
    let bough = |x: f64| {
        let size = 40.0 + (x - 640.0).powi(2) / 5200.0;
        scatter.billow(1.3 * size, size, 14).at(x, -22.0)
    };
    (0..17)
        .map(|i| f64::from(i) * 80.0)
        .map(bough)
        .collect::<Shape>()
        .fill(color)
}

fn bunting() -> Art {
    let flag = |i: u8| {
        let along = (f64::from(i) + 0.5) / 8.0;
        let color = [GOLD, LIME, CREAM, ORANGE][usize::from(i % 4)];
        let pennant = Shape::path("M-15 0 H15 L0 32Z").solid(color);
        pennant
            .turned(-2.0 - 22.0 * (along - 0.3))
            .at(420.0 * along, 96.0 + 70.0 * along - 170.0 * along * along)
    };
    let string =
        Shape::path("M0 96 Q210 131 420 -4").stroke(SAND, 2.5) + (0..8).map(flag).collect();
    string.mirrored().at(1280.0, 0.0) + string
}

/// A tree stump, 320×180. Feet go at (160, 36), and a name on the cloth round (160, 116).
pub fn pedestal(color: Color) -> Art {
    let trunk = Shape::path(
        "M38 36 Q44 110 12 158 Q40 168 64 156 Q100 174 140 164 Q190 176 250 158 \
         Q280 168 308 158 Q276 110 282 36Z",
    );
    let bark = Shape::path(
        "M58 60 Q60 110 46 146 M96 70 V154 M160 74 V158 M222 70 V152 M262 60 Q260 110 274 146",
    );
    let top = Shape::ellipse(0.0, 0.0, 122.0, 28.0);
    let rings: Shape = [0.25, 0.5, 0.76]
        .into_iter()
        .map(|size| top.scaled(size))
        .collect();
    let cloth = Shape::path("M34 86 Q160 96 286 86 L276 114 L288 142 Q160 152 32 142 L44 114Z");
    let stitches = Shape::path("M48 93 Q160 102 272 93 M46 137 Q160 145 274 137");
    let shoot = Shape::leaf(30.0, 15.0).turned(-150.0).solid(LEAF)
        + Shape::leaf(24.0, 13.0).turned(-105.0).solid(LIME);
    shadow(158.0, 17.0).at(160.0, 162.0)
        + shoot.at(38.0, 66.0)
        + trunk.outline(BARK, 4.0)
        + trunk.shaded(BARK)
        + bark.stroke(BARK.ink(), 3.0).faded(0.4)
        + (top.outline(BARK, 4.0)
            + top.fill(WOOD)
            + top.stretched(0.95, 0.88).fill(SAND)
            + rings.stroke(WOOD.light(0.2), 2.0)
            + shadow(76.0, 13.0))
        .at(160.0, 36.0)
        + cloth.outline(color, 3.5)
        + cloth.gradient(&[color, color.dark(0.3)])
        + stitches.stroke(GOLD, 2.0)
}

/// Within 120 px of the origin.
pub fn versus() -> Art {
    let burst = Shape::star(12, 112.0, 80.0).turned(8.0);
    burst.outline(ORANGE, 4.0)
        + burst.fill(ORANGE.mix(RED, 0.5))
        + burst.scaled(0.82).fill(ORANGE)
        + lettering::logo("VS", 90.0, GOLD.light(0.5), GOLD.mix(ORANGE, 0.5))
            .turned(-7.0)
            .at(0.0, -4.0)
}

/// Points right, in 64×80.
pub fn arrow(pressed: bool) -> Art {
    let corners = Shape::path("M16 14 L48 35 L16 56Z");
    let shape = corners.thick(14.0) + corners;
    let (color, drop) = if pressed { (ORANGE, 8.0) } else { (GOLD, 0.0) };
    let block = shape.at(0.0, drop) + shape.at(0.0, (drop + 10.0) / 2.0) + shape.at(0.0, 10.0);
    block.outline(color, 3.5) + block.fill(color.dark(0.5)) + shape.shaded(color).at(0.0, drop)
}
