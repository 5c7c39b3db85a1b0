//! tiny-skia.

use shared::{Color, Image};
use tiny_skia::{IntSize, Pixmap, PixmapPaint, Transform};

use crate::Renderer;
use crate::scene::{Scene, premultiplied};

pub struct Skia<'a> {
    scene: &'a Scene,
    background: Pixmap,
    images: Vec<Pixmap>,
    target: Pixmap,
}

impl<'a> Skia<'a> {
    pub fn new(scene: &'a Scene) -> Self {
        Self {
            scene,
            background: pixmap(&scene.background),
            images: scene.images.iter().map(pixmap).collect(),
            target: pixmap(&scene.background),
        }
    }
}

fn pixmap(image: &Image) -> Pixmap {
    let bytes = bytemuck::cast_slice(&premultiplied(image)).to_vec();
    IntSize::from_wh(image.width(), image.height())
        .and_then(|size| Pixmap::from_vec(bytes, size))
        .expect("the image is not empty")
}

impl Renderer for Skia<'_> {
    fn name(&self) -> String {
        "tiny-skia".into()
    }

    fn draw(&mut self) {
        let Self { target, .. } = self;
        target.data_mut().copy_from_slice(self.background.data());
        let paint = PixmapPaint::default();
        for &(index, x, y) in &self.scene.sprites {
            let image = self.images[index].as_ref();
            target.draw_pixmap(x, y, image, &paint, Transform::identity(), None);
        }
    }

    fn picture(&mut self) -> Vec<Color> {
        bytemuck::pod_collect_to_vec(self.target.data())
    }
}
