//! The hull and the turret. These tests are compiled twice: with the turret's lesson by
//! `tests/turret.rs`, and with the finished game by `tests/tank_battle.rs`.

use shared::sprite::{Actor, Response, Sprite, SpriteManager};
use shared::{Canvas, Color, Context, Event, Key, Vec2, vec2};

use crate::art::Art;
use crate::{player_at, think};

const HERE: Vec2 = vec2(50.0, 100.0);
const THERE: Vec2 = vec2(250.0, 100.0);

fn managed<A: Actor>(actor: A) -> SpriteManager<A> {
    let mut manager = SpriteManager::default();
    manager.add(Box::new(actor));
    manager
}

fn picture(draw: impl Fn(&mut Canvas)) -> Vec<Color> {
    let mut canvas = Canvas::new(300, 150);
    draw(&mut canvas);
    canvas.pixels().to_vec()
}

#[test]
fn a_turret_that_is_placed_once_stays_behind() {
    let skin = Art::load().unwrap().player;
    let mut hull = Sprite::new(&skin.hull, HERE).moving(THERE - HERE);
    let turret = Sprite::new(&skin.turret, hull.rect.center());
    hull.update(1.0);
    assert!(!turret.rect.overlaps(hull.rect));
}

#[test]
fn a_tank_that_has_driven_somewhere_looks_like_one_that_was_put_there() {
    let mut driven = player_at(HERE);
    driven.sprite_mut().velocity = THERE - HERE;
    let mut tanks = managed(driven);
    tanks.update(1.0, |_, _, _| Response::Allow);
    assert!(
        picture(|canvas| tanks.draw(canvas)) == picture(|canvas| player_at(THERE).draw(canvas))
    );
}

#[test]
fn a_hidden_tank_shows_no_turret_because_the_manager_skips_it() {
    let mut tank = player_at(HERE);
    tank.sprite_mut().hidden = true;
    let empty = picture(|_| {});
    // Left to itself, the hull stays away and the turret floats.
    assert!(picture(|canvas| tank.draw(canvas)) != empty);
    let tanks = managed(tank);
    assert!(picture(|canvas| tanks.draw(canvas)) == empty);
}

#[test]
fn the_gun_points_at_the_mouse_from_the_middle_of_the_hull() {
    let mut ctx = Context::new(0, 60);
    let ways = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y];
    for aim in ways {
        let mut tank = player_at(HERE);
        ctx.input.apply(Event::MouseMoved(HERE + aim * 200.0));
        think(&mut tank, &mut ctx);
        let pixels = picture(|canvas| tank.draw(canvas));
        for way in ways {
            let muzzle = HERE + way * 37.0;
            let color = pixels[muzzle.y as usize * 300 + muzzle.x as usize];
            assert_eq!(color != Color::BLACK, way == aim);
        }
    }
}

#[test]
fn the_hull_swings_towards_the_keys_and_shows_the_nearest_frame() {
    let (mut tank, mut ctx) = (player_at(HERE), Context::new(0, 10));
    ctx.input.apply(Event::Pressed(Key::KeyD.into()));
    // One radian from straight up is 1.45 frames short of frame 0.
    think(&mut tank, &mut ctx);
    assert_eq!(tank.sprite().frame, 15);
    think(&mut tank, &mut ctx);
    assert_eq!(tank.sprite().frame, 0);
}

#[test]
fn a_diagonal_is_no_faster_and_opposite_keys_cancel() {
    let (mut tank, mut ctx) = (player_at(HERE), Context::new(0, 60));
    let diagonal = vec2(-1.0, 1.0).normalize();
    for (key, way) in [
        (Key::KeyA, Vec2::NEG_X),
        (Key::KeyS, diagonal),
        (Key::KeyD, Vec2::Y),
    ] {
        ctx.input.apply(Event::Pressed(key.into()));
        think(&mut tank, &mut ctx);
        assert!(tank.sprite().velocity.abs_diff_eq(way * 200.0, 0.01));
    }
}
