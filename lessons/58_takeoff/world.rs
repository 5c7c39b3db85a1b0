//! Everything in the air, and the timers that move it.

use shared::{Canvas, Color, Context, Game, TextStyle, Timer, Vec2, Watch, vec2};

use crate::art::Art;
use crate::player::Player;
use crate::sky::Sky;

/// In seconds: the time that the clouds and the plane take to move one pixel.
const SKY_PERIOD: f32 = 0.020;
const PLAYER_PERIOD: f32 = 0.005;

const HINT: TextStyle = TextStyle::new(19.0, Color::CREAM).outlined(Color::INK);
const HINT_AT: Vec2 = vec2(12.0, 6.0);

pub struct World {
    art: Art,
    sky: Sky,
    player: Player,
    sky_timer: Timer,
    player_timer: Timer,
}

impl World {
    pub fn new(art: Art) -> Self {
        Self {
            sky: Sky::default(),
            player: Player::new(&art),
            sky_timer: Timer::repeating(SKY_PERIOD),
            player_timer: Timer::repeating(PLAYER_PERIOD),
            art,
        }
    }
}

impl Game for World {
    fn update(&mut self, ctx: &mut Context) {
        for _ in 0..self.sky_timer.tick(ctx.dt) {
            self.sky.step(&self.art, SKY_PERIOD);
        }
        for _ in 0..self.player_timer.tick(ctx.dt) {
            self.player.step(&ctx.input, PLAYER_PERIOD);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.sky.draw(canvas, &self.art);
        self.player.draw(canvas);
        canvas.draw_text("Arrows: fly", HINT_AT, HINT);
    }

    fn watch(&self, watch: &mut Watch) {
        watch.add("sky", self.sky.sea);
        watch.add_point("player", self.player.body.position);
    }
}
