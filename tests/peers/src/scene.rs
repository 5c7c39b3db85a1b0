//! What is drawn: a background, then sprites at seeded positions.

use std::path::{Path, PathBuf};

use rand::{RngExt, SeedableRng};
use shared::{Atlas, Color, Folder, Image, Rng, vec2};

pub const WIDTH: u32 = 1280;
pub const HEIGHT: u32 = 720;

pub struct Scene {
    pub name: &'static str,
    pub background: Image,
    pub images: Vec<Image>,
    /// Which image goes where, back to front. Some hang over the edges.
    pub sprites: Vec<(usize, i32, i32)>,
}

impl Scene {
    pub fn new(name: &'static str, images: &[Image], count: usize) -> Self {
        let mut rng = Rng::seed_from_u64(1);
        let mut sprite = || {
            let index = rng.random_range(0..images.len());
            let half = (images[index].size() / 2.0).as_ivec2();
            let x = rng.random_range(0..WIDTH as i32) - half.x;
            (index, x, rng.random_range(0..HEIGHT as i32) - half.y)
        };
        Self {
            name,
            background: Image::load(&survivor("art"), "meadow.png").expect("the meadow loads"),
            images: images.to_vec(),
            sprites: (0..count).map(|_| sprite()).collect(),
        }
    }
}

pub fn all() -> Vec<Scene> {
    let boars = boars();
    vec![
        Scene::new("game", &boars, 40),
        Scene::new("crowd", &boars, 1000),
        Scene::new("horde", &boars, 10_000),
        Scene::new("smoke", &[puff(112, Color::rgba(200, 200, 210, 160))], 500),
        Scene::new("sparks", &[puff(16, Color::YELLOW)], 50_000),
    ]
}

/// The top folder of the workbook.
pub fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// One of Teyvat Survivor's folders of assets.
pub fn survivor(folder: &str) -> Folder {
    Folder::Disk(root().join("assets/survivor").join(folder))
}

/// Six frames of 96×96, solid inside and soft at the edge.
pub fn boars() -> Vec<Image> {
    let atlas = Atlas::load(&survivor("art"), "boar").expect("the boar loads");
    atlas.frames().to_vec()
}

/// A disc that fades from its middle to its rim. No pixel of it is solid, so
/// it hides nothing.
pub fn puff(side: u32, color: Color) -> Image {
    let radius = side as f32 / 2.0;
    Image::from_fn(side, side, |x, y| {
        let out = (vec2(x as f32, y as f32) + 0.5 - radius).length() / radius;
        color.with_alpha((f32::from(color.a) * (1.0 - out * out)) as u8)
    })
}

/// A colour as the C libraries like it best: `0xAARRGGBB`.
pub fn to_argb(color: Color) -> u32 {
    u32::from_be_bytes([color.a, color.r, color.g, color.b])
}

pub fn from_argb(argb: u32) -> Color {
    let [_, r, g, b] = argb.to_be_bytes();
    Color::rgb(r, g, b)
}

/// An image's pixels, with each channel multiplied by alpha.
pub fn premultiplied(image: &Image) -> Vec<Color> {
    let multiply = |Color { r, g, b, a }| {
        let color = tiny_skia::ColorU8::from_rgba(r, g, b, a).premultiply();
        Color::rgba(color.red(), color.green(), color.blue(), a)
    };
    image.to_pixels().into_iter().map(multiply).collect()
}
