//! A file that is odd loads rightly. One that is wrong gets an error with its name and the cause.

use std::fs;

use rand::{RngExt, SeedableRng};
use shared::{Camera, Folder, Rng, TileMap, embed};

use crate::{Project, photograph};

/// The map to load, the file to change, the change, and what the error then says.
#[rustfmt::skip]
const FAULTS: &[(&str, &str, &str, &str, &str)] = &[
    ("csv", "maps/csv.tmx", "orthogonal", "isometric", "isometric maps are not supported"),
    ("csv", "maps/csv.tmx", "orthogonal", "staggered", "staggered maps are not supported"),
    ("csv", "maps/csv.tmx", "orthogonal", "hexagonal", "hexagonal maps are not supported"),
    ("csv", "maps/csv.tmx", "<?xml", "{ \"layers\": [] }", "JSON files are not supported"),
    ("csv", "sets/sheet.tsx", "<?xml", "{ \"tiles\": [] }", "JSON files are not supported"),
    ("csv", "maps/csv.tmx", "<layer", "<layer mode=\"screen\"", "blend mode \"screen\" is not"),
    ("shapes", "maps/shapes.tmx", " visible=\"0\"", "", "\"Note\": drawing a text object is not"),
    ("csv", "maps/csv.tmx", "sheet.tsx", "gone.tsx", "gone.tsx: no such file"),
    ("shapes", "maps/shapes.tmx", "block.tx", "gone.tx", "gone.tx: no such file"),
    ("layers", "maps/layers.tmx", "sky.png", "gone.png", "gone.png: no such file"),
    ("csv", "maps/csv.tmx", "../sets", "C:/Users/Ann", "C:/Users/Ann/sheet.tsx is absolute"),
    ("csv", "sets/sheet.tsx", "../art", "/art", "/art/sheet.png is absolute"),
    ("csv", "maps/csv.tmx", "1,2,3", "1,99,3", "at 1, 1: tileset \"sheet\": has no tile 98"),
    ("csv", "maps/csv.tmx", "firstgid=\"1\"", "firstgid=\"2\"", "no tileset has a tile with"),
    ("tile_objects", "maps/tile_objects.tmx", "gid=\"7\"", "gid=\"11\"", "has no tile 2"),
    ("csv", "maps/csv.tmx", "1,2,3", "1,2", "layer \"Tiles\": has too few tiles for 8×3"),
    ("zlib", "maps/zlib.tmx", "height=\"3\"", "height=\"2\"", "has too many tiles for 8×2"),
    ("csv", "maps/csv.tmx", "1,2,3", "1,x,3", "its tiles are damaged"),
    ("zlib", "maps/zlib.tmx", "zlib", "zstd", "its tiles are damaged"),
    ("zlib", "maps/zlib.tmx", "zlib", "lzma", "compression \"lzma\" is not supported"),
    ("csv", "maps/csv.tmx", "\"8\" height=\"3\"", "\"90000\" height=\"90000\"", "too big"),
    ("csv", "maps/csv.tmx", "\"3\" tilewidth", "\"4000000000\" tilewidth", "too big"),
    ("infinite", "maps/infinite.tmx", "x=\"0\" y=\"0\"", "x=\"90000\" y=\"90000\"", "too big"),
    ("infinite", "maps/infinite.tmx", "x=\"0\"", "x=\"2147483647\"", "over the limit"),
    ("csv", "maps/csv.tmx", "tilewidth=\"8\"", "tilewidth=\"0\"", "from 1 to 8192 px"),
    ("csv", "sets/sheet.tsx", "tilecount=\"8\"", "tilecount=\"4000000000\"", "over the limit"),
    ("csv", "sets/sheet.tsx", "tilecount=\"8\"", "", "Missing attribute: tilecount"),
    ("shapes", "sets/block.tx", "<object", "<object template=\"../sets/block.tx\"", "uses itself"),
];

fn assert_refused(project: &Project, map: &str, words: &[&str]) {
    let Err(error) = project.load(map) else {
        panic!("{map} loaded, and did not say {words:?}");
    };
    let message = error.to_string();
    assert!(
        words.iter().all(|it| message.contains(it)),
        "{message}\nlacks {words:?}"
    );
}

#[test]
fn each_fault_is_named_with_its_file() {
    for (map, file, old, new, cause) in FAULTS {
        let project = Project::new("fault");
        project.replace(file, old, new);
        assert_refused(&project, map, &[file, cause]);
    }
}

