//! The four things that a sprite can do at the edge of its world.

use shared::sprite::{BoundsAction, Sprite};
use shared::{Atlas, Color, Image, Rect, Vec2, vec2};

const WORLD: Rect = Rect::new(100.0, 100.0, 100.0, 100.0);

/// A sprite 20 pixels square, with its corner at (140, 140).
fn sprite(action: BoundsAction, velocity: Vec2) -> Sprite {
    let frames = Atlas::new(vec![Image::blank(20, 20, Color::RED)]).unwrap();
    Sprite::new(&frames, WORLD.center())
        .moving(velocity)
        .within(WORLD, action)
}

#[test]
fn stop_clamps_the_sprite_and_takes_all_its_velocity() {
    let mut sprite = sprite(BoundsAction::Stop, vec2(50.0, 10.0));
    sprite.update(1.0);
    assert_eq!(sprite.rect.position, vec2(180.0, 150.0));
    assert_eq!(sprite.velocity, Vec2::ZERO);
}

#[test]
fn wrap_waits_until_the_sprite_is_wholly_outside() {
    let mut sprite = sprite(BoundsAction::Wrap, vec2(1.0, 0.0));
    sprite.update(59.0);
    assert_eq!(sprite.rect.left(), 199.0);
    sprite.update(3.0);
    assert_eq!(sprite.rect.right(), 102.0);
}

#[test]
fn wrap_works_at_all_four_edges() {
    for way in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
        let mut sprite = sprite(BoundsAction::Wrap, way);
        sprite.update(70.0);
        assert_eq!(sprite.rect.center(), WORLD.center() - way * 50.0);
    }
}

#[test]
fn bounce_reflects_only_the_axis_that_met_the_edge() {
    let mut sprite = sprite(BoundsAction::Bounce, vec2(50.0, 10.0));
    sprite.update(1.0);
    assert_eq!(sprite.velocity, vec2(-50.0, 10.0));
    assert_eq!(sprite.rect.position, vec2(170.0, 150.0));
}

#[test]
fn a_bouncing_sprite_that_starts_outside_does_not_turn_away_again() {
    let mut sprite = sprite(BoundsAction::Bounce, vec2(5.0, 0.0));
    sprite.rect.position.x = 90.0;
    sprite.update(1.0);
    assert_eq!(sprite.velocity.x, 5.0);
    assert!(sprite.rect.left() >= WORLD.left());
}

#[test]
fn die_waits_until_the_sprite_is_wholly_outside() {
    let mut sprite = sprite(BoundsAction::Die, vec2(0.0, -1.0));
    sprite.update(59.0);
    assert!(sprite.is_alive());
    sprite.update(1.0);
    assert!(!sprite.is_alive());
}

#[test]
fn wrapping_and_bouncing_end_in_the_same_place_at_any_rate() {
    for action in [BoundsAction::Wrap, BoundsAction::Bounce] {
        let ends = [10, 60, 1000].map(|hz| {
            let mut sprite = sprite(action, vec2(173.0, -91.0));
            (0..3 * hz).for_each(|_| sprite.update(1.0 / hz as f32));
            sprite.rect.position
        });
        assert!(
            ends.iter().all(|end| end.distance(ends[0]) < 0.1),
            "{ends:?}"
        );
    }
}

#[test]
fn a_sprite_too_big_for_its_bounds_rests_at_their_corner() {
    for action in [BoundsAction::Stop, BoundsAction::Bounce] {
        let mut sprite = sprite(action, Vec2::ONE).within(Rect::new(0.0, 0.0, 5.0, 5.0), action);
        sprite.update(1.0);
        assert_eq!(sprite.rect.position, Vec2::ZERO);
    }
}
