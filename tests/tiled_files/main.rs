//! Tiled's files, as students save them: what they look like, what they hold, and bad ones.

mod art;
mod bad_files;
mod contents;
mod pictures;
#[path = "../support/mod.rs"]
mod support;

use std::fs;
use std::path::PathBuf;

use image::RgbaImage;
use shared::{Camera, Canvas, Color, Folder, Result, TileMap};

/// What is behind a map in these tests.
const PAPER: Color = Color::rgb(90, 90, 90);

/// A copy of the test maps and their art, for one test to change.
struct Project(PathBuf);

impl Project {
    fn new(name: &str) -> Self {
        let project = Self(support::scratch(name));
        for folder in ["maps", "sets"] {
            fs::create_dir(project.0.join(folder)).unwrap();
            for file in fs::read_dir(source(folder)).unwrap().map(|it| it.unwrap()) {
                fs::copy(file.path(), project.0.join(folder).join(file.file_name())).unwrap();
            }
        }
        art::save_all(&project.0.join("art"));
        project
    }

    fn load(&self, map: &str) -> Result<TileMap> {
        TileMap::load(&Folder::Disk(self.0.clone()), &format!("maps/{map}.tmx"))
    }

    fn replace(&self, file: &str, old: &str, new: &str) {
        let text = fs::read_to_string(self.0.join(file)).unwrap();
        // A checkout on Windows may have these line ends already.
        let text = text.replace("\r\n", "\n");
        assert!(text.contains(old), "{file} has no {old}");
        fs::write(self.0.join(file), text.replace(old, new)).unwrap();
    }
}

fn source(name: &str) -> PathBuf {
    support::root().join("tests/tiled_files").join(name)
}

fn photograph(map: &TileMap, camera: &Camera, (width, height): (u32, u32)) -> RgbaImage {
    let mut canvas = Canvas::new(width, height);
    canvas.clear(PAPER);
    map.draw(&mut canvas, camera);
    let bytes = canvas
        .pixels()
        .iter()
        .flat_map(|it| [it.r, it.g, it.b, it.a]);
    RgbaImage::from_raw(width, height, bytes.collect()).unwrap()
}
