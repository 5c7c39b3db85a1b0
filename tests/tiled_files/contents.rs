//! What a game reads from a map: cells, objects and properties.

use shared::tile_map::{Cell, Shape};
use shared::{Camera, Color, Rect, Result, vec2};

use crate::{Project, photograph};

#[test]
fn an_infinite_map_has_cells_on_every_side_of_zero() -> Result<()> {
    let map = Project::new("infinite").load("infinite")?;
    assert_eq!(map.bounds(), Rect::new(-128.0, -128.0, 256.0, 256.0));
    assert_eq!(
        map["Tiles"].cell_at(vec2(-0.5, -8.5)),
        Some(Cell::new(-1, -2))
    );
    assert_eq!(map["Tiles"].cell_at(vec2(128.0, 0.0)), None);
    let tiles = map["Tiles"].tiles();
    assert_eq!(tiles[0].cell.row, -16);
    assert_eq!(tiles, map["Tiles"].tiles_touching(map.bounds()));
    Ok(())
}

#[test]
fn a_layer_is_moved_by_all_its_groups() -> Result<()> {
    let mut map = Project::new("groups").load("layers")?;
    let tile = map["Deep"].tile_at(vec2(5.0, 6.0)).unwrap();
    assert_eq!(tile.rect, Rect::new(5.0, 6.0, 8.0, 8.0));
    assert_eq!(
        map["Deep"].tiles_touching(tile.rect),
        std::slice::from_ref(&tile)
    );
    assert_eq!(map["Deep"].remove(tile.cell), Some(tile));
    let names: Vec<_> = map.layers().iter().map(|layer| layer.name()).collect();
    assert_eq!(names[3..7], ["Outer", "Tinted", "Inner", "Deep"]);
    Ok(())
}

#[test]
fn objects_are_placed_in_the_world() -> Result<()> {
    let map = Project::new("objects").load("shapes")?;
    let door = map.object("Door")?;
    assert_eq!(
        (&*door.class, door.rect),
        ("exit", Rect::new(108.0, 16.0, 10.0, 20.0))
    );
    let key = map.object("Key")?;
    assert_eq!(
        (&key.shape, key.position),
        (&Shape::Point, vec2(103.0, 4.0))
    );
    assert_eq!(map.object("Pond")?.shape, Shape::Ellipse);
    assert_eq!(map.object("Note")?.shape, Shape::Text("Hello".into()));
    assert_eq!(map.object("Hill")?.rect, Rect::new(110.0, 24.0, 16.0, 6.0));
    let Shape::Polyline(points) = &map.object("Path")?.shape else {
        panic!("the path is a line");
    };
    assert!(points[1].abs_diff_eq(vec2(110.0, 30.0), 0.001));
    Ok(())
}

#[test]
fn an_object_takes_what_it_lacks_from_its_template_and_its_tile() -> Result<()> {
    let map = Project::new("template").load("shapes")?;
    let block = map.object("Block")?;
    assert_eq!(
        (&*block.class, block.rect),
        ("wall", Rect::new(120.0, 24.0, 16.0, 16.0))
    );
    assert_eq!(block.properties.get("weight"), Ok(2.5));
    assert_eq!(block.properties.get("health"), Ok(9));
    assert!(block.properties.is_true("solid"));
    Ok(())
}

#[test]
fn an_objects_own_class_wins_however_tiled_spells_it() -> Result<()> {
    for word in ["type", "class"] {
        let project = Project::new("own_class");
        project.replace(
            "maps/shapes.tmx",
            "template=",
            &format!("{word}=\"boss\" template="),
        );
        assert_eq!(project.load("shapes")?.object("Block")?.class, "boss");
    }
    Ok(())
}

#[test]
fn a_removed_object_is_not_drawn() -> Result<()> {
    let mut map = Project::new("removed").load("shapes")?;
    let camera = Camera::at(map.object("Block")?.rect.position);
    let is_background =
        |picture: image::RgbaImage| picture.pixels().all(|it| it.0 == [0x20, 0x40, 0x60, 255]);
    assert!(!is_background(photograph(&map, &camera, (16, 16))));
    assert!(map["Things"].remove_object(7).is_some());
    assert!(is_background(photograph(&map, &camera, (16, 16))));
    Ok(())
}

#[test]
fn properties_have_types() -> Result<()> {
    let map = Project::new("properties").load("shapes")?;
    let (own, door) = (map.properties(), &map.object("Door")?.properties);
    assert_eq!(own.get("fog"), Ok(Color::rgba(0x10, 0x20, 0x30, 0x80)));
    assert_eq!(own.get::<String>("next")?, "layers.tmx");
    assert_eq!(own.get::<String>("story")?, "Tom & Ann\ngo home");
    assert_eq!(own.get_or("unset", Color::RED), Ok(Color::RED));
    assert_eq!(map["Things"].properties().get("depth"), Ok(-2.0));
    assert_eq!(door.get("key"), Ok(map.object("Key")?.id));
    assert_eq!(door.get("lock.turns"), Ok(2));
    Ok(())
}

#[test]
fn a_wrong_property_names_the_map_and_the_object() -> Result<()> {
    let map = Project::new("wrong_property").load("shapes")?;
    let door = &map.object("Door")?.properties;
    let errors = [
        (
            door.get::<f32>("wide"),
            "has no property \"wide\" (found: key, lock.turns, width)",
        ),
        (
            door.get_or("width", 1.0),
            "the property \"width\" is the string \"10\", but a float is needed",
        ),
    ];
    for (result, cause) in errors {
        let message = result.unwrap_err().to_string();
        assert!(
            message.ends_with(&format!("shapes.tmx: object 1 \"Door\": {cause}")),
            "{message}"
        );
    }
    Ok(())
}

#[test]
fn a_name_that_two_objects_have_finds_neither() -> Result<()> {
    let project = Project::new("twins");
    project.replace("maps/shapes.tmx", "Pond", "Key");
    let message = project
        .load("shapes")?
        .object("Key")
        .unwrap_err()
        .to_string();
    assert!(message.ends_with("more than one object has the name \"Key\""));
    Ok(())
}
