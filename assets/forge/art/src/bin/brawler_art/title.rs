//! The 1280×720 title screen. The bottom 74 px are left dark for a prompt.

use forge_art::effects::{shadow, sparkle};
use forge_art::palette::{GOLD, LEAF, LIME, ORANGE, PINE, RED, SUNLIGHT, WHITE};
use forge_art::scenery::{foliage, tuft};
use forge_art::{Art, Scatter, Shape, lettering};

use crate::pose::{self, Mood, Pose};
use crate::{arena, dust, pea, peashooter::peashooter, platforms, sun, sunflower::sunflower};

pub fn title() -> Art {
    let island = platforms::island(300.0, 90.0, 12).scaled(1.45);
    arena::sky()
        + arena::hills()
        + island.at(40.0, 585.0)
        + island.mirrored().at(1240.0, 585.0)
        + undergrowth()
        + logo()
        + duel()
}

fn duel() -> Art {
    let charging = Pose {
        mood: Mood::Fierce,
        ..pose::run(0.22)
    };
    let casting = Pose {
        mood: Mood::Laughing,
        power: 0.7,
        ..pose::jump(0.25)
    };
    let streak = Shape::path("M0 -12 L-70 -4 L-40 0 L-80 6 L0 12Z")
        .fill(WHITE)
        .faded(0.8);
    let flying = |(x, y, size)| {
        (streak.clone() + pea::pea())
            .turned(4.0)
            .scaled(size)
            .at(x, y)
    };
    let twinkle = |(x, y, size)| sparkle(size).at(x, y).fill(SUNLIGHT);
    shadow(90.0, 9.0).at(230.0, 586.0)
        + shadow(70.0, 8.0).at(1066.0, 586.0)
        + dust::running(0.25).scaled(2.6).at(92.0, 590.0)
        + peashooter(charging).scaled(3.3).at(235.0, 592.0)
        + sunflower(casting).mirrored().scaled(3.2).at(1070.0, 590.0)
        + [
            (635.0, 440.0, 1.8),
            (545.0, 492.0, 1.5),
            (490.0, 392.0, 1.3),
        ]
        .into_iter()
        .map(flying)
        .collect()
        + sun::sun(0.0).turned(-14.0).scaled(2.1).at(800.0, 450.0)
        + [
            (680.0, 350.0, 14.0),
            (670.0, 505.0, 11.0),
            (900.0, 530.0, 9.0),
        ]
        .into_iter()
        .map(twinkle)
        .collect()
}

fn undergrowth() -> Art {
    let scatter = &mut Scatter::new(2);
    let deep = PINE.dark(0.6);
    let mut art = foliage(scatter, 110.0, 70.0, PINE).at(10.0, 660.0)
        + foliage(scatter, 110.0, 70.0, PINE).at(1270.0, 660.0);
    for x in (0..54).map(|i| f64::from(i) * 24.0) {
        art += tuft(deep).scaled(scatter.between(1.0, 2.0)).at(x, 652.0);
    }
    art + Shape::rect(0.0, 646.0, 1280.0, 74.0).fill(deep)
}

fn logo() -> Art {
    let petal = |degrees, color| Shape::leaf(42.0, 19.0).turned(degrees).solid(color);
    let fan = |dark, bright| {
        (petal(-185.0, dark) + petal(-125.0, dark) + petal(-155.0, bright)).scaled(2.1)
    };
    fan(LEAF, LIME).at(455.0, 122.0)
        + fan(ORANGE, GOLD).mirrored().at(825.0, 122.0)
        + lettering::logo("Plant", 104.0, LIME.light(0.3), LEAF).at(640.0, 88.0)
        + lettering::logo("Brawler", 116.0, GOLD, ORANGE.mix(RED, 0.7)).at(640.0, 216.0)
}
