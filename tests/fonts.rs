//! Pixel fonts, and a game's own font.

mod support;
mod tiny_font;

use std::{fs, thread};

use shared::{Canvas, Color, Folder, Font, Result, TextStyle, vec2};

const PIXEL_FONTS: [(Font, f32); 3] = [
    (Font::PIXEL_8, 8.0),
    (Font::PIXEL_12, 12.0),
    (Font::PIXEL_16, 16.0),
];

/// A folder that holds these bytes as `title.ttf`.
fn folder_with(bytes: &[u8]) -> Folder {
    let root = support::scratch(thread::current().name().unwrap());
    fs::write(root.join("title.ttf"), bytes).unwrap();
    Folder::Disk(root)
}

fn tiny_folder() -> Folder {
    folder_with(&tiny_font::file(tiny_font::tables()))
}

fn style(font: Font, size: f32) -> TextStyle {
    TextStyle::new(size, Color::WHITE).font(font)
}

fn written(text: &str, style: TextStyle) -> Vec<Color> {
    let mut canvas = Canvas::new(300, 90);
    canvas.draw_text(text, vec2(12.0, 12.0), style);
    canvas.pixels().to_vec()
}

/// The left, top, right and bottom of the ink, from the text's position.
fn ink_box(pixels: &[Color]) -> [i32; 4] {
    let ink = (0..).zip(pixels).filter(|(_, it)| **it != Color::BLACK);
    let points = ink.map(|(index, _)| (index % 300 - 12, index / 300 - 12));
    points.fold([300, 90, -12, -12], |[left, top, right, bottom], (x, y)| {
        [left.min(x), top.min(y), right.max(x + 1), bottom.max(y + 1)]
    })
}

fn has_grey(pixels: &[Color]) -> bool {
    let pure = [Color::BLACK, Color::WHITE, Color::RED];
    pixels.iter().any(|pixel| !pure.contains(pixel))
}

fn title_style(assets: &Folder) -> Result<TextStyle> {
    let font = Font::load(assets, "title.ttf")?;
    Ok(TextStyle::new(40.0, Color::CREAM).font(font))
}

fn score_style(assets: &Folder) -> Result<TextStyle> {
    let font = Font::load_pixel(assets, "title.ttf", 8)?;
    Ok(TextStyle::new(16.0, Color::WHITE).font(font))
}

#[test]
fn a_pixel_font_has_no_grey_at_any_size_or_place() {
    for (font, _) in PIXEL_FONTS {
        for size in [1.0, 8.0, 13.0, 24.0, 37.0] {
            let style = style(font, size).centered().outlined(Color::RED);
            let mut canvas = Canvas::new(300, 90);
            canvas.draw_text("Hé Я ← 游 🦀", vec2(150.3, 10.5), style);
            assert!(canvas.pixels().contains(&Color::WHITE));
            assert!(!has_grey(canvas.pixels()), "{font:?} at {size}");
        }
    }
}

#[test]
fn a_pixel_font_is_enlarged_by_whole_numbers() {
    for (font, size) in PIXEL_FONTS {
        let outlined = |size| written("Jump!", style(font, size).outlined(Color::RED));
        let (small, large) = (outlined(size), outlined(3.0 * size));
        for (index, pixel) in large.iter().enumerate() {
            let (x, y) = (index % 300 / 3 + 8, index / 300 / 3 + 8);
            assert_eq!(*pixel, small[y * 300 + x], "{font:?}");
        }
    }
}

#[test]
fn a_size_in_between_only_spaces_the_lines() {
    assert_eq!(style(Font::PIXEL_8, 8.0).measure("ab\nc"), vec2(10.0, 16.0));
    assert_eq!(
        style(Font::PIXEL_8, 11.0).measure("ab\nc"),
        vec2(10.0, 22.0)
    );
    assert_eq!(style(Font::PIXEL_8, 2.0).measure("ab\nc"), vec2(10.0, 16.0));
}

#[test]
fn the_letters_of_a_pixel_font_stay_inside_their_line() {
    for (font, size) in PIXEL_FONTS {
        let [_, top, _, bottom] = ink_box(&written("ÉÅgjy|_Й", style(font, size)));
        assert!(
            top >= 0 && bottom == size as i32,
            "{font:?}: {top} to {bottom}"
        );
    }
    let [_, top, _, bottom] = ink_box(&written("事", style(Font::PIXEL_16, 16.0)));
    assert_eq!((top, bottom), (0, 16));
}

