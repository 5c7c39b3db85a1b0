//! Draws the pictures of Plant Brawler into `assets/brawler/art/` and `title/`.

mod arena;
mod dust;
mod fighter;
mod pea;
mod peashooter;
mod platforms;
mod pose;
mod selector;
mod signs;
mod sun;
mod sunflower;
mod title;

use forge_art::palette::{BLUE, RED};
use forge_art::{Art, Folder, Result, cycle, one_shot};

fn main() -> Result {
    let folder = Folder::new("brawler/art");
    save_scenery(&folder)?;
    save_interface(&folder.with_colors(128))?;
    save_effects(&folder.with_colors(64))?;
    let sprites = folder.with_colors(80);
    fighter::save(&sprites, "peashooter", peashooter::peashooter)?;
    fighter::save(&sprites, "sunflower", sunflower::sunflower)
}

fn save_scenery(folder: &Folder) -> Result {
    Folder::new("brawler/title")
        .full_color()
        .png("title", &title::title().render(1280, 720))?;
    folder.png("selector", &selector::backdrop().render(1280, 720))?;
    // The arena's layers reach 40 px past each edge of the screen, for the camera to shake in.
    let layer = |art: Art| art.at(40.0, 40.0).render(1360, 800);
    folder.png("sky", &layer(arena::sky()))?;
    folder.png("hills", &layer(arena::hills()))?;
    folder.png(
        "platform_large",
        &platforms::large().at(20.0, 30.0).render(1016, 230),
    )?;
    folder.png(
        "platform_small",
        &platforms::small().at(20.0, 30.0).render(208, 100),
    )?;
    folder.png(
        "ground",
        &platforms::ground().at(0.0, 30.0).render(640, 200),
    )
}

fn save_interface(folder: &Folder) -> Result {
    for (player, color) in [("1p", RED), ("2p", BLUE)] {
        folder.png(player, &signs::marker(player, color).render(64, 64))?;
        let pedestal = selector::pedestal(color).render(320, 180);
        folder.png(&format!("pedestal_{player}"), &pedestal)?;
    }
    folder.png("vs", &selector::versus().at(120.0, 120.0).render(240, 240))?;
    folder.png("arrow_idle", &selector::arrow(false).render(64, 80))?;
    folder.png("arrow_down", &selector::arrow(true).render(64, 80))?;
    folder.png("sun_sign", &signs::sunfall().render(160, 72))?;
    folder.png("banner", &signs::banner().at(400.0, 0.0).render(800, 180))
}

fn save_effects(folder: &Folder) -> Result {
    let centered = |art: Art, side: u32| {
        let middle = f64::from(side) / 2.0;
        art.at(middle, middle).render(side, side)
    };
    folder.png("pea", &centered(pea::pea(), 64))?;
    folder.frames("pea_break", &one_shot(3, |t| centered(pea::splat(t), 64)))?;
    folder.frames("sun", &cycle(6, |t| centered(sun::sun(t), 96)))?;
    folder.frames("big_sun", &cycle(6, |t| centered(sun::big_sun(t), 288)))?;
    for (name, side) in [("sun_explode", 192), ("big_sun_explode", 432)] {
        let radius = f64::from(side) / 2.0;
        folder.frames(
            name,
            &one_shot(6, |t| centered(sun::explosion(t, radius), side)),
        )?;
    }
    folder.frames(
        "dust",
        &one_shot(5, |t| dust::running(t).at(20.0, 40.0).render(40, 40)),
    )?;
    folder.frames(
        "jump_puff",
        &one_shot(5, |t| dust::jumping(t).at(48.0, 64.0).render(96, 64)),
    )?;
    folder.frames(
        "land_puff",
        &one_shot(5, |t| dust::landing(t).at(72.0, 40.0).render(144, 40)),
    )
}
