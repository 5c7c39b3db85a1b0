//! pixman, the compositor under Cairo and the X server.

use std::ffi::{CStr, c_char, c_int, c_void};
use std::ptr::null_mut;

use shared::{Color, Image};

use crate::Renderer;
use crate::scene::{Scene, from_argb, premultiplied, to_argb};

const A8R8G8B8: c_int = 0x2002_8888;
const OP_SRC: c_int = 1;
const OP_OVER: c_int = 3;

#[link(name = "pixman-1")]
unsafe extern "C" {
    safe fn pixman_version_string() -> *const c_char;
    fn pixman_image_create_bits(
        format: c_int,
        width: c_int,
        height: c_int,
        bits: *mut u32,
        stride: c_int,
    ) -> *mut c_void;
    fn pixman_image_unref(image: *mut c_void) -> c_int;
    fn pixman_image_composite32(
        op: c_int,
        source: *mut c_void,
        mask: *mut c_void,
        target: *mut c_void,
        source_x: i32,
        source_y: i32,
        mask_x: i32,
        mask_y: i32,
        x: i32,
        y: i32,
        width: i32,
        height: i32,
    );
}

struct Bits {
    raw: *mut c_void,
    pixels: Vec<u32>,
    width: i32,
    height: i32,
}

impl Bits {
    fn new(image: &Image) -> Self {
        let mut pixels: Vec<u32> = premultiplied(image).into_iter().map(to_argb).collect();
        let (width, height) = (image.width() as i32, image.height() as i32);
        // SAFETY: there are `width × height` pixels, and they live as long as `raw`.
        let raw = unsafe {
            pixman_image_create_bits(A8R8G8B8, width, height, pixels.as_mut_ptr(), width * 4)
        };
        assert!(!raw.is_null(), "pixman made no image");
        Self {
            raw,
            pixels,
            width,
            height,
        }
    }

    fn draw(&mut self, op: c_int, source: &Self, x: i32, y: i32) {
        let (from, to, width, height) = (source.raw, self.raw, source.width, source.height);
        // SAFETY: both images are alive, and pixman clips to the target.
        unsafe {
            pixman_image_composite32(op, from, null_mut(), to, 0, 0, 0, 0, x, y, width, height)
        }
    }
}

impl Drop for Bits {
    fn drop(&mut self) {
        // SAFETY: this is the only reference to the image.
        unsafe { pixman_image_unref(self.raw) };
    }
}

pub struct Pixman<'a> {
    scene: &'a Scene,
    background: Bits,
    images: Vec<Bits>,
    target: Bits,
}

impl<'a> Pixman<'a> {
    pub fn new(scene: &'a Scene) -> Self {
        Self {
            scene,
            background: Bits::new(&scene.background),
            images: scene.images.iter().map(Bits::new).collect(),
            target: Bits::new(&scene.background),
        }
    }
}

impl Renderer for Pixman<'_> {
    fn name(&self) -> String {
        // SAFETY: pixman returns a static C string.
        let version = unsafe { CStr::from_ptr(pixman_version_string()) };
        format!("pixman-{}", version.to_string_lossy())
    }

    fn draw(&mut self) {
        self.target.draw(OP_SRC, &self.background, 0, 0);
        for &(index, x, y) in &self.scene.sprites {
            self.target.draw(OP_OVER, &self.images[index], x, y);
        }
    }

    fn picture(&mut self) -> Vec<Color> {
        self.target.pixels.iter().copied().map(from_argb).collect()
    }
}
