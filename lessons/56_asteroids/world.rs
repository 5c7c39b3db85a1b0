//! Everything on the field, and what they do to each other.

use shared::{Canvas, Color, Context, Key, Rng, Watch, vec2};

use crate::bullet::Bullet;
use crate::debris::Debris;
use crate::field::ZOOM;
use crate::rock::Rock;
use crate::ship::Ship;
use crate::size::Size;
use crate::sounds::Sounds;
use crate::wave;

const POINTS_FOR_A_HIT: u32 = 100;
const POINTS_FOR_A_WAVE: u32 = 1000;

pub struct World {
    pub ship: Ship,
    rocks: Vec<Rock>,
    bullets: Vec<Bullet>,
    pub score: u32,
    pub wave: u32,
    /// Seconds since this wave began.
    pub wave_time: f32,
}

impl World {
    pub fn new(rng: &mut Rng) -> Self {
        Self {
            ship: Ship::new(),
            rocks: vec![
                Rock::new(vec2(20.0, 20.0), Size::Big, vec2(8.0, -6.0), rng),
                Rock::new(vec2(100.0, 20.0), Size::Big, vec2(-5.0, 3.0), rng),
            ],
            bullets: Vec::new(),
            score: 0,
            wave: 1,
            wave_time: 0.0,
        }
    }

    pub fn update(&mut self, ctx: &mut Context, sounds: &Sounds, debris: &mut Debris) {
        self.wave_time += ctx.dt;
        self.ship.update(ctx);
        for rock in &mut self.rocks {
            rock.update(ctx.dt);
        }
        for bullet in &mut self.bullets {
            bullet.update(ctx.dt);
        }
        self.bullets.retain(Bullet::is_on_field);
        for _ in 0..ctx.input.presses(Key::Space) {
            self.bullets.push(Bullet::fired_by(&self.ship));
            ctx.audio.play(&sounds.fire);
        }

        for rock in take_hit_rocks(&mut self.rocks, &mut self.bullets) {
            self.score += POINTS_FOR_A_HIT;
            ctx.audio.play(sounds.rock(rock.size));
            debris.shatter(&rock.outline, rock.pose, rock.size.color(), &mut ctx.rng);
            self.rocks.extend(rock.split(&mut ctx.rng));
        }
        if self.rocks.is_empty() {
            ctx.audio.play(&sounds.wave);
            self.next_wave(&mut ctx.rng);
        }
    }

    fn next_wave(&mut self, rng: &mut Rng) {
        self.score += POINTS_FOR_A_WAVE;
        self.wave += 1;
        self.wave_time = 0.0;
        self.rocks = wave::rocks(self.wave, self.ship.pose.center, rng).into();
    }

    pub fn is_ship_hit(&self) -> bool {
        let ship = self.ship.pose.center;
        self.rocks.iter().any(|rock| rock.contains(ship))
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        for rock in &self.rocks {
            rock.draw(canvas);
        }
        for bullet in &self.bullets {
            bullet.draw(canvas);
        }
        self.ship.draw(canvas);
    }

    pub fn draw_hitboxes(&self, canvas: &mut Canvas) {
        for rock in &self.rocks {
            rock.draw_hitbox(canvas);
        }
        for bullet in &self.bullets {
            canvas.fill_circle(bullet.position * ZOOM, 3.0, Color::RED);
        }
        canvas.fill_circle(self.ship.pose.center * ZOOM, 4.0, Color::RED);
    }

    pub fn watch(&self, watch: &mut Watch) {
        watch.add_point("ship", self.ship.pose.center);
        watch.add("ship.angle", self.ship.pose.angle);
        watch.add("rocks", self.rocks.len());
        watch.add("bullets", self.bullets.len());
        watch.add("score", self.score);
        watch.add("wave", self.wave);
    }
}

/// Removes each bullet that is inside a rock, and takes out one rock for each.
pub fn take_hit_rocks(rocks: &mut Vec<Rock>, bullets: &mut Vec<Bullet>) -> Vec<Rock> {
    let mut hit = Vec::new();
    bullets.retain(|bullet| {
        // `position` stops at the first rock, so a bullet cannot hit a second.
        let target = rocks.iter().position(|rock| rock.contains(bullet.position));
        if let Some(index) = target {
            hit.push(rocks.remove(index));
        }
        target.is_none()
    });
    hit
}
