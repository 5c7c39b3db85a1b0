//! What a hit does to a rock and to a bullet.

use shared::{Context, Vec2, vec2};

use crate::bullet::Bullet;
use crate::rock::Rock;
use crate::ship::Ship;
use crate::size::Size;
use crate::support::assert_near;
use crate::world;

fn still_rock(x: f32, y: f32, size: Size) -> Rock {
    Rock::new(vec2(x, y), size, Vec2::ZERO, &mut Context::new(1, 60).rng)
}

#[test]
fn a_rock_splits_into_halves_at_speed_ten_until_its_radius_is_four() {
    let rng = &mut Context::new(1, 60).rng;
    let mut pieces = still_rock(80.0, 50.0, Size::Big).split(rng);
    assert_eq!(pieces.len(), 2);
    for piece in &mut pieces {
        piece.update(1.0);
        assert_eq!(piece.pose.scale, 8.0);
        assert_near(piece.pose.center.distance(vec2(80.0, 50.0)), 10.0, 0.001);
    }
    assert_ne!(pieces[0].pose.center, pieces[1].pose.center);
    let quarters = still_rock(80.0, 50.0, Size::Medium).split(rng);
    assert_eq!((quarters.len(), quarters[0].pose.scale), (2, 4.0));
    assert!(still_rock(80.0, 50.0, Size::Small).split(rng).is_empty());
}

#[test]
fn one_bullet_inside_two_rocks_splits_only_one() {
    let mut rocks = vec![
        still_rock(80.0, 40.0, Size::Medium),
        still_rock(81.0, 40.0, Size::Medium),
    ];
    let mut bullets = vec![Bullet::fired_by(&Ship::new())];
    // Asking each rock in turn would split both.
    assert!(rocks.iter().all(|rock| rock.contains(bullets[0].position)));

    assert_eq!(world::take_hit_rocks(&mut rocks, &mut bullets).len(), 1);
    assert_eq!((rocks.len(), bullets.len()), (1, 0));
}

#[test]
fn two_bullets_inside_one_rock_split_it_once() {
    let mut rocks = vec![still_rock(80.0, 40.0, Size::Medium)];
    let ship = Ship::new();
    let mut bullets = vec![Bullet::fired_by(&ship), Bullet::fired_by(&ship)];
    assert_eq!(world::take_hit_rocks(&mut rocks, &mut bullets).len(), 1);
    assert_eq!(bullets.len(), 1);
}
