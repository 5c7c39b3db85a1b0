//! Draws the pictures of Plane War into `assets/plane_war/art/`.

mod fire;
mod planes;
mod sea;
mod signs;

use forge_art::{Art, Folder, Result, cycle, one_shot};

fn main() -> Result {
    let folder = Folder::new("plane_war/art").with_colors(128);
    folder.png("sea", &sea::sea().render(sea::WIDTH, sea::HEIGHT))?;
    folder.png("clouds", &sea::clouds().render(sea::WIDTH, sea::HEIGHT))?;
    folder.png("logo", &signs::logo().render(320, 170))?;
    folder.png("panel", &signs::panel().render(300, 230))?;
    folder.png("bullet", &fire::bullet().render(6, 9))?;
    folder.png("bomb", &fire::bomb().render(32, 32))?;

    let plane = |name, draw: fn(f64) -> Art, width, height| {
        folder.frames(name, &cycle(3, |phase| draw(phase).render(width, height)))
    };
    plane("player", planes::player, 60, 60)?;
    plane("small", planes::small, 34, 28)?;
    plane("medium", planes::medium, 70, 90)?;
    plane("big", planes::big, 108, 128)?;

    for (name, size) in [("small", 64), ("medium", 112), ("big", 168)] {
        let radius = f64::from(size) / 2.0;
        let frames = one_shot(5, |progress| {
            let art = fire::explosion(progress, radius - 2.0, size.into());
            art.at(radius, radius).render(size, size)
        });
        let name = format!("explode_{name}");
        folder.with_colors(48).frames(&name, &frames)?;
    }
    Ok(())
}
