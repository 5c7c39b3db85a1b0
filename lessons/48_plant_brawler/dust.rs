//! What a fighter leaves behind it. None of this changes the fight.

use shared::{Atlas, Camera, Canvas, Emitter, Particle, Particles, Vec2};

use crate::art::Art;
use crate::fighter_sprite::Pose;

const FRAME_TIME: f32 = 0.05;
/// The seconds between one particle of a trail and the next.
const RUN_PERIOD: f32 = 0.075;
const FLIGHT_PERIOD: f32 = 0.035;

pub struct Dust {
    pub particles: Particles,
    running: Emitter,
    flying_out: Emitter,
    jump_puff: Atlas,
    land_puff: Atlas,
}

impl Dust {
    pub fn new(art: &Art) -> Self {
        Self {
            particles: Particles::default(),
            running: Emitter::new(&art.dust, FRAME_TIME, RUN_PERIOD),
            flying_out: Emitter::new(&art.dust, FRAME_TIME, FLIGHT_PERIOD),
            jump_puff: art.jump_puff.clone(),
            land_puff: art.land_puff.clone(),
        }
    }

    pub fn jump(&mut self, feet: Vec2) {
        self.particles
            .add(Particle::new(&self.jump_puff, FRAME_TIME, feet));
    }

    pub fn land(&mut self, feet: Vec2) {
        self.particles
            .add(Particle::new(&self.land_puff, FRAME_TIME, feet));
    }

    pub fn update(&mut self, pose: Pose, feet: Vec2, dt: f32) {
        self.particles.update(dt);
        match pose {
            Pose::Run => self.running.update(dt, feet, &mut self.particles),
            Pose::Death => self.flying_out.update(dt, feet, &mut self.particles),
            _ => {}
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, camera: &Camera) {
        self.particles.draw(canvas, camera);
    }
}
