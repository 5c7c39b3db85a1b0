//! Our pictures against Tiled's own. Those in `expected/` came from `tmxrasterizer`.

use std::path::{Path, PathBuf};
use std::process::Command;

use image::{Rgba, RgbaImage, imageops};
use shared::{Camera, Vec2, vec2};

use crate::{PAPER, Project, photograph, source};

const ENCODINGS: [&str; 6] = ["csv", "xml", "base64", "gzip", "zlib", "zstd"];
const OTHER_MAPS: [&str; 8] = [
    "large_tiles",
    "right_down",
    "right_up",
    "left_down",
    "left_up",
    "layers",
    "infinite",
    "tile_objects",
];
/// Qt rounds in its own way at each see-through layer.
const TOLERANCE: u8 = 3;
/// When the pictures are taken: in the animation's second frame.
const MILLISECONDS: u16 = 150;

fn all_maps() -> impl Iterator<Item = &'static str> {
    ENCODINGS.into_iter().chain(OTHER_MAPS)
}

fn stored_picture(map: &str) -> PathBuf {
    let name = if ENCODINGS.contains(&map) {
        "encodings"
    } else {
        map
    };
    source(&format!("expected/{name}.png"))
}

fn on_paper(path: &Path) -> RgbaImage {
    let picture = image::open(path).unwrap().into_rgba8();
    let paper = Rgba([PAPER.r, PAPER.g, PAPER.b, 255]);
    let mut sheet = RgbaImage::from_pixel(picture.width(), picture.height(), paper);
    imageops::overlay(&mut sheet, &picture, 0, 0);
    sheet
}

/// Says what is wrong, if a map does not look like the picture in a file.
fn difference(project: &Project, name: &str, theirs: &Path) -> Option<String> {
    let mut map = project.load(name).unwrap();
    map.update(f32::from(MILLISECONDS) / 1000.0);
    let expected = on_paper(theirs);
    let ours = photograph(
        &map,
        &Camera::at(map.bounds().position),
        expected.dimensions(),
    );
    let pairs = ours.iter().zip(expected.iter());
    let worst = pairs.map(|(a, b)| a.abs_diff(*b)).max().unwrap();
    let path = project.0.join(format!("{name}-ours.png"));
    ours.save(&path).unwrap();
    (worst > TOLERANCE).then(|| {
        format!(
            "{} is up to {worst} from {}",
            path.display(),
            theirs.display()
        )
    })
}

#[test]
fn each_map_looks_as_it_does_in_tiled() {
    let project = Project::new("stored");
    let faults = all_maps().filter_map(|map| difference(&project, map, &stored_picture(map)));
    let faults: Vec<_> = faults.collect();
    assert!(faults.is_empty(), "{faults:#?}");
}

fn run(command: &mut Command, project: &Project) {
    let command = command
        .current_dir(&project.0)
        .env("QT_QPA_PLATFORM", "offscreen");
    // Tiled must not read or change the settings of whoever runs the test.
    let output = command
        .env("XDG_CONFIG_HOME", project.0.join("settings"))
        .output();
    let output = output.expect("Tiled is installed");
    assert!(output.status.success(), "{command:?}: {output:?}");
}

/// Has Tiled draw a map, and returns where the picture is.
fn rasterize(project: &Project, map: &str) -> PathBuf {
    let picture = project.0.join(format!("{map}.png"));
    let mut command = Command::new("tmxrasterizer");
    command.args([
        "--no-smoothing",
        "--advance-animations",
        &MILLISECONDS.to_string(),
    ]);
    run(
        command.arg(format!("maps/{map}.tmx")).arg(&picture),
        project,
    );
    picture
}

