//! The scenes, and the renderers that race to draw them.

mod ours;
mod pixman;
pub mod scene;
mod sdl;
mod skia;

use std::time::Instant;

use shared::Color;

use scene::Scene;

/// How far a channel may differ from ours. Each renderer rounds in its own way,
/// and the errors add up where many translucent sprites overlap.
const TOLERANCE: u8 = 12;

/// A renderer that has been given a scene.
pub trait Renderer {
    /// Its name, with its version and mode where it has them.
    fn name(&self) -> String;
    /// Copies the background and draws every sprite.
    fn draw(&mut self);
    /// What it drew.
    fn picture(&mut self) -> Vec<Color>;
}

/// Ours, and then each peer in each of its modes.
pub fn renderers(scene: &Scene) -> Vec<Box<dyn Renderer + '_>> {
    let mut all: Vec<Box<dyn Renderer>> = vec![
        Box::new(ours::Ours::new(scene)),
        Box::new(pixman::Pixman::new(scene)),
        Box::new(skia::Skia::new(scene)),
    ];
    for mode in sdl::Mode::ALL {
        all.push(Box::new(sdl::Sdl::new(scene, mode)));
    }
    all
}

/// Draws with each renderer, and panics unless all agree with the first.
pub fn assert_agreement(scene: &Scene, renderers: &mut [Box<dyn Renderer + '_>]) {
    let mut ours = None;
    for renderer in renderers {
        renderer.draw();
        let picture = renderer.picture();
        let ours = ours.get_or_insert_with(|| picture.clone());
        assert_eq!(picture.len(), ours.len());
        let gap = |(a, b): (&Color, &Color)| {
            (a.r.abs_diff(b.r).max(a.g.abs_diff(b.g))).max(a.b.abs_diff(b.b))
        };
        let worst = picture.iter().zip(&*ours).map(gap).max().unwrap_or(0);
        let (scene, name) = (scene.name, renderer.name());
        assert!(worst <= TOLERANCE, "{scene}: {name} is off by {worst}");
    }
}

/// The quickest of many runs of `work`, in milliseconds: at least two, and as
/// many as fit in `budget_ms`. Whatever else the machine does can only add time.
pub fn quickest(budget_ms: f64, mut work: impl FnMut()) -> f64 {
    let (mut best, mut spent, mut runs) = (f64::INFINITY, 0.0, 0);
    while runs < 2 || spent < budget_ms {
        let start = Instant::now();
        work();
        let took = start.elapsed().as_secs_f64() * 1000.0;
        (best, spent, runs) = (best.min(took), spent + took, runs + 1);
    }
    best
}

/// Whether the command line asks for the measurement called `name`: it has
/// part of that name, or no names at all.
pub fn is_wanted(name: &str) -> bool {
    let words = std::env::args().skip(1);
    let words: Vec<_> = words.filter(|word| !word.starts_with('-')).collect();
    words.is_empty() || words.iter().any(|word| name.contains(word))
}