#[test]
fn a_pixel_outline_is_one_pixel_thick_and_covers_no_letter() {
    let plain = style(Font::PIXEL_8, 8.0);
    let [bare, outlined] = [plain, plain.outlined(Color::RED)].map(|it| written("gy\nÉÅ", it));
    let [left, top, right, bottom] = ink_box(&bare);
    assert_eq!(
        ink_box(&outlined),
        [left - 1, top - 1, right + 1, bottom + 1]
    );
    let is_same = |(a, b): (&Color, &Color)| (*a == Color::WHITE) == (*b == Color::WHITE);
    assert!(bare.iter().zip(&outlined).all(is_same));
}

#[test]
fn a_font_from_a_file_has_its_own_shapes_and_widths() {
    let title = title_style(&tiny_folder()).unwrap();
    assert_eq!(title.measure("AA"), vec2(40.0, 40.0));
    assert_eq!(ink_box(&written("A", title)), [0, 8, 16, 32]);
    assert!(has_grey(&written("V", title.colored(Color::WHITE))));
}

#[test]
fn loaded_as_a_pixel_font_it_has_no_grey_and_its_own_line_height() {
    let score = score_style(&tiny_folder()).unwrap();
    assert_eq!(score.measure("AA"), vec2(20.0, 20.0));
    assert_eq!(ink_box(&written("A", score)), [0, 4, 8, 16]);
    assert!(!has_grey(&written("AVz游", score.outlined(Color::RED))));
}

#[test]
fn a_stroke_that_lies_between_two_pixels_stays_one_pixel_wide() {
    let mut tables = tiny_font::tables();
    let stroke = tiny_font::glyph([55, 0, 90, 0], [0, 600, 0, -600]);
    let (_, shapes) = tables.iter_mut().find(|it| it.0 == b"glyf").unwrap();
    shapes[..stroke.len()].copy_from_slice(&stroke);
    let font = Font::load_pixel(&folder_with(&tiny_font::file(tables)), "title.ttf", 8);
    let [left, top, right, bottom] = ink_box(&written("A", style(font.unwrap(), 8.0)));
    assert_eq!((right - left, bottom - top), (1, 6));
}

#[test]
fn what_a_font_lacks_comes_from_a_built_in_one_on_the_same_baseline() {
    let folder = tiny_folder();
    for (own, built_in) in [
        (title_style(&folder).unwrap(), style(Font::STANDARD, 40.0)),
        (score_style(&folder).unwrap(), style(Font::PIXEL_8, 16.0)),
    ] {
        assert_eq!(own.measure("H 游").x, built_in.measure("H 游").x);
        let bottom = |text| ink_box(&written(text, own))[3];
        assert_eq!(bottom("H"), bottom("A"));
    }
}

#[test]
fn kerning_moves_a_pair_of_letters_together() {
    for kerning in [tiny_font::kern(), tiny_font::gpos()] {
        let tables = [tiny_font::tables(), vec![kerning]].concat();
        let folder = folder_with(&tiny_font::file(tables));
        let (title, score) = (title_style(&folder).unwrap(), score_style(&folder).unwrap());
        assert_eq!((title.measure("AV").x, title.measure("VA").x), (36.0, 40.0));
        assert_eq!(ink_box(&written("AV", title))[2], 32);
        assert_eq!(score.measure("AV").x, 18.0);
    }
}

#[test]
fn a_collection_gives_its_first_font() {
    let folder = folder_with(&tiny_font::collection(tiny_font::tables()));
    assert_eq!(title_style(&folder).unwrap().measure("A").x, 20.0);
}

#[test]
fn loading_a_font_again_gives_the_very_same_font() {
    let load = |folder| Font::load(&folder, "title.ttf").unwrap();
    let first = load(tiny_folder());
    assert_eq!(load(tiny_folder()), first);

    let changed = [tiny_font::tables(), vec![tiny_font::kern()]].concat();
    assert_ne!(load(folder_with(&tiny_font::file(changed))), first);
    assert_ne!(
        Font::load_pixel(&tiny_folder(), "title.ttf", 8).unwrap(),
        first
    );
}

