//! The finished tank game, with its own modules. The tests are in `tank_rules/`.

#[path = "../lessons/81_tank_battle/ai.rs"]
mod ai;
#[expect(dead_code, reason = "`main.rs` and the HUD use the rest")]
#[path = "../lessons/81_tank_battle/art.rs"]
mod art;
#[path = "../lessons/81_tank_battle/battle.rs"]
mod battle;
#[path = "../lessons/81_tank_battle/map.rs"]
mod map;
#[path = "../lessons/81_tank_battle/mine.rs"]
mod mine;
#[path = "../lessons/81_tank_battle/orders.rs"]
mod orders;
#[path = "../lessons/81_tank_battle/prop.rs"]
mod prop;
#[path = "../lessons/81_tank_battle/shell.rs"]
mod shell;
#[expect(dead_code, reason = "`main.rs` and the HUD use the rest")]
#[path = "../lessons/81_tank_battle/sounds.rs"]
mod sounds;
#[path = "../lessons/81_tank_battle/stage.rs"]
mod stage;
#[path = "../lessons/81_tank_battle/stats.rs"]
mod stats;
#[path = "../lessons/81_tank_battle/tank.rs"]
mod tank;
#[path = "../lessons/81_tank_battle/unit.rs"]
mod unit;
#[path = "../lessons/81_tank_battle/waves.rs"]
mod waves;

mod support;
mod tank_rules {
    mod enemies;
    mod field;
    mod fighting;
    mod program;
    mod turret;
}

use shared::{Context, Rect, Vec2};

use art::Art;
use sounds::Sounds;
use stage::Stage;
use tank::Tank;
use unit::Unit;

const SCREEN: Rect = Rect::new(0.0, 0.0, 1280.0, 720.0);
const FIELD: Rect = Rect::new(0.0, 48.0, 1280.0, 640.0);

// Pictures cannot be shared between threads, so each test loads its own, once.
thread_local! {
    static ART: &'static Art = Box::leak(Box::new(Art::load().unwrap()));
    static SOUNDS: &'static Sounds = Box::leak(Box::new(Sounds::load().unwrap()));
}

fn art() -> &'static Art {
    ART.with(|art| *art)
}

fn sounds() -> &'static Sounds {
    SOUNDS.with(|sounds| *sounds)
}

fn player_at(center: Vec2) -> Tank {
    Tank::new(&art().player, &stats::PLAYER, center)
}

fn think(tank: &mut Tank, ctx: &mut Context) {
    on_stage(ctx, Vec2::ZERO, |stage| tank.think(stage));
}

/// Lends a stage on which the player is at `target`.
fn on_stage<T>(ctx: &mut Context, target: Vec2, action: impl FnOnce(&mut Stage) -> T) -> T {
    action(&mut Stage {
        ctx,
        art: art(),
        sounds: sounds(),
        target,
        player_can_fire: true,
        new_units: Vec::new(),
    })
}
