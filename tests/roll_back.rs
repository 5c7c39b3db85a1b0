//! Collisions in the sprite manager, and undoing a move.

mod support;

use shared::sprite::{Response, Sprite, SpriteManager};
use shared::{Atlas, Color, Image, Rect, Vec2, vec2};
use support::assert_near;

/// 24 pixels square, so its hitbox is 20.
fn block(center: Vec2) -> Sprite {
    let frames = Atlas::new(vec![Image::blank(24, 24, Color::RED)]).unwrap();
    Sprite::new(&frames, center)
}

/// Where `mover` is after a second, with a block at the origin for company.
fn after_a_second(
    mover: Sprite,
    hz: u32,
    mut on_touch: impl FnMut(&mut Sprite, &mut Sprite, Vec2) -> Response,
) -> Vec2 {
    let mut sprites = SpriteManager::default();
    sprites.add(Box::new(mover));
    sprites.add(Box::new(block(Vec2::ZERO)));
    for _ in 0..hz {
        sprites.update(1.0 / hz as f32, &mut on_touch);
    }
    sprites.iter().next().unwrap().rect.center()
}

#[test]
fn a_hitbox_is_inset_by_a_twelfth_on_each_side() {
    let frames = Atlas::new(vec![Image::blank(120, 24, Color::RED)]).unwrap();
    let plank = Sprite::new(&frames, vec2(60.0, 12.0));
    assert_eq!(plank.hitbox(), Rect::new(10.0, 2.0, 100.0, 20.0));
}

#[test]
fn the_game_chooses_between_passing_through_and_being_stopped() {
    let mover = block(vec2(-50.0, 0.0)).moving(vec2(100.0, 0.0));
    let ghost = after_a_second(mover.clone(), 100, |_, _, _| Response::Allow);
    let solid = after_a_second(mover, 100, |_, _, _| Response::Undo);
    assert_eq!((ghost.x, solid.x), (50.0, -20.0));
}

#[test]
fn undoing_every_touch_glues_overlapping_sprites_together() {
    let leaving = block(vec2(5.0, 0.0)).moving(vec2(60.0, 0.0));
    let end = after_a_second(leaving, 60, |mover, _, step| {
        mover.rect.position -= step;
        Response::Allow
    });
    assert_near(end.x, 5.0, 0.01);
}

#[test]
fn the_manager_lets_overlapping_sprites_part() {
    let leaving = block(vec2(5.0, 0.0)).moving(vec2(60.0, 0.0));
    let end = after_a_second(leaving, 60, |_, _, _| Response::Undo);
    assert_near(end.x, 65.0, 0.01);
}

#[test]
fn an_overlapping_sprite_may_not_go_deeper() {
    let burrowing = block(vec2(5.0, 0.0)).moving(vec2(-60.0, 0.0));
    assert_eq!(
        after_a_second(burrowing, 60, |_, _, _| Response::Undo).x,
        5.0
    );
}

#[test]
fn sprites_on_the_very_same_spot_can_part_in_any_direction() {
    for way in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
        let twin = block(Vec2::ZERO).moving(way * 60.0);
        let end = after_a_second(twin, 60, |mover, other, step| mover.rebound(other, step));
        assert_near(end.dot(way), 60.0, 0.01);
    }
}

#[test]
fn a_sprite_slides_along_what_it_meets_aslant() {
    let mover = block(vec2(-20.5, -10.0)).moving(vec2(60.0, 20.0));
    let end = after_a_second(mover, 60, |_, _, _| Response::Undo);
    assert_eq!(end.x, -20.5);
    assert_near(end.y, 10.0, 0.01);
}

#[test]
fn a_fast_sprite_cannot_jump_a_thin_one_at_any_rate() {
    for hz in [10, 60, 1000] {
        let bullet = block(vec2(-150.0, 0.0)).moving(vec2(3000.0, 0.0));
        assert_near(
            after_a_second(bullet, hz, |_, _, _| Response::Undo).x,
            -24.0,
            4.0,
        );
    }
}

#[test]
fn a_hidden_sprite_still_collides_and_a_dead_one_does_not() {
    let (wall, mut other) = (block(Vec2::ZERO), block(Vec2::ONE));
    other.hidden = true;
    assert!(other.touches(&wall));
    other.kill();
    assert!(!other.touches(&wall) && !wall.touches(&other));
}
