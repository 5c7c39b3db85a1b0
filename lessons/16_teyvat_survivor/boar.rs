//! The enemy.

use rand::RngExt;
use shared::{Canvas, Color, Rect, Rng, Timer, Vec2, vec2};

use crate::SCREEN;
use crate::art::Art;
use crate::figure::Figure;

const SIZE: Vec2 = vec2(96.0, 96.0);
/// In pixels a second: half as fast as the hero.
const SPEED: f32 = 180.0;
/// Fast enough to slip between two orbs, so a charger has to be dodged.
const CHARGE_SPEED: f32 = 760.0;
/// The seconds for which a charger shows its path before it sets off.
const WARNING: f32 = 0.9;
const WARNING_COLOR: Color = Color::rgba(255, 20, 50, 140);

enum Gait {
    Chase,
    Charge { direction: Vec2, warning: Timer },
}

pub struct Boar {
    pub body: Rect,
    figure: Figure,
    gait: Gait,
}

impl Boar {
    pub fn new(art: &Art, rng: &mut Rng) -> Self {
        Self {
            body: Rect::at(outside_an_edge(rng), SIZE),
            figure: art.boar.clone(),
            gait: Gait::Chase,
        }
    }

    /// A boar that aims at where `target` is now, and never turns.
    pub fn charger(art: &Art, rng: &mut Rng, target: Vec2) -> Self {
        let body = Rect::at(outside_an_edge(rng), SIZE);
        Self {
            body,
            figure: art.charger.clone(),
            gait: Gait::Charge {
                direction: (target - body.center()).normalize(),
                warning: Timer::once(WARNING),
            },
        }
    }

    pub fn update(&mut self, target: Vec2, dt: f32) {
        let step = match &mut self.gait {
            // Never a longer step than the way that is left, or it would overshoot.
            Gait::Chase => (target - self.body.center()).clamp_length_max(SPEED * dt),
            Gait::Charge { direction, warning } if warning.is_finished() => {
                *direction * CHARGE_SPEED * dt
            }
            Gait::Charge { warning, .. } => {
                warning.tick(dt);
                Vec2::ZERO
            }
        };
        self.body.position += step;
        self.figure.update(step.x, dt);
    }

    /// Whether it has run off the far side, never to return.
    pub fn is_gone(&self) -> bool {
        !Rect::at(Vec2::ZERO, SCREEN)
            .grown(SIZE.x)
            .overlaps(self.body)
    }

    /// Shows where a charger is about to run.
    pub fn draw_warning(&self, canvas: &mut Canvas) {
        if let Gait::Charge { direction, warning } = &self.gait
            && !warning.is_finished()
        {
            let from = self.body.center();
            let to = from + *direction * SCREEN.length() * warning.progress().sqrt();
            canvas.draw_line(from, to, 64.0, WARNING_COLOR);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        self.figure.draw(canvas, self.body);
    }
}

/// A place where a boar is only just out of sight.
fn outside_an_edge(rng: &mut Rng) -> Vec2 {
    let x = rng.random_range(0.0..SCREEN.x - SIZE.x);
    let y = rng.random_range(0.0..SCREEN.y - SIZE.y);
    match rng.random_range(0..4) {
        0 => vec2(x, -SIZE.y),
        1 => vec2(x, SCREEN.y),
        2 => vec2(-SIZE.x, y),
        _ => vec2(SCREEN.x, y),
    }
}
