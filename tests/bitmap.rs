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

/// A folder that holds this picture as `sheet.png`.
fn saved(test: &str, picture: &Image) -> Folder {
    let root = support::scratch(test);
    let file = image::RgbaImage::from_fn(picture.width(), picture.height(), |x, y| {
        let Color { r, g, b, a } = picture.pixel(x, y);
        image::Rgba([r, g, b, a])
    });
    file.save(root.join("sheet.png")).unwrap();
    Folder::Disk(root)
}

#[test]
fn frames_side_by_side_load_as_a_row_and_are_not_cut_into_slivers() {
    for (name, count) in [
        ("ladybird.bmp", 4),
        ("hearts.png", 2),
        ("shells.png", 2),
        ("spark.png", 5),
        ("explosion.png", 8),
        ("mine.png", 8),
        ("player_hull.png", 16),
    ] {
        let strip = Atlas::load_strip(&ART, name, count).unwrap();
        let side = strip.frames()[0].width();
        let row = Image::from_fn(side * count, side, |x, y| {
            strip.frames()[(x / side) as usize].pixel(x % side, y)
        });
        let folder = saved(name, &row);

        let error = Atlas::load_strip(&folder, "sheet.png", count).unwrap_err();
        assert!(error.to_string().contains("load_row"), "{name}: {error}");
        let loaded = Atlas::load_row(&folder, "sheet.png", count).unwrap();
        assert!(loaded == strip, "{name}");
    }
}

#[test]
fn a_row_of_solid_tiles_is_not_taken_for_a_strip() {
    let folder = saved("tiles", &Image::blank(64, 16, Color::BLUE));
    let error = Atlas::load_strip(&folder, "sheet.png", 4).unwrap_err();
    assert!(error.to_string().contains("side by side"), "{error}");
    let error = Atlas::load_row(&folder, "sheet.png", 3).unwrap_err();
    assert!(error.to_string().contains("64 px wide"), "{error}");
}

#[test]
fn solid_frames_that_are_not_square_are_told_apart_by_their_colours() {
    let sunset = |_, y| Color::rgb(y as u8, 0, 0);
    let row = saved("sunsets", &Image::from_fn(192, 48, sunset));
    assert!(Atlas::load_strip(&row, "sheet.png", 6).is_err());

    let filling_bar = |x, y| {
        if x < y / 8 * 32 {
            Color::rgb(x as u8, 200, 0)
        } else {
            Color::INK
        }
    };
    let strip = saved("bars", &Image::from_fn(192, 48, filling_bar));
    assert!(Atlas::load_strip(&strip, "sheet.png", 6).is_ok());
}

#[test]
fn a_strip_of_wide_frames_is_still_a_strip() {
    let cloud = Image::load(&ART, "cloud.png").unwrap();
    let logo = Image::load(&ART, "logo.png").unwrap();
    let bar = Image::blank(200, 30, Color::RED);
    for (frame, count) in [(cloud, 1), (logo, 2), (bar, 2)] {
        let (width, height) = (frame.width(), frame.height());
        let strip = Image::from_fn(width, height * count, |x, y| frame.pixel(x, y % height));
        let atlas = Atlas::load_strip(&saved("wide", &strip), "sheet.png", count).unwrap();
        assert_eq!(atlas.frames()[0].size(), frame.size());
    }
}
