//! A hull and a turret are one sprite: they move together and hide together.

#[expect(dead_code, reason = "no test draws the field")]
#[path = "../lessons/72_turret/art.rs"]
mod art;
#[path = "../lessons/72_turret/dial.rs"]
mod dial;
#[path = "../lessons/72_turret/orders.rs"]
mod orders;
#[expect(dead_code, reason = "no test draws the dials")]
#[path = "../lessons/72_turret/tank.rs"]
mod tank;

use shared::sprite::{Actor, Response, Sprite, SpriteManager};
use shared::{Canvas, Color, Context, Event, Rect, Vec2, vec2};

use art::Art;
use tank::Tank;

const FIELD: Rect = Rect::new(0.0, 0.0, 300.0, 100.0);
const HERE: Vec2 = vec2(50.0, 50.0);
const THERE: Vec2 = vec2(250.0, 50.0);

fn managed<A: Actor>(actor: A) -> SpriteManager<A> {
    let mut manager = SpriteManager::default();
    manager.add(Box::new(actor));
    manager
}

fn tank_at(center: Vec2) -> Tank {
    Tank::new(&Art::load().unwrap().player, center)
}

fn picture(draw: impl Fn(&mut Canvas)) -> Vec<Color> {
    let mut canvas = Canvas::new(300, 100);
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
    let mut driven = tank_at(HERE);
    driven.sprite_mut().velocity = THERE - HERE;
    let mut tanks = managed(driven);
    tanks.update(1.0, |_, _, _| Response::Allow);
    assert!(picture(|canvas| tanks.draw(canvas)) == picture(|canvas| tank_at(THERE).draw(canvas)));
}

#[test]
fn a_hidden_tank_shows_no_turret_because_the_manager_skips_it() {
    let mut tank = tank_at(HERE);
    tank.sprite_mut().hidden = true;
    let empty = picture(|_| {});
    // Left to itself, the hull stays away and the turret floats.
    assert!(picture(|canvas| tank.draw(canvas)) != empty);
    let tanks = managed(tank);
    assert!(picture(|canvas| tanks.draw(canvas)) == empty);
}

#[test]
fn the_gun_points_at_the_mouse_from_the_middle_of_the_hull() {
    let (art, mut ctx) = (Art::load().unwrap(), Context::new(0, 60));
    let ways = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y];
    for aim in ways {
        let mut tank = Tank::new(&art.player, HERE);
        ctx.input.apply(Event::MouseMoved(HERE + aim * 200.0));
        tank.think(&ctx);
        let pixels = picture(|canvas| tank.draw(canvas));
        for way in ways {
            let muzzle = HERE + way * 37.0;
            let color = pixels[muzzle.y as usize * 300 + muzzle.x as usize];
            assert_eq!(color != Color::BLACK, way == aim);
        }
    }
}
