//! An atlas is loaded once, in the right order, and shared.

mod support;

use std::fs;

use shared::{Animation, Atlas, Folder};
use support::scratch;

/// A folder `run` of one-pixel frames, each as red as its number.
fn frames_named(test: &str, files: &[(&str, u8)]) -> Folder {
    let root = scratch(test);
    fs::create_dir(root.join("run")).unwrap();
    for &(name, number) in files {
        let pixel = image::RgbImage::from_pixel(1, 1, image::Rgb([number, 0, 0]));
        pixel.save(root.join("run").join(name)).unwrap();
    }
    for clutter in [".DS_Store", "._1.png", "Thumbs.db"] {
        fs::write(root.join("run").join(clutter), "not a picture").unwrap();
    }
    Folder::Disk(root)
}

fn order(folder: &Folder) -> Vec<u8> {
    let atlas = Atlas::load(folder, "run").unwrap();
    atlas
        .frames()
        .iter()
        .map(|frame| frame.pixel(0, 0).r)
        .collect()
}

#[test]
fn animations_share_their_atlas_and_copy_nothing() {
    let atlas = Atlas::load(&assets::survivor::ART, "boar").unwrap();
    let (one, another) = (
        Animation::looping(&atlas, 0.1),
        Animation::looping(&atlas, 0.2),
    );
    assert!(std::ptr::eq(one.frame(), another.frame()));
}

#[test]
fn frame_10_comes_after_frame_9() {
    let files = [
        ("1.png", 1),
        ("10.png", 10),
        ("12.PNG", 12),
        ("2.png", 2),
        ("9.png", 9),
    ];
    assert_eq!(order(&frames_named("plain", &files)), [1, 2, 9, 10, 12]);
}

#[test]
fn frames_may_start_at_zero_have_a_prefix_or_be_padded() {
    let files = [
        ("run_00.png", 0),
        ("run_01.png", 1),
        ("run_09.png", 9),
        ("run_10.png", 10),
    ];
    assert_eq!(order(&frames_named("padded", &files)), [0, 1, 9, 10]);

    let files = [("Run 0.png", 0), ("run 2.png", 2), ("run 11.png", 11)];
    assert_eq!(order(&frames_named("spaced", &files)), [0, 2, 11]);
}

#[test]
fn an_empty_atlas_is_an_error_that_names_the_folder() {
    let error = Atlas::load(&frames_named("empty", &[]), "run").unwrap_err();
    assert!(
        error.to_string().contains("run: no folder with frames"),
        "{error}"
    );
    assert!(Atlas::new(Vec::new()).is_err());
}

/// The frames 1, 2 and 4, and one more file.
fn frames_with(file: &str, bytes: impl Fn(Vec<u8>) -> Vec<u8>) -> Folder {
    let test = format!("with-{}", file.replace(['.', '~', '#'], "_"));
    let folder = frames_named(&test, &[("1.png", 1), ("2.png", 2), ("4.png", 4)]);
    let Folder::Disk(root) = &folder else {
        unreachable!()
    };
    let picture = fs::read(root.join("run/1.png")).unwrap();
    fs::write(root.join("run").join(file), bytes(picture)).unwrap();
    folder
}

#[test]
fn an_editors_backup_is_not_a_frame() {
    for backup in [
        "1.png~",
        "1.png.bak",
        "1.BAK",
        "1.png.orig",
        "#1.png#",
        "1~.png",
        "1.png.1",
    ] {
        let folder = frames_with(backup, |picture| picture);
        assert_eq!(order(&folder), [1, 2, 4], "{backup}");
    }
}

#[test]
fn project_files_and_notes_are_passed_over() {
    for file in [
        "hero.aseprite",
        "hero_v2.kra",
        "hero.svg",
        "1.xcf",
        "01.aseprite",
        "1.png.import",
        "desktop.ini",
        "LICENSE",
    ] {
        let folder = frames_with(file, |_| b"not a picture".to_vec());
        assert_eq!(order(&folder), [1, 2, 4], "{file}");
    }
}

#[test]
fn zeros_before_a_number_do_not_change_its_place() {
    assert_eq!(
        order(&frames_with("010.png", |picture| picture)),
        [1, 2, 4, 1]
    );
}

#[test]
fn a_picture_is_a_frame_whatever_its_extension() {
    for (file, expected) in [("3", [1, 2, 1, 4]), ("last.img", [1, 2, 4, 1])] {
        assert_eq!(order(&frames_with(file, |picture| picture)), expected);
    }
}

#[test]
fn a_frame_that_will_not_load_is_never_passed_over() {
    for file in ["3.png", "jump.png", "jump.tga", "jump.HEIC", "3.psd"] {
        let error = Atlas::load(&frames_with(file, |_| Vec::new()), "run").unwrap_err();
        assert!(error.to_string().contains(file), "{error}");
    }
}
