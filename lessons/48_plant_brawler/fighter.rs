//! One plant in the arena.

use shared::{Body, Camera, Canvas, Context, Rect, Vec2, Watch, vec2};

use crate::SCREEN;
use crate::art::Art;
use crate::controls::Intent;
use crate::dust::Dust;
use crate::fighter_sprite::{Facing, FighterSprite, Pose};
use crate::kind::Kind;
use crate::player::Player;
use crate::shield::Shield;
use crate::sounds::Sounds;
use crate::stage::PLATFORMS;
use crate::weapon::Weapon;

const SIZE: Vec2 = vec2(96.0, 96.0);
const STARTS: [Vec2; 2] = [vec2(200.0, 50.0), vec2(975.0, 50.0)];
const FACINGS: [Facing; 2] = [Facing::Right, Facing::Left];
const RUN_SPEED: f32 = 550.0;
const JUMP_SPEED: f32 = 850.0;
const GRAVITY: f32 = 1600.0;
const SUN_SIGN_OFFSET: Vec2 = vec2(-32.0, -72.0);
/// The velocity of a knock-out, when the hit comes from the left.
const KNOCKBACK: Vec2 = vec2(350.0, -1000.0);
pub const FULL_HP: u32 = 100;

pub struct Fighter {
    pub kind: Kind,
    pub body: Body,
    pub facing: Facing,
    pub hp: u32,
    pub weapon: Weapon,
    pub shield: Shield,
    sprite: FighterSprite,
    dust: Dust,
}

impl Fighter {
    pub fn new(player: Player, kind: Kind, art: &Art) -> Self {
        Self {
            kind,
            body: Body::new(Rect::at(STARTS[player], SIZE)),
            facing: FACINGS[player],
            hp: FULL_HP,
            weapon: Weapon::new(kind),
            shield: Shield::new(),
            sprite: art.sprite(kind).clone(),
            dust: Dust::new(art),
        }
    }

    pub fn update(&mut self, intent: Intent, ctx: &mut Context, sounds: &Sounds) {
        if self.is_out() {
            // With no platforms to catch it.
            self.body.update(GRAVITY, &[], ctx.dt);
        } else {
            self.steer(intent, ctx, sounds);
        }
        if self.body.rect().top() > SCREEN.y {
            self.hp = 0;
        }
        self.shield.update(ctx.dt);
        self.sprite.update(self.pose(), ctx.dt);
        self.dust.update(self.pose(), self.body.feet, ctx.dt);
    }

    fn steer(&mut self, mut intent: Intent, ctx: &mut Context, sounds: &Sounds) {
        if self.weapon.is_casting() {
            intent = Intent::default();
        }
        self.body.velocity.x = intent.run * RUN_SPEED;
        if intent.run < 0.0 {
            self.facing = Facing::Left;
        } else if intent.run > 0.0 {
            self.facing = Facing::Right;
        }
        if intent.jump && self.body.jump(JUMP_SPEED) {
            self.dust.jump(self.body.feet);
            sounds.jump.play(ctx);
        }
        if self.body.update(GRAVITY, &PLATFORMS, ctx.dt) {
            self.dust.land(self.body.feet);
            sounds.land.play(ctx);
        }
    }

    pub fn hurt(&mut self, damage: u32, from: Vec2) {
        self.hp = self.hp.saturating_sub(damage);
        self.shield.raise();
        if self.is_out() {
            let away = (self.body.feet.x - from.x).signum();
            self.body.velocity = KNOCKBACK * vec2(away, 1.0);
        }
    }

    /// The first that applies wins.
    fn pose(&self) -> Pose {
        if self.is_out() {
            Pose::Death
        } else if self.weapon.is_casting() {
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
        self.hp == 0
    }

    pub fn draw(&self, canvas: &mut Canvas, camera: &Camera, art: &Art) {
        self.dust.draw(canvas, camera);
        let corner = camera.to_screen(self.body.rect().position);
        let frame = self.sprite.frame(self.facing, self.shield.is_white());
        canvas.draw_image(frame, corner);
        if self.kind == Kind::Sunflower && self.pose() == Pose::Special {
            canvas.draw_image(&art.sun_sign, corner + SUN_SIGN_OFFSET);
        }
    }

    pub fn watch(&self, name: &str, watch: &mut Watch) {
        watch.add(format!("{name}.kind"), self.kind.name());
        watch.add_point(name, self.body.rect().position);
        watch.add(format!("{name}.hp"), self.hp);
        watch.add(format!("{name}.energy"), self.weapon.energy);
        watch.add(format!("{name}.shielded"), self.shield.is_up());
        watch.add(format!("{name}.particles"), self.dust.particles.count());
    }
}
