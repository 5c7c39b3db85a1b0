//! Draws the pictures of Teyvat Survivor into `assets/survivor/art/`.

mod boar;
mod hero;
mod magic;
mod meadow;
mod signs;
mod title;

use forge_art::effects::shadow;
use forge_art::{Folder, Result, cycle, one_shot};

use signs::ButtonState;

fn main() -> Result {
    let folder = Folder::new("survivor/art");
    folder.png("meadow", &meadow::meadow().render(1280, 720))?;
    folder
        .full_color()
        .png("title", &title::title().render(1280, 720))?;

    let sprites = folder.with_colors(128);
    let hero = cycle(6, |phase| hero::hero(phase).render(80, 80));
    sprites.frames("hero", &hero)?;
    let boar = cycle(6, |phase| boar::boar(phase).render(96, 96));
    sprites.frames("boar", &boar)?;
    sprites.png(
        "hero_shadow",
        &shadow(23.0, 7.0).at(24.0, 8.0).render(48, 16),
    )?;
    sprites.png(
        "boar_shadow",
        &shadow(37.0, 10.0).at(38.0, 11.0).render(76, 22),
    )?;
    sprites.png("orb", &magic::orb().at(20.0, 20.0).render(40, 40))?;
    let puff = one_shot(6, |progress| {
        magic::puff(progress).at(48.0, 48.0).render(96, 96)
    });
    sprites.frames("puff", &puff)?;
    sprites.png("ice", &magic::ice().render(96, 96))?;

    sprites.png("panel", &signs::panel().render(520, 300))?;
    for (word, color) in signs::BUTTONS {
        for (name, state) in [
            ("idle", ButtonState::Idle),
            ("hovered", ButtonState::Hovered),
            ("pushed", ButtonState::Pushed),
        ] {
            let button = signs::button(word, color, state).render(192, 75);
            sprites.png(&format!("{word}_{name}"), &button)?;
        }
    }
    Ok(())
}
