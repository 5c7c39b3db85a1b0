//! Tile maps: a level is a grid of small pictures, and the grid answers "what is here?"

// Its `main` is not called here.
#[allow(dead_code)]
#[path = "../book/samples/tile_map.rs"]
mod garden;

use garden::{ASSETS, Garden};
use shared::tile_map::Cell;
use shared::{
    Camera, Canvas, Color, Context, Event, Game, Key, Rect, Result, TileMap, Watch, vec2,
};

fn load() -> TileMap {
    TileMap::load(&ASSETS, "maps/garden.tmx").unwrap()
}

fn picture(draw: impl FnOnce(&mut Canvas)) -> Vec<Color> {
    let mut canvas = Canvas::new(320, 180);
    draw(&mut canvas);
    canvas.pixels().to_vec()
}

#[test]
fn a_point_divided_by_the_tile_size_is_a_cell() {
    let map = load();
    assert_eq!(map.tile_size(), vec2(16.0, 16.0));
    assert_eq!(map.bounds(), Rect::new(0.0, 0.0, 480.0, 224.0));

    let coin = map["Coins"].tile_at(vec2(50.0, 47.9)).unwrap();
    assert_eq!(coin.cell, Cell::new(3, 2));
    assert_eq!(coin.rect, Rect::new(48.0, 32.0, 16.0, 16.0));
    assert_eq!(coin.kind.class(), "coin");
    assert_eq!(map["Coins"].tile_at(vec2(50.0, 48.0)), None);
    assert_eq!(map["Walls"].tile_at(vec2(-0.1, 5.0)), None);
}

#[test]
fn standing_beside_a_wall_is_not_touching_it() {
    let map = load();
    let walls_at = |x, y| map["Walls"].tiles_touching(Rect::new(x, y, 12.0, 12.0));
    assert_eq!(walls_at(16.0, 16.0).len(), 0);
    assert_eq!(walls_at(15.9, 16.0).len(), 1);
    assert_eq!(walls_at(15.9, 15.9).len(), 3);
    assert_eq!(walls_at(f32::NAN, 0.0).len(), 0);
}

#[test]
fn a_game_can_change_the_map() -> Result<()> {
    let mut map = load();
    let (cell, water) = (Cell::new(2, 1), map.tile_kind("water")?);
    map["Ground"].set(cell, &water);
    assert_eq!(map["Ground"].tile(cell).unwrap().kind.class(), "water");

    map["Ground"].remove(cell);
    assert_eq!(map["Ground"].tile(cell), None);
    assert!(!map["Ground"].set(Cell::new(30, 0), &water));
    Ok(())
}

#[test]
fn drawing_a_map_is_drawing_its_layers_from_back_to_front() {
    let (map, camera) = (load(), Camera::at(vec2(40.0, 20.0)));
    let one_by_one = picture(|canvas| {
        map["Ground"].draw(canvas, &camera);
        map["Walls"].draw(canvas, &camera);
        // Whatever is drawn here is in front of the walls, and behind the coins.
        map["Coins"].draw(canvas, &camera);
    });
    assert!(one_by_one == picture(|canvas| map.draw(canvas, &camera)));
    assert!(one_by_one != picture(|canvas| map["Ground"].draw(canvas, &camera)));
}

#[test]
fn a_hidden_layer_still_has_its_tiles() {
    let mut map = load();
    map["Walls"].visible = false;
    assert!(picture(|canvas| map["Walls"].draw(canvas, &Camera::default())) == picture(|_| {}));
    assert!(map["Walls"].tile(Cell::new(0, 0)).is_some());
}

#[test]
fn no_gap_shows_between_tiles_wherever_the_camera_is() {
    let map = load();
    for step in 0..200 {
        let mut camera = Camera::at(vec2(0.25, 0.1) * step as f32);
        camera.set_zoom(0.3 + (step / 4) as f32 * 0.1);
        let mut canvas = Canvas::new(120, 60);
        map["Ground"].draw(&mut canvas, &camera);
        assert!(!canvas.pixels().contains(&Color::BLACK), "{camera:?}");
    }
}

#[test]
#[should_panic(expected = "no layer has the name \"walls\" (found: Coins, Ground, Things, Walls)")]
fn a_wrong_name_is_answered_with_the_right_ones() {
    load()["walls"].tiles();
}

#[test]
fn the_player_takes_three_coins_and_stops_at_the_hedge() {
    let (mut game, mut ctx) = (Garden::new().unwrap(), Context::new(1, 60));
    ctx.input.apply(Event::Pressed(Key::ArrowRight.into()));
    for _ in 0..300 {
        game.update(&mut ctx);
    }
    let (mut seen, mut expected) = (Watch::default(), Watch::default());
    game.watch(&mut seen);
    expected.add_point("player", vec2(256.0 - 12.0, 34.0));
    expected.add("coins", 3_u32);
    assert_eq!(seen.values(), expected.values());
}
