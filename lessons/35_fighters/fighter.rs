//! One plant in the arena.

use shared::{Body, Camera, Canvas, Context, Rect, Vec2, Watch, vec2};

use crate::SCREEN;
use crate::art::Art;
use crate::controls::Intent;
use crate::player::Player;
use crate::stage::PLATFORMS;

const SIZE: Vec2 = vec2(96.0, 96.0);
const STARTS: [Vec2; 2] = [vec2(200.0, 50.0), vec2(975.0, 50.0)];
const RUN_SPEED: f32 = 550.0;
const JUMP_SPEED: f32 = 850.0;
const GRAVITY: f32 = 1600.0;

pub struct Fighter {
    pub body: Body,
}

impl Fighter {
    pub fn new(player: Player) -> Self {
        Self {
            body: Body::new(Rect::at(STARTS[player], SIZE)),
        }
    }

    pub fn update(&mut self, intent: Intent, ctx: &mut Context) {
        self.body.velocity.x = intent.run * RUN_SPEED;
        if intent.jump {
            self.body.jump(JUMP_SPEED);
        }
        self.body.update(GRAVITY, &PLATFORMS, ctx.dt);
    }

    pub fn has_fallen(&self) -> bool {
        self.body.rect().top() > SCREEN.y
    }

    pub fn draw(&self, canvas: &mut Canvas, camera: &Camera, art: &Art) {
        canvas.draw_image(&art.plant, camera.to_screen(self.body.rect().position));
    }

    pub fn watch(&self, name: &str, watch: &mut Watch) {
        watch.add_point(name, self.body.rect().position);
    }
}
