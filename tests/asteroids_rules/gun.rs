//! Where a bullet starts, and how it flies.

use shared::vec2;

use crate::bullet::Bullet;
use crate::ship::Ship;

#[test]
fn a_bullet_is_fired_from_the_nose_and_flies_straight_off_the_field() {
    let mut bullet = Bullet::fired_by(&Ship::new());
    assert_eq!(bullet.position, vec2(80.0, 46.0));
    bullet.update(0.5);
    assert_eq!(bullet.position, vec2(80.0, 21.0));
    assert!(bullet.is_on_field());
    bullet.update(0.5);
    assert!(!bullet.is_on_field());
}

#[test]
fn a_ship_can_fire_with_its_nose_over_an_edge() {
    let mut ship = Ship::new();
    ship.pose.center.y = 1.0;
    assert_eq!(Bullet::fired_by(&ship).position, vec2(80.0, 97.0));
}
