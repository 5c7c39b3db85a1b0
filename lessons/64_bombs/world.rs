//! Everything in the air, and the timers that move it.

mod weapons;

use shared::{Canvas, Color, Context, Game, Key, Timer, Watch};

use crate::art::Art;
use crate::bullet::Bullet;
use crate::explosion::Explosion;
use crate::foe::Foe;
use crate::group::Group;
use crate::hud;
use crate::player::Player;
use crate::schedule::{Job, Schedule};
use crate::sky::Sky;
use crate::sounds::Sounds;

const BOMBS: u32 = 3;
/// In seconds.
const BOMB_FLASH_TIME: f32 = 0.4;
const BOMB_FLASH_ALPHA: f32 = 200.0;

pub struct World {
    art: Art,
    sounds: Sounds,
    schedule: Schedule,
    sky: Sky,
    player: Player,
    bullets: Group<Bullet>,
    foes: Group<Foe>,
    explosions: Group<Explosion>,
    bombs: u32,
    /// Runs while the sky is white from a bomb.
    bomb_flash: Timer,
    score: u32,
}

impl World {
    pub fn new(ctx: &mut Context, art: Art, sounds: Sounds) -> Self {
        ctx.audio.play_music(&sounds.music);
        Self {
            schedule: Schedule::new(),
            sky: Sky::default(),
            player: Player::new(&art),
            bullets: Group::new(),
            foes: Group::new(),
            explosions: Group::new(),
            bombs: BOMBS,
            bomb_flash: Timer::spent(BOMB_FLASH_TIME),
            score: 0,
            art,
            sounds,
        }
    }

    fn run(&mut self, job: Job, dt: f32, ctx: &mut Context) {
        match job {
            Job::Sky => self.sky.step(&self.art, dt),
            Job::Player => self.player.step(&ctx.input, dt),
            Job::Bullets => {
                self.bullets.step(dt);
                self.check_hits(ctx);
            }
            Job::Fire => self.fire(ctx),
            Job::Spawn => {
                let foe = Foe::random(&self.art.kinds, &mut ctx.rng);
                self.foes.members.push(foe);
            }
            Job::Foes => self.foes.step(dt),
            Job::Explosions => {
                self.explosions.step(dt);
                self.bomb_flash.tick(dt);
            }
        }
    }
}

impl Game for World {
    fn update(&mut self, ctx: &mut Context) {
        if ctx.input.was_pressed(Key::Space) {
            self.drop_bomb(ctx);
        }
        self.schedule.tick(ctx.dt);
        while let Some((job, dt)) = self.schedule.next_due() {
            self.run(job, dt, ctx);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.sky.draw(canvas, &self.art);
        if !self.bomb_flash.is_finished() {
            let alpha = BOMB_FLASH_ALPHA * (1.0 - self.bomb_flash.progress());
            canvas.fill_rect(canvas.bounds(), Color::WHITE.with_alpha(alpha as u8));
        }
        // Under the foes, so that smoke never hides a danger.
        self.explosions.draw(canvas);
        self.foes.draw(canvas);
        self.bullets.draw(canvas);
        self.player.draw(canvas);
        hud::draw_status(canvas, &self.art, self.score, self.bombs);
        hud::draw_hint(canvas, "Arrows: fly · Space: bomb");
    }

    fn watch(&self, watch: &mut Watch) {
        watch.add("sky", self.sky.sea);
        watch.add_point("player", self.player.body.position);
        watch.add("bullets", self.bullets.members.len());
        watch.add("foes", self.foes.members.len());
        watch.add("explosions", self.explosions.members.len());
        watch.add("bombs", self.bombs);
        watch.add("score", self.score);
    }

    fn draw_hitboxes(&self, canvas: &mut Canvas) {
        for foe in &self.foes.members {
            canvas.stroke_rect(foe.body, 2.0, Color::WHITE);
        }
        for bullet in &self.bullets.members {
            canvas.fill_circle(bullet.tip, 3.0, Color::WHITE);
        }
    }
}
