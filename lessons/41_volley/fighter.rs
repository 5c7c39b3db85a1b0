//! One plant in the arena.

use shared::{Body, Camera, Canvas, Context, Rect, Vec2, Watch, vec2};

use crate::SCREEN;
use crate::art::Art;
use crate::controls::Intent;
use crate::fighter_sprite::{Facing, FighterSprite, Pose};
use crate::kind::Kind;
use crate::player::Player;
use crate::stage::PLATFORMS;
use crate::weapon::Weapon;

const SIZE: Vec2 = vec2(96.0, 96.0);
const STARTS: [Vec2; 2] = [vec2(200.0, 50.0), vec2(975.0, 50.0)];
const FACINGS: [Facing; 2] = [Facing::Right, Facing::Left];
const RUN_SPEED: f32 = 550.0;
const JUMP_SPEED: f32 = 850.0;
const GRAVITY: f32 = 1600.0;
pub const FULL_HP: u32 = 100;

pub struct Fighter {
    pub kind: Kind,
    pub body: Body,
    pub facing: Facing,
    pub hp: u32,
    pub weapon: Weapon,
    sprite: FighterSprite,
}

impl Fighter {
    pub fn new(player: Player, kind: Kind, art: &Art) -> Self {
        Self {
            kind,
            body: Body::new(Rect::at(STARTS[player], SIZE)),
            facing: FACINGS[player],
            hp: FULL_HP,
            weapon: Weapon::new(kind),
            sprite: art.sprite(kind).clone(),
        }
    }

    pub fn update(&mut self, mut intent: Intent, ctx: &mut Context) {
        if self.weapon.is_casting() {
            intent = Intent::default();
        }
        self.body.velocity.x = intent.run * RUN_SPEED;
        if intent.run < 0.0 {
            self.facing = Facing::Left;
        } else if intent.run > 0.0 {
            self.facing = Facing::Right;
        }
        if intent.jump {
            self.body.jump(JUMP_SPEED);
        }
        self.body.update(GRAVITY, &PLATFORMS, ctx.dt);
        self.sprite.update(self.pose(), ctx.dt);
    }

    pub fn hurt(&mut self, damage: u32) {
        self.hp = self.hp.saturating_sub(damage);
    }

    /// The first that applies wins.
    fn pose(&self) -> Pose {
        if self.weapon.is_casting() {
            Pose::Special
        } else if !self.body.is_grounded() {
            Pose::Jump
        } else if self.body.velocity.x != 0.0 {
            Pose::Run
        } else {
            Pose::Idle
        }
    }

    pub fn is_out(&self) -> bool {
        self.hp == 0 || self.body.rect().top() > SCREEN.y
    }

    pub fn draw(&self, canvas: &mut Canvas, camera: &Camera) {
        let corner = camera.to_screen(self.body.rect().position);
        canvas.draw_image(self.sprite.frame(self.facing), corner);
    }

    pub fn watch(&self, name: &str, watch: &mut Watch) {
        watch.add(format!("{name}.kind"), self.kind.name());
        watch.add_point(name, self.body.rect().position);
        watch.add(format!("{name}.hp"), self.hp);
        watch.add(format!("{name}.energy"), self.weapon.energy);
    }
}