/// With `ACCEPT_GOLDEN` set, this makes the pictures in `expected/` again.
#[test]
#[ignore = "needs Tiled: run .ci/tiled"]
fn tiled_itself_agrees_before_and_after_it_saves_each_map() {
    let project = Project::new("live");
    let mut faults = Vec::new();
    for map in all_maps() {
        let theirs = rasterize(&project, map);
        if std::env::var_os("ACCEPT_GOLDEN").is_some() {
            std::fs::copy(&theirs, stored_picture(map)).unwrap();
        }
        faults.extend(difference(&project, map, &theirs));

        let all_in_one = ["--embed-tilesets", "--minimize"];
        for (way, flags) in [("saved", &[][..]), ("all_in_one", &all_in_one)] {
            let copy = format!("{map}_{way}");
            let mut tiled = Command::new("tiled");
            tiled.args(flags).args(["--export-map", "tmx"]);
            run(
                tiled.args([map, &copy].map(|it| format!("maps/{it}.tmx"))),
                &project,
            );
            faults.extend(difference(&project, &copy, &rasterize(&project, &copy)));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

/// A large tile must show even when its cell is off the screen.
#[test]
fn a_small_view_is_a_piece_of_the_whole_picture() {
    let project = Project::new("pieces");
    for name in OTHER_MAPS {
        let map = project.load(name).unwrap();
        let corner = map.bounds().position - 20.0;
        let whole = photograph(&map, &Camera::at(corner), (170, 110));
        for (x, y) in (0..160)
            .step_by(7)
            .flat_map(|x| (0..100).step_by(5).map(move |y| (x, y)))
        {
            let camera = Camera::at(corner + vec2(x as f32, y as f32));
            let piece = imageops::crop_imm(&whole, x, y, 7, 5).to_image();
            assert!(
                photograph(&map, &camera, (7, 5)) == piece,
                "{name} at {x}, {y}"
            );
        }
    }
}

#[test]
fn zooming_in_makes_each_pixel_a_block() {
    let project = Project::new("zoom");
    for name in OTHER_MAPS {
        let (map, mut camera) = (project.load(name).unwrap(), Camera::at(vec2(-8.0, -8.0)));
        let small = photograph(&map, &camera, (130, 80));
        camera.set_zoom(3.0);
        let blocks = RgbaImage::from_fn(390, 240, |x, y| small[(x / 3, y / 3)]);
        assert!(photograph(&map, &camera, (390, 240)) == blocks, "{name}");
    }
}

#[test]
fn an_animation_starts_again_when_it_ends() {
    let mut map = Project::new("animation").load("csv").unwrap();
    let [first, second, third, again] = [0.05, 0.1, 0.2, 0.1].map(|dt| {
        map.update(dt);
        photograph(&map, &Camera::default(), (64, 24))
    });
    assert!(first != second && second != third && third != first && first == again);
}

/// `tmxrasterizer` has no camera, so this follows the rule in Tiled's manual.
#[test]
fn a_parallax_layer_moves_less_than_the_camera() {
    let project = Project::new("parallax");
    let plain = project.load("csv").unwrap();
    project.replace(
        "maps/csv.tmx",
        "name=\"Tiles\"",
        "parallaxx=\"0.25\" parallaxy=\"0\"",
    );
    project.replace(
        "maps/csv.tmx",
        "infinite=",
        "parallaxoriginx=\"32\" parallaxoriginy=\"12\" infinite=",
    );
    let far = project.load("csv").unwrap();
    let view = |map, corner| photograph(map, &Camera::at(corner), (64, 24));
    assert!(view(&far, Vec2::ZERO) == view(&plain, Vec2::ZERO));
    assert!(view(&far, vec2(40.0, 40.0)) == view(&plain, vec2(10.0, 0.0)));
}

#[test]
fn a_camera_that_is_lost_sees_no_tiles() {
    let project = Project::new("lost");
    for name in OTHER_MAPS {
        let map = project.load(name).unwrap();
        for far in [f32::NAN, f32::INFINITY, f32::MAX, -1e30, 1e9] {
            for zoom in [0.0, 1.0, f32::MAX] {
                let mut camera = Camera::at(Vec2::splat(far));
                camera.set_zoom(zoom);
                let picture = photograph(&map, &camera, (32, 32));
                assert!(
                    picture.pixels().all(|it| it[0] == PAPER.r),
                    "{name} {camera:?}"
                );
            }
        }
    }
}
