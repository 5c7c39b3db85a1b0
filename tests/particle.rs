//! Particles, and the emitters that make them.

use shared::{Atlas, Camera, Canvas, Color, Emitter, Image, Particle, Particles, Vec2, vec2};

/// Five frames, each a white square of 2×2.
fn dust() -> Atlas {
    Atlas::new(vec![Image::new(2, 2, &[Color::WHITE; 4]); 5]).unwrap()
}

fn picture(particles: &Particles, camera: &Camera) -> Canvas {
    let mut canvas = Canvas::new(100, 100);
    particles.draw(&mut canvas, camera);
    canvas
}

#[test]
fn a_particle_goes_once_its_last_frame_has_had_its_time() {
    let mut particles = Particles::default();
    particles.add(Particle::new(&dust(), 0.05, Vec2::ZERO));
    particles.update(0.24);
    assert_eq!(particles.count(), 1);
    particles.update(0.01);
    assert_eq!(particles.count(), 0);
}

#[test]
fn an_emitter_makes_as_many_at_any_rate() {
    for hz in [10, 30, 60, 144, 240, 1000] {
        let mut particles = Particles::default();
        let mut emitter = Emitter::new(&dust(), 0.05, 0.035);
        for _ in 0..hz {
            emitter.update(1.0 / hz as f32, Vec2::ZERO, &mut particles);
        }
        assert_eq!(particles.count(), 28, "at {hz} Hz");
    }
}

#[test]
fn particles_stay_where_they_were_born() {
    let mut particles = Particles::default();
    let mut emitter = Emitter::new(&dust(), 0.05, 0.075);
    for x in [10.0, 50.0] {
        particles.update(0.075);
        emitter.update(0.075, vec2(x, 20.0), &mut particles);
    }
    let mut canvas = picture(&particles, &Camera::default());
    assert_eq!(canvas.pixel(10, 19), Some(Color::WHITE));
    assert_eq!(canvas.pixel(50, 19), Some(Color::WHITE));
}

#[test]
fn a_particle_stands_on_its_base_in_the_world() {
    let mut particles = Particles::default();
    particles.add(Particle::new(&dust(), 0.05, vec2(510.0, 20.0)));
    let mut canvas = picture(&particles, &Camera::at(vec2(500.0, 0.0)));
    assert_eq!(canvas.pixel(9, 18), Some(Color::WHITE));
    assert_eq!(canvas.pixel(10, 20), Some(Color::BLACK));
}

#[test]
fn an_emitter_left_running_never_has_more_than_a_few_alive() {
    let mut particles = Particles::default();
    let mut emitter = Emitter::new(&dust(), 0.05, 0.075);
    let mut most = 0;
    for _ in 0..3600 {
        particles.update(1.0 / 60.0);
        emitter.update(1.0 / 60.0, Vec2::ZERO, &mut particles);
        most = most.max(particles.count());
    }
    // A life of 250 ms, and a birth every 75.
    assert_eq!(most, 4);
}
