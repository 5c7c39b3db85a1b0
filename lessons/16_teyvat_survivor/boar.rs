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
/// The seconds for which a charger shows its path before it runs.
const WARNING_TIME: f32 = 0.9;
const WARNING_WIDTH: f32 = 64.0;
const WARNING_COLOR: Color = Color::rgba(255, 20, 50, 140);

enum Movement {
    Chase,
    Charge { direction: Vec2, warning: Timer },
}

pub struct Boar {
    pub body: Rect,
    figure: Figure,
    movement: Movement,
}

impl Boar {
    pub fn new(art: &Art, rng: &mut Rng) -> Self {
        Self {
            body: Rect::at(outside_an_edge(rng), SIZE),
            figure: art.boar.clone(),
            movement: Movement::Chase,
        }
    }

    /// A boar that aims at where `target` is now, and never turns.
    pub fn charger(art: &Art, rng: &mut Rng, target: Vec2) -> Self {
        let body = Rect::at(outside_an_edge(rng), SIZE);
        Self {
            body,
            figure: art.charger.clone(),
            movement: Movement::Charge {
                direction: (target - body.center()).normalize(),
                warning: Timer::once(WARNING_TIME),
            },
        }
    }

    pub fn update(&mut self, target: Vec2, dt: f32) {
        let step = match &mut self.movement {
            // Never a longer step than the way that is left, or it would overshoot.
            Movement::Chase => (target - self.body.center()).clamp_length_max(SPEED * dt),
            Movement::Charge { direction, warning } if warning.is_finished() => {
                *direction * CHARGE_SPEED * dt
            }
            Movement::Charge { warning, .. } => {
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
        if let Movement::Charge { direction, warning } = &self.movement
            && !warning.is_finished()
        {
            // The square root makes the stripe grow quickly at first, then slowly.
            let grown = warning.progress().sqrt();
            let from = self.body.center();
            let to = from + *direction * SCREEN.length() * grown;
            canvas.draw_line(from, to, WARNING_WIDTH, WARNING_COLOR);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        self.figure.draw(canvas, self.body);
    }
}

#[derive(Clone, Copy)]
enum Edge {
    Top,
    Bottom,
    Left,
    Right,
}

const EDGES: [Edge; 4] = [Edge::Top, Edge::Bottom, Edge::Left, Edge::Right];

/// A place where a boar is only just out of sight.
fn outside_an_edge(rng: &mut Rng) -> Vec2 {
    let x = rng.random_range(0.0..SCREEN.x - SIZE.x);
    let y = rng.random_range(0.0..SCREEN.y - SIZE.y);
    match EDGES[rng.random_range(0..EDGES.len())] {
        Edge::Top => vec2(x, -SIZE.y),
        Edge::Bottom => vec2(x, SCREEN.y),
        Edge::Left => vec2(-SIZE.x, y),
        Edge::Right => vec2(SCREEN.x, y),
    }
}
