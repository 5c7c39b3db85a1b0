//! Everything in the air, and the timers that move it.

use shared::{Canvas, Color, Context, Game, TextStyle, Vec2, Watch, vec2};

use crate::art::Art;
use crate::bullet::Bullet;
use crate::foe::Foe;
use crate::group::Group;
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
    bullets: Group<Bullet>,
    foes: Group<Foe>,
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
        }
    }

    fn fire(&mut self, ctx: &mut Context) {
        let bullet = Bullet::new(self.player.nose(), &self.art.bullet);
        self.bullets.members.push(bullet);
        ctx.audio.play(&self.sounds.shoot);
    }

    /// Runs after each step of the bullets, so that none can jump over a foe.
    fn check_hits(&mut self, ctx: &mut Context) {
        self.bullets.members.retain(|bullet| {
            let mut foes = self.foes.members.iter_mut();
            let Some(foe) = foes.find(|foe| foe.body.contains(bullet.tip)) else {
                return true; // No hit, so the bullet flies on.
            };
            foe.take_hit();
            ctx.audio.play(&self.sounds.hit);
            false
        });
        self.foes.members.retain(|foe| foe.hp > 0);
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
        self.foes.draw(canvas);
        self.bullets.draw(canvas);
        self.player.draw(canvas);
        canvas.draw_text("Arrows: fly", HINT_AT, HINT);
    }

    fn watch(&self, watch: &mut Watch) {
        watch.add("sky", self.sky.sea);
        watch.add_point("player", self.player.body.position);
        watch.add("bullets", self.bullets.members.len());
        watch.add("foes", self.foes.members.len());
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