#[test]
fn a_bad_font_is_named_in_the_error_with_the_cause() {
    let whole = tiny_font::file(tiny_font::tables());
    let without = |name| {
        let mut tables = tiny_font::tables();
        tables.retain(|table| table.0 != name);
        tiny_font::file(tables)
    };
    let mut blank = tiny_font::tables();
    let (_, shapes) = blank.iter_mut().find(|it| it.0 == b"glyf").unwrap();
    shapes.fill(0);
    for (bytes, cause) in [
        (&b""[..], "is empty"),
        (b"<!DOCTYPE html>", "is not a TTF or OTF font"),
        (b"wOFF\0\x01\0\0", "is a WOFF font"),
        (b"wOF2\0\x01\0\0", "is a WOFF font"),
        (b"PK\x03\x04", "is a ZIP file"),
        (&whole[..40], "is cut off"),
        (&whole[..whole.len() - 1], "is cut off"),
        (&without(b"head"), "is damaged"),
        (&without(b"hmtx"), "is damaged"),
        (&without(b"glyf"), "has only bitmaps"),
        (&tiny_font::file(blank), "has only bitmaps"),
        (&without(b"cmap"), "does not say which Unicode characters"),
    ] {
        let said = title_style(&folder_with(bytes)).unwrap_err().to_string();
        assert!(said.contains(&format!("title.ttf: {cause}")), "{said}");
    }
    for size in [0, 129] {
        let error = Font::load_pixel(&tiny_folder(), "title.ttf", size).unwrap_err();
        assert!(error.to_string().contains("from 1 to 128"), "{error}");
    }
}

#[test]
fn no_damaged_byte_makes_a_font_crash() {
    let whole = tiny_font::file([tiny_font::tables(), vec![tiny_font::gpos()]].concat());
    let mut drawn = 0;
    for (index, byte) in (0..whole.len()).flat_map(|index| [(index, 0x00), (index, 0x80)]) {
        let mut damaged = whole.clone();
        damaged[index] = byte;
        let folder = folder_with(&damaged);
        for style in [title_style(&folder), score_style(&folder)]
            .into_iter()
            .flatten()
        {
            written("AV", style.outlined(Color::RED).wrapped(100.0));
            drawn += 1;
        }
    }
    assert!(drawn > 100);
}

const SCORE: TextStyle = TextStyle::new(8.0, Color::CREAM).font(Font::PIXEL_8);
const TITLE: TextStyle = TextStyle::new(24.0, Color::YELLOW)
    .font(Font::PIXEL_12)
    .outlined(Color::RED);

/// The book's picture: a strip of a 320×180 game.
fn specimen() -> Canvas {
    let mut canvas = Canvas::new(320, 108);
    canvas.clear(Color::INK);
    let cream = |font, size| style(font, size).colored(Color::CREAM);
    for (top, style, text) in [
        (
            6.0,
            cream(Font::STANDARD, 10.0),
            "STANDARD at size 10: Score 120, lives 3",
        ),
        (
            22.0,
            SCORE,
            "PIXEL_8: Score 120, lives 3, déjà vu, Привет ← → ♥",
        ),
        (
            36.0,
            cream(Font::PIXEL_12, 12.0),
            "PIXEL_12: Score 120, Łódź, Привет ← → ♥",
        ),
        (
            54.0,
            cream(Font::PIXEL_16, 16.0),
            "PIXEL_16: Score 120, 你好，游戏",
        ),
        (77.0, TITLE, "PIXEL_12, twice as big"),
    ] {
        canvas.draw_text(text, vec2(8.0, top), style);
    }
    canvas
}

#[test]
fn the_picture_in_the_book_is_what_is_drawn() {
    let pixels = specimen().pixels().to_vec();
    let drawn = image::RgbImage::from_fn(640, 216, |x, y| {
        let color = pixels[(y / 2 * 320 + x / 2) as usize];
        image::Rgb([color.r, color.g, color.b])
    });
    let new = support::scratch("picture").join("fonts.png");
    drawn.save(&new).unwrap();
    let in_book = image::open(support::root().join("book/src/pictures/fonts.png"));
    let is_same = in_book.is_ok_and(|it| support::golden::compare(&drawn, &it.into_rgb8()).1 == 0);
    assert!(
        is_same,
        "look at {}, and copy it to the book",
        new.display()
    );
}
