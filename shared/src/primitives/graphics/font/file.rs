//! Turning a TTF or OTF file into a [`Font`].

use std::borrow::Cow;
use std::sync::{Mutex, PoisonError};

use ab_glyph::FontRef;
use ttf_parser::{Face, FaceParsingError, GlyphId, RawFace};

use super::kerning::Kerning;
use super::own::OwnFont;
use super::{Font, Typeface};
use crate::basics::error::{Error, Result};
use crate::primitives::folder::Folder;

const MAX_PIXEL_SIZE: u32 = 128;
/// No real font has lines this many times as tall as its letters.
const MAX_LINE_EMS: i32 = 8;

const WOFF: &str = "is a WOFF font, which is made for web pages: use the font's TTF or OTF file";
const ZIP: &str = "is a ZIP file: unpack it, and use the TTF or OTF file that is inside";
const UNKNOWN: &str = "is not a TTF or OTF font";
const CUT_OFF: &str = "is cut off: the end of the file is missing";
const DAMAGED: &str = "is damaged: part of it cannot be read";
const NO_OUTLINES: &str = "has only bitmaps or coloured pictures, and no outlines to draw";
const NO_UNICODE: &str = "does not say which Unicode characters it has: \
                          save it again from a font editor, as Unicode";

/// A `Font` is `Copy`, so nothing can tell when the last one is gone, and fonts
/// stay until the program ends. Each is kept once, however often it is loaded.
static LOADED: Mutex<Vec<Loaded>> = Mutex::new(Vec::new());

struct Loaded {
    bytes: &'static [u8],
    pixel_size: Option<u32>,
    font: Font,
}

impl Font {
    /// Reads a TTF or OTF file, or the first font of a TTC collection.
    /// Characters that it lacks are taken from [`Font::STANDARD`].
    ///
    /// ```no_run
    /// use shared::{Color, Folder, Font, TextStyle};
    ///
    /// let font = Font::load(&Folder::Disk("assets".into()), "title.ttf")?;
    /// let title = TextStyle::new(48.0, Color::CREAM).font(font);
    /// # Ok::<(), shared::Error>(())
    /// ```
    pub fn load(folder: &Folder, name: &str) -> Result<Self> {
        keep(folder.read(name)?, None).map_err(|problem| folder.error(name, problem))
    }

    /// Reads a TTF or OTF file as a pixel font: no grey pixels, and enlarged only
    /// by whole numbers. `size` is the one it was drawn for, such as 8 or 16.
    ///
    /// ```no_run
    /// use shared::{Color, Folder, Font, TextStyle};
    ///
    /// let font = Font::load_pixel(&Folder::Disk("assets".into()), "tiny.ttf", 8)?;
    /// let twice_as_large = TextStyle::new(16.0, Color::CREAM).font(font);
    /// # Ok::<(), shared::Error>(())
    /// ```
    pub fn load_pixel(folder: &Folder, name: &str, size: u32) -> Result<Self> {
        if !(1..=MAX_PIXEL_SIZE).contains(&size) {
            let problem = format!("a pixel font's size is from 1 to {MAX_PIXEL_SIZE}, not {size}");
            return Err(folder.error(name, problem));
        }
        keep(folder.read(name)?, Some(size)).map_err(|problem| folder.error(name, problem))
    }
}

fn keep(bytes: Cow<'static, [u8]>, pixel_size: Option<u32>) -> Result<Font> {
    let mut loaded = LOADED.lock().unwrap_or_else(PoisonError::into_inner);
    let same_file: Vec<&Loaded> = loaded.iter().filter(|it| *it.bytes == *bytes).collect();
    if let Some(same) = same_file.iter().find(|it| it.pixel_size == pixel_size) {
        return Ok(same.font);
    }
    check(&bytes)?;
    let bytes = match (same_file.first(), bytes) {
        (Some(same), _) => same.bytes,
        (None, Cow::Borrowed(bytes)) => bytes,
        (None, Cow::Owned(bytes)) => bytes.leak(),
    };

    let outlines = FontRef::try_from_slice(bytes).map_err(|_| Error::new(DAMAGED))?;
    let own = OwnFont::new(outlines, Kerning::of(&parse(bytes)?));
    let typeface: Box<dyn Typeface> = match pixel_size {
        Some(size) => Box::new(own.into_pixel_font(size as f32)),
        None => Box::new(own),
    };
    let font = Font::new(Font::FIRST_LOADED_ID + loaded.len(), Box::leak(typeface));
    loaded.push(Loaded {
        bytes,
        pixel_size,
        font,
    });
    Ok(font)
}

fn parse(bytes: &[u8]) -> Result<Face<'_>> {
    Face::parse(bytes, 0).map_err(|_| Error::new(DAMAGED))
}

/// The parser passes over a table that it cannot read, and then the text would
/// be blank, or all in the built-in font, with nothing said.
fn check(bytes: &[u8]) -> Result<()> {
    let raw = RawFace::parse(bytes, 0).map_err(|fault| {
        Error::new(match (bytes, fault) {
            ([], _) => "is empty",
            ([b'w', b'O', b'F', ..], _) => WOFF,
            ([b'P', b'K', ..], _) => ZIP,
            (_, FaceParsingError::UnknownMagic) => UNKNOWN,
            _ => CUT_OFF,
        })
    })?;
    let mut tables = raw.table_records.into_iter();
    if tables.any(|it| u64::from(it.offset) + u64::from(it.length) > bytes.len() as u64) {
        return Err(Error::new(CUT_OFF));
    }

    let face = parse(bytes)?;
    let tables = face.tables();
    let line = i32::from(face.ascender()) - i32::from(face.descender());
    let tallest = i32::from(i16::MAX).min(MAX_LINE_EMS * i32::from(face.units_per_em()));
    let mut maps = tables.cmap.into_iter().flat_map(|cmap| cmap.subtables);
    // Glyph 0 is only the box for a missing character.
    let mut glyphs = (1..face.number_of_glyphs()).map(GlyphId);
    if !glyphs.any(|id| face.glyph_bounding_box(id).is_some()) {
        Err(Error::new(NO_OUTLINES))
    } else if !maps.any(|map| map.is_unicode()) {
        Err(Error::new(NO_UNICODE))
    } else if tables.hmtx.is_none() || !(1..=tallest).contains(&line) {
        Err(Error::new(DAMAGED))
    } else {
        Ok(())
    }
}
