//! Draws the pictures of the sprite engine's lessons into `assets/tank/art/`.

mod field;
mod fire;
mod ladybird;
mod props;
mod tank;

use forge_art::palette::{BLUE, GOLD, ICE, ORANGE, PINK, RED, SKY, VIOLET};
use forge_art::{Art, Folder, Picture, Result, cycle, lettering, one_shot, stack};

fn main() -> Result {
    let folder = Folder::new("tank/art");
    folder.png("field", &field::field().render(1280, 720))?;
    folder.keyed_bmp("ladybird", &strip(80, cycle(4, ladybird::ladybird)))?;
    folder.keyed_bmp("crate", &strip(64, [props::wooden_crate()]))?;

    let sprites = folder.with_colors(128);
    for (name, color, guns) in [
        ("player", BLUE, &[0.0][..]),
        ("raider", RED, &[0.0]),
        ("heavy", VIOLET, &[-5.5, 5.5]),
    ] {
        let hulls = cycle(16, |turn| tank::hull(color, 360.0 * turn));
        sprites.png(&format!("{name}_hull"), &strip(72, hulls))?;
        let turrets = cycle(32, |turn| tank::turret(color, guns, 360.0 * turn));
        sprites.png(&format!("{name}_turret"), &strip(96, turrets))?;
    }
    for (name, picture) in [
        ("wall", strip(64, [props::wall()])),
        ("mine", strip(48, cycle(8, props::mine))),
        ("kit", strip(48, cycle(8, props::kit))),
        ("hearts", strip(40, [true, false].map(props::heart))),
        ("shells", strip(24, [SKY, RED].map(fire::shell))),
        ("spark", strip(56, one_shot(5, fire::spark))),
        ("smoke", strip(96, one_shot(6, fire::smoke))),
        ("explosion", strip(160, one_shot(8, fire::explosion))),
        ("crater", strip(96, [fire::crater()])),
        ("cloud", field::cloud().at(110.0, 60.0).render(240, 160)),
    ] {
        sprites.png(name, &picture)?;
    }

    let logo = lettering::logo("tank battle", 27.0, GOLD, ORANGE);
    sprites.png("logo", &logo.at(150.0, 22.0).render(300, 64))?;
    for (name, words, top, bottom) in [
        ("won", "victory!", GOLD, ORANGE),
        ("lost", "wrecked!", PINK, RED),
        ("paused", "paused", ICE, BLUE),
    ] {
        let banner = lettering::logo(words, 96.0, top, bottom);
        sprites.png(name, &banner.at(380.0, 72.0).render(760, 190))?;
    }
    Ok(())
}

/// Square frames, each drawn round the origin, one below the other.
fn strip(side: u32, frames: impl IntoIterator<Item = Art>) -> Picture {
    let middle = f64::from(side) / 2.0;
    let render = |art: Art| art.at(middle, middle).render(side, side);
    stack(&frames.into_iter().map(render).collect::<Vec<_>>())
}
