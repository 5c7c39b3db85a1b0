//! Everything in the air, and the timers that move it.

use shared::{Canvas, Color, Context, Game, TextStyle, Vec2, Watch, vec2};

use crate::art::Art;
use crate::bullet::Bullet;
use crate::player::Player;
use crate::schedule::{Job, Schedule};
use crate::sky::Sky;
use crate::sounds::Sounds;

const HINT: TextStyle = TextStyle::new(19.0, Color::CREAM).outlined(Color::INK);
const HINT_AT: Vec2 = vec2(12.0, 6.0);

pub struct World {
    art: Art,
    sounds: Sounds,
    schedule: Schedule,
    sky: Sky,
    player: Player,
    bullets: Vec<Bullet>,
}

impl World {
    pub fn new(ctx: &mut Context, art: Art, sounds: Sounds) -> Self {
        ctx.audio.play_music(&sounds.music);
        Self {
            schedule: Schedule::new(),
            sky: Sky::default(),
            player: Player::new(&art),
            bullets: Vec::new(),
            art,
            sounds,
        }
    }

    fn run(&mut self, job: Job, dt: f32, ctx: &mut Context) {
        match job {
            Job::Sky => self.sky.step(&self.art, dt),
            Job::Player => self.player.step(&ctx.input, dt),
            Job::Bullets => {
                for bullet in &mut self.bullets {
                    bullet.step(dt);
                }
                self.bullets.retain(|bullet| !bullet.is_gone());
            }
            Job::Fire => self.fire(ctx),
        }
    }

    fn fire(&mut self, ctx: &mut Context) {
        let bullet = Bullet::new(self.player.nose(), &self.art.bullet);
        self.bullets.push(bullet);
        ctx.audio.play(&self.sounds.shoot);
    }
}

impl Game for World {
    fn update(&mut self, ctx: &mut Context) {
        self.schedule.tick(ctx.dt);
        while let Some((job, dt)) = self.schedule.next_due() {
            self.run(job, dt, ctx);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.sky.draw(canvas, &self.art);
        for bullet in &self.bullets {
            bullet.draw(canvas);
        }
        self.player.draw(canvas);
        canvas.draw_text("Arrows: fly", HINT_AT, HINT);
    }

    fn watch(&self, watch: &mut Watch) {
        watch.add("sky", self.sky.sea);
        watch.add_point("player", self.player.body.position);
        watch.add("bullets", self.bullets.len());
    }
}
