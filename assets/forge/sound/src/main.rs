//! Synthesises every game's music and effects, and saves them under `assets/`.

mod foley;
mod games;
mod music;
mod synth;
mod wav;

use std::path::Path;

fn main() -> Result<(), String> {
    let assets = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    for (folder, make) in games::MUSIC.into_iter().chain(games::EFFECTS) {
        for (name, clip) in make() {
            let file = format!("{folder}/{name}.wav");
            let wrote = wav::save(&clip, &assets.join(&file))
                .map_err(|error| format!("cannot write assets/{file}: {error}"))?;
            if wrote {
                println!("wrote assets/{file} ({:.2} s)", clip.seconds());
            }
        }
    }
    Ok(())
}
