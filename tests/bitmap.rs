//! Bitmaps: from a file, from the program and blank; colour keys; strips.

mod support;

use assets::tank::ART;
use shared::{Atlas, Canvas, Color, Folder, Image, Vec2};

#[test]
fn a_bitmap_is_the_same_from_disk_as_from_inside_the_program() {
    let disk = Folder::Disk(support::root().join("assets/tank/art"));
    let from_file = Image::load(&disk, "ladybird.bmp").unwrap();
    let built_in = Image::load(&ART, "ladybird.bmp").unwrap();
    assert_eq!((from_file.width(), from_file.height()), (80, 320));
    assert_eq!(from_file.to_pixels(), built_in.to_pixels());
}

#[test]
fn a_blank_bitmap_is_one_colour_all_over() {
    assert_eq!(Image::blank(3, 2, Color::RED).to_pixels(), [Color::RED; 6]);
}

#[test]
fn the_background_shows_through_the_key_and_through_nothing_else() {
    let nearly = Color::rgb(254, 0, 255);
    let image = Image::new(3, 1, &[Color::MAGENTA, nearly, Color::RED]);
    let mut canvas = Canvas::new(3, 1);
    canvas.clear(Color::GREEN);
    canvas.draw_image(&image.keyed(Color::MAGENTA), Vec2::ZERO);
    assert_eq!(canvas.pixels(), [Color::GREEN, nearly, Color::RED]);
}

#[test]
fn a_strip_is_cut_from_the_top_down() {
    let (red, blue) = (Color::RED, Color::BLUE);
    let strip = Image::new(2, 2, &[red, red, blue, red]);
    let atlas = Atlas::from_strip(&strip, 2).unwrap();
    let frames: Vec<_> = atlas.frames().iter().map(Image::to_pixels).collect();
    assert_eq!(frames, [[red, red], [blue, red]]);
}

#[test]
fn loading_a_strip_takes_out_its_magenta() {
    let raw = Image::load(&ART, "ladybird.bmp").unwrap();
    assert_eq!(raw.pixel(0, 0), Color::MAGENTA);

    let atlas = Atlas::load_strip(&ART, "ladybird.bmp", 4).unwrap();
    assert_eq!(atlas.frames().len(), 4);
    for frame in atlas.frames() {
        assert_eq!(frame.pixel(0, 0).a, 0);
        assert_eq!(frame.pixel(40, 40).a, 255);
    }
}

#[test]
fn a_wrong_frame_count_is_an_error_that_names_the_file() {
    for count in [0, 3, 640] {
        let error = Atlas::load_strip(&ART, "ladybird.bmp", count).unwrap_err();
        let message = error.to_string();
        assert!(message.contains("ladybird.bmp") && message.contains("320 px high"));
    }
}
