//! The sprite manager: z-order, picking, removal and the life cycle.

use shared::sprite::{BoundsAction, LifeCycle, Response, Sprite, SpriteManager};
use shared::{Atlas, Canvas, Color, Event, Image, Input, Rect, Vec2, vec2};

fn square(color: Color) -> Sprite {
    let frames = Atlas::from_strip(&Image::blank(4, 8, color), 2).unwrap();
    Sprite::new(&frames, Vec2::ZERO)
}

fn pile<const N: usize>(sprites: [Sprite; N]) -> SpriteManager {
    let mut manager = SpriteManager::default();
    for sprite in sprites {
        manager.add(Box::new(sprite));
    }
    manager
}

fn seen(manager: &SpriteManager) -> Color {
    let mut canvas = Canvas::new(1, 1);
    manager.draw(&mut canvas);
    canvas.pixels()[0]
}

#[test]
fn a_higher_z_is_on_top_however_old_it_is() {
    let sprites = pile([square(Color::RED).at_z(1), square(Color::BLUE)]);
    assert_eq!(seen(&sprites), Color::RED);
}

#[test]
fn among_equals_the_newest_is_on_top() {
    let sprites = pile([square(Color::RED), square(Color::BLUE)]);
    assert_eq!(seen(&sprites), Color::BLUE);
}

#[test]
fn picking_peels_a_pile_in_the_order_in_which_it_is_seen() {
    let mut sprites = pile([
        square(Color::RED).at_z(1),
        square(Color::GREEN),
        square(Color::BLUE),
    ]);
    for color in [Color::RED, Color::BLUE, Color::GREEN] {
        assert_eq!(seen(&sprites), color);
        sprites.pick(Vec2::ZERO).unwrap().hidden = true;
    }
    assert_eq!(seen(&sprites), Color::BLACK);
    assert!(sprites.pick(Vec2::ZERO).is_none());
}

#[test]
fn a_point_outside_every_sprite_picks_nothing() {
    assert!(pile([square(Color::RED)]).pick(vec2(2.0, 0.0)).is_none());
}

#[test]
fn the_game_is_handed_each_dead_sprite_once() {
    let world = Rect::centered(Vec2::ZERO, vec2(10.0, 10.0));
    let runaway = square(Color::RED)
        .moving(vec2(100.0, 0.0))
        .within(world, BoundsAction::Die);
    let mut sprites = pile([runaway.clone(), square(Color::BLUE), runaway]);
    assert_eq!(sprites.update(1.0, |_, _, _| Response::Allow).len(), 2);
    assert_eq!(sprites.update(1.0, |_, _, _| Response::Allow).len(), 0);
    assert_eq!(seen(&sprites), Color::BLUE);

    sprites.clear();
    assert_eq!(sprites.iter().count(), 0);
}

#[test]
fn a_one_shot_sprite_dies_when_its_last_frame_has_had_its_time() {
    let mut spark = square(Color::RED).once(0.1);
    spark.update(0.15);
    assert_eq!((spark.frame, spark.is_alive()), (1, true));
    spark.update(0.05);
    assert!(!spark.is_alive());
}

#[test]
fn a_game_pauses_without_the_focus_and_says_so_once() {
    let (mut life, mut input) = (LifeCycle::Start, Input::default());
    let changes = [true, true, false, false, true].map(|focus| {
        input.apply(Event::Focus(focus));
        life.follow(&input)
    });
    let (active, paused) = (Some(LifeCycle::Active), Some(LifeCycle::Paused));
    assert_eq!(changes, [active, None, paused, None, active]);
}

#[test]
fn the_focus_does_not_bring_an_ended_game_back() {
    let (mut life, mut input) = (LifeCycle::Ended, Input::default());
    for focus in [false, true] {
        input.apply(Event::Focus(focus));
        assert_eq!(life.follow(&input), None);
    }
}
