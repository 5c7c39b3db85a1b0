//! The enemy.

use rand::RngExt;
use shared::{Canvas, Rect, Rng, Vec2, vec2};

use crate::SCREEN;
use crate::art::Art;
use crate::figure::Figure;

const SIZE: Vec2 = vec2(96.0, 96.0);
/// In pixels a second: half as fast as the hero.
const SPEED: f32 = 180.0;

pub struct Boar {
    pub body: Rect,
    figure: Figure,
}

impl Boar {
    pub fn new(art: &Art, rng: &mut Rng) -> Self {
        Self {
            body: Rect::at(outside_an_edge(rng), SIZE),
            figure: art.boar.clone(),
        }
    }

    pub fn update(&mut self, target: Vec2, dt: f32) {
        // Never a longer step than the way that is left, or it would overshoot.
        let step = (target - self.body.center()).clamp_length_max(SPEED * dt);
        self.body.position += step;
        self.figure.update(step.x, dt);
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
