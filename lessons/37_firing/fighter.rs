//! One plant in the arena.

use shared::{Body, Camera, Canvas, Context, Rect, Timer, Vec2, Watch, vec2};

use crate::SCREEN;
use crate::art::Art;
use crate::controls::Intent;
use crate::fighter_sprite::{Facing, FighterSprite, Pose};
use crate::kind::Kind;
use crate::player::Player;
use crate::stage::PLATFORMS;

const SIZE: Vec2 = vec2(96.0, 96.0);
const STARTS: [Vec2; 2] = [vec2(200.0, 50.0), vec2(975.0, 50.0)];
const FACINGS: [Facing; 2] = [Facing::Right, Facing::Left];
const RUN_SPEED: f32 = 550.0;
const JUMP_SPEED: f32 = 850.0;
const GRAVITY: f32 = 1600.0;
const COOLDOWN: f32 = 0.5;

pub struct Fighter {
    pub kind: Kind,
    pub body: Body,
    pub facing: Facing,
    cooldown: Timer,
    sprite: FighterSprite,
}

impl Fighter {
    pub fn new(player: Player, kind: Kind, art: &Art) -> Self {
        Self {
            kind,
            body: Body::new(Rect::at(STARTS[player], SIZE)),
            facing: FACINGS[player],
            cooldown: Timer::spent(COOLDOWN),
            sprite: art.sprite(kind).clone(),
        }
    }

    pub fn update(&mut self, intent: Intent, ctx: &mut Context) {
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

    /// Returns whether it fires in this update.
    pub fn fire(&mut self, intent: Intent, dt: f32) -> bool {
        self.cooldown.tick(dt);
        let fires = intent.attack && self.cooldown.is_finished();
        if fires {
            self.cooldown.restart();
        }
        fires
    }

    /// The first that applies wins.
    fn pose(&self) -> Pose {
        if !self.body.is_grounded() {
            Pose::Jump
        } else if self.body.velocity.x != 0.0 {
            Pose::Run
        } else {
            Pose::Idle
        }
    }

    pub fn has_fallen(&self) -> bool {
        self.body.rect().top() > SCREEN.y
    }

    pub fn draw(&self, canvas: &mut Canvas, camera: &Camera) {
        let corner = camera.to_screen(self.body.rect().position);
        canvas.draw_image(self.sprite.frame(self.facing), corner);
    }

    pub fn watch(&self, name: &str, watch: &mut Watch) {
        watch.add(format!("{name}.kind"), self.kind.name());
        watch.add_point(name, self.body.rect().position);
    }
}