#[test]
fn a_fault_in_a_tileset_names_the_tileset() {
    let faults = [
        ("sheet.png", "gone.png", "gone.png: no such file"),
        (
            "sheet.png",
            "stone.png",
            "outside art/stone.png, which is 6×4",
        ),
        ("tileid=\"4\"", "tileid=\"40\"", "has no tile 40"),
        (
            "columns=",
            "tilerendersize=\"grid\" columns=",
            "Tile Render Size",
        ),
        (
            "columns=",
            "fillmode=\"preserve-aspect-fit\" columns=",
            "Fill Mode",
        ),
    ];
    for (old, new, cause) in faults {
        let project = Project::new("tileset");
        project.replace("sets/sheet.tsx", old, new);
        assert_refused(&project, "csv", &["csv.tmx", "tileset \"sheet\"", cause]);
    }
}

#[test]
fn endless_groups_are_refused() {
    let project = Project::new("groups_in_groups");
    project.replace("maps/csv.tmx", "<layer", &"<group>".repeat(100_000));
    assert_refused(&project, "csv", &["csv.tmx", "nested over 32 deep"]);
}

#[test]
fn a_file_that_stops_early_is_refused_wherever_it_stops() {
    for (map, file) in [
        ("gzip", "maps/gzip.tmx"),
        ("xml", "maps/xml.tmx"),
        ("shapes", "sets/block.tx"),
    ] {
        let project = Project::new("truncated");
        let whole = fs::read(project.0.join(file)).unwrap();
        for length in 0..whole.trim_ascii_end().len() - 1 {
            fs::write(project.0.join(file), &whole[..length]).unwrap();
            assert_refused(&project, map, &[file]);
        }
    }
}

#[test]
fn a_file_saved_on_windows_is_the_same_map() {
    let project = Project::new("windows");
    let read = || {
        let picture = photograph(&project.load("csv").unwrap(), &Camera::default(), (64, 24));
        (
            picture,
            project.load("shapes").unwrap().properties().clone(),
        )
    };
    let clean = read();
    project.replace("maps/csv.tmx", "../sets/", "..\\sets\\");
    for file in [
        "maps/csv.tmx",
        "maps/shapes.tmx",
        "sets/sheet.tsx",
        "sets/block.tx",
    ] {
        project.replace(file, "<?xml", "\u{feff}<?xml");
        project.replace(file, "\n", "\r\n");
    }
    assert!(read() == clean);
}

#[test]
fn a_tileset_with_an_end_tag_does_not_end_the_map() {
    let project = Project::new("end_tag");
    project.replace("maps/csv.tmx", ".tsx\"/>", ".tsx\"></tileset>");
    assert_eq!(project.load("csv").unwrap()["Tiles"].tiles().len(), 19);
}

#[test]
fn a_path_may_not_leave_an_embedded_folder() {
    static MAPS: Folder = embed!("$CARGO_MANIFEST_DIR/book/samples/tile_map/maps");
    let message = TileMap::load(&MAPS, "garden.tmx").unwrap_err().to_string();
    assert!(
        message.contains("../art/garden.tsx: is outside the folder"),
        "{message}"
    );
}

#[test]
fn no_number_in_a_file_causes_a_panic() {
    let odd = [
        "0",
        "-1",
        "1",
        "8192",
        "2147483647",
        "4294967295",
        "1e38",
        "NaN",
        "",
    ];
    let files = [
        ("layers", "maps/layers.tmx"),
        ("infinite", "maps/infinite.tmx"),
        ("tile_objects", "maps/tile_objects.tmx"),
        ("large_tiles", "maps/large_tiles.tmx"),
        ("large_tiles", "sets/props.tsx"),
        ("csv", "sets/sheet.tsx"),
    ];
    let mut rng = Rng::seed_from_u64(1);
    for (map, file) in files {
        let project = Project::new("numbers");
        let whole = fs::read_to_string(project.0.join(file)).unwrap();
        for _ in 0..150 {
            // Every second piece is the value of an attribute.
            let mut pieces: Vec<&str> = whole.split('"').collect();
            let value = rng.random_range(0..pieces.len() / 2) * 2 + 1;
            pieces[value] = odd[rng.random_range(0..odd.len())];
            fs::write(project.0.join(file), pieces.join("\"")).unwrap();
            match project.load(map) {
                Ok(map) => drop(photograph(&map, &Camera::default(), (64, 64))),
                Err(error) => assert!(error.to_string().contains(".t"), "{error}"),
            }
        }
    }
}
