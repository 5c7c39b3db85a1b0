//! SDL 3's software blitter, in each mode that could be its fastest.

use std::ffi::{c_int, c_void};
use std::ptr::null;

use shared::{Color, Image};

use crate::Renderer;
use crate::scene::{Scene, from_argb, premultiplied, to_argb};

const XRGB8888: u32 = 0x1616_1804;
const ARGB8888: u32 = 0x1636_2004;
const BLENDMODE_NONE: u32 = 0;
const BLENDMODE_BLEND: u32 = 1;
const BLENDMODE_BLEND_PREMULTIPLIED: u32 = 0x10;

/// An `SDL_Rect`: x, y, width and height.
type Area = [c_int; 4];

#[link(name = "SDL3")]
unsafe extern "C" {
    safe fn SDL_GetVersion() -> c_int;
    fn SDL_CreateSurfaceFrom(
        width: c_int,
        height: c_int,
        format: u32,
        pixels: *mut u32,
        pitch: c_int,
    ) -> *mut c_void;
    fn SDL_DestroySurface(surface: *mut c_void);
    fn SDL_SetSurfaceBlendMode(surface: *mut c_void, mode: u32) -> bool;
    fn SDL_SetSurfaceRLE(surface: *mut c_void, enabled: bool) -> bool;
    fn SDL_BlitSurface(
        source: *mut c_void,
        part: *const Area,
        target: *mut c_void,
        place: *const Area,
    ) -> bool;
}

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    Straight,
    /// Run-length encoded: transparent runs are skipped and solid ones copied.
    Rle,
    Premultiplied,
}

impl Mode {
    pub const ALL: [Self; 3] = [Self::Straight, Self::Rle, Self::Premultiplied];
}

struct Surface {
    raw: *mut c_void,
    /// The pixels start at `start`, on a cache line, as SDL's own would.
    memory: Vec<u32>,
    start: usize,
}

impl Surface {
    fn new(image: &Image, format: u32, mode: Option<Mode>) -> Self {
        let (colors, blend) = match mode {
            None => (image.to_pixels(), BLENDMODE_NONE),
            Some(Mode::Straight | Mode::Rle) => (image.to_pixels(), BLENDMODE_BLEND),
            Some(Mode::Premultiplied) => (premultiplied(image), BLENDMODE_BLEND_PREMULTIPLIED),
        };
        let mut memory: Vec<u32> = Vec::with_capacity(colors.len() + 16);
        let start = memory.as_ptr().align_offset(64);
        memory.resize(start, 0);
        memory.extend(colors.into_iter().map(to_argb));

        let (width, height) = (image.width() as c_int, image.height() as c_int);
        let pixels = memory[start..].as_mut_ptr();
        // SAFETY: there are `width × height` pixels, and they live as long as `raw`.
        unsafe {
            let raw = SDL_CreateSurfaceFrom(width, height, format, pixels, width * 4);
            assert!(!raw.is_null(), "SDL made no surface");
            assert!(SDL_SetSurfaceBlendMode(raw, blend));
            assert!(SDL_SetSurfaceRLE(raw, mode == Some(Mode::Rle)));
            Self { raw, memory, start }
        }
    }

    fn draw(&mut self, source: &Self, x: i32, y: i32) {
        // SAFETY: both surfaces are alive, and SDL clips to the target.
        assert!(unsafe { SDL_BlitSurface(source.raw, null(), self.raw, &[x, y, 0, 0]) });
    }
}

impl Drop for Surface {
    fn drop(&mut self) {
        // SAFETY: this is the only reference to the surface.
        unsafe { SDL_DestroySurface(self.raw) }
    }
}

pub struct Sdl<'a> {
    scene: &'a Scene,
    mode: Mode,
    background: Vec<u32>,
    images: Vec<Surface>,
    target: Surface,
}

impl<'a> Sdl<'a> {
    pub fn new(scene: &'a Scene, mode: Mode) -> Self {
        let sprite = |image| Surface::new(image, ARGB8888, Some(mode));
        Self {
            scene,
            mode,
            background: scene
                .background
                .to_pixels()
                .into_iter()
                .map(to_argb)
                .collect(),
            images: scene.images.iter().map(sprite).collect(),
            target: Surface::new(&scene.background, XRGB8888, None),
        }
    }
}

impl Renderer for Sdl<'_> {
    fn name(&self) -> String {
        let version = SDL_GetVersion();
        let (major, minor, patch) = (version / 1_000_000, version / 1000 % 1000, version % 1000);
        let mode = match self.mode {
            Mode::Straight => "",
            Mode::Rle => "-rle",
            Mode::Premultiplied => "-premultiplied",
        };
        format!("sdl-{major}.{minor}.{patch}{mode}")
    }

    fn draw(&mut self) {
        // SDL's own copy goes round the cache, which would slow its sprites down.
        self.target.memory[self.target.start..].copy_from_slice(&self.background);
        for &(index, x, y) in &self.scene.sprites {
            self.target.draw(&self.images[index], x, y);
        }
    }

    fn picture(&mut self) -> Vec<Color> {
        let pixels = &self.target.memory[self.target.start..];
        pixels.iter().copied().map(from_argb).collect()
    }
}
