//! A student's own pictures load as a viewer shows them, or say what is wrong.

mod support;

use std::fs;
use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, ImageEncoder, ImageFormat, Rgb, RgbImage};
use shared::{Color, Folder, Image, Result};
use support::scratch;

fn load(name: &str, bytes: &[u8]) -> Result<Image> {
    let folder = scratch(name);
    fs::write(folder.join(name), bytes).unwrap();
    Image::load(&Folder::Disk(folder), name)
}

/// 32×16: white on the left, black on the right.
fn flag() -> DynamicImage {
    RgbImage::from_fn(32, 16, |x, _| Rgb([if x < 16 { 255 } else { 0 }; 3])).into()
}

fn encoded(picture: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    picture.into().write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

#[test]
fn every_usual_format_gives_the_same_picture() {
    for (name, bytes) in [
        ("plain.png", encoded(flag(), ImageFormat::Png)),
        ("grey.png", encoded(flag().to_luma8(), ImageFormat::Png)),
        ("deep.png", encoded(flag().to_rgba16(), ImageFormat::Png)),
        ("paint.bmp", encoded(flag(), ImageFormat::Bmp)),
        ("old.gif", encoded(flag().to_rgba8(), ImageFormat::Gif)),
        ("photo.JPG", encoded(flag(), ImageFormat::Jpeg)),
        ("web.webp", encoded(flag(), ImageFormat::WebP)),
        ("really_a_jpeg.png", encoded(flag(), ImageFormat::Jpeg)),
    ] {
        let picture = load(name, &bytes).unwrap();
        assert_eq!((picture.width(), picture.height()), (32, 16), "{name}");
        assert_eq!(
            (picture.pixel(4, 4), picture.pixel(28, 4)),
            (Color::WHITE, Color::BLACK),
            "{name}"
        );
    }
}

#[test]
fn an_interlaced_png_with_a_palette_keeps_its_transparency() {
    // 2×2, red and transparent in a chequer. The image crate cannot write one.
    let file = include_bytes!("samples/interlaced_palette.png");
    let (red, clear) = (Color::hex(0xff0000), Color::TRANSPARENT);
    assert_eq!(
        load("chequer.png", file).unwrap().to_pixels(),
        [red, clear, clear, red]
    );
}

#[test]
fn a_lossy_webp_keeps_its_transparency() {
    let picture = load("lossy.webp", include_bytes!("samples/saved/lossy.webp")).unwrap();
    assert_eq!(picture.pixel(4, 4), Color::WHITE);
    assert_eq!(picture.pixel(28, 4), Color::TRANSPARENT);
}

#[test]
fn another_format_is_refused_with_a_list_of_those_that_load() {
    let error = load("scan.tiff", b"II*\0\x08\0\0\0").unwrap_err();
    let expected = "scan.tiff: is not a PNG, BMP, GIF, JPEG or WebP picture";
    assert!(error.to_string().ends_with(expected), "{error}");
}

#[test]
fn a_photo_taken_sideways_is_turned_upright() {
    // The smallest EXIF block that says "turn me a quarter clockwise".
    let exif = b"MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    let mut bytes = Vec::new();
    let mut encoder = JpegEncoder::new(&mut bytes);
    encoder.set_exif_metadata(exif.to_vec()).unwrap();
    flag().write_with_encoder(encoder).unwrap();

    let photo = load("sideways.jpg", &bytes).unwrap();
    assert_eq!((photo.width(), photo.height()), (16, 32));
    assert_eq!(
        (photo.pixel(4, 4), photo.pixel(4, 28)),
        (Color::WHITE, Color::BLACK)
    );
}

#[test]
fn a_picture_over_the_limit_is_refused() {
    let error = load(
        "wide.png",
        &encoded(RgbImage::new(8193, 1), ImageFormat::Png),
    )
    .unwrap_err();
    assert!(
        error
            .to_string()
            .contains("wide.png: is 8193×1, over the limit"),
        "{error}"
    );
}

#[test]
fn a_file_cut_short_is_an_error_that_names_it() {
    let noise = RgbImage::from_fn(64, 64, |x, y| {
        Rgb([(x * y * 37) as u8, (x * 91) as u8, y as u8])
    });
    for format in [
        ImageFormat::Png,
        ImageFormat::Bmp,
        ImageFormat::Gif,
        ImageFormat::Jpeg,
        ImageFormat::WebP,
    ] {
        let bytes = encoded(noise.clone(), format);
        let Err(error) = load("half.img", &bytes[..bytes.len() * 2 / 3]) else {
            panic!("part of a {format:?} was taken for the whole");
        };
        assert!(error.to_string().contains("half.img: "), "{error}");
    }
}

#[test]
fn a_missing_picture_is_named_with_its_folder() {
    let error = Image::load(&assets::survivor::ART, "Meadow.png")
        .unwrap_err()
        .to_string();
    assert!(
        error.starts_with("assets/survivor/art") && error.contains("Meadow.png"),
        "{error}"
    );
}
