//! A hull and a turret are one sprite: they move together and hide together.
//! The tests are in `tank_rules/turret.rs`, where the finished game can use them too.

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
#[path = "tank_rules/turret.rs"]
mod turret;

use shared::{Context, Rect, Vec2};

use art::Art;
use tank::Tank;

const FIELD: Rect = Rect::new(0.0, 0.0, 1280.0, 720.0);

fn player_at(center: Vec2) -> Tank {
    Tank::new(&Art::load().unwrap().player, center)
}

fn think(tank: &mut Tank, ctx: &mut Context) {
    tank.think(ctx);
}
