//! Races the canvas against the other renderers, scene by scene.

use peers::{assert_agreement, is_wanted, quickest, renderers, scene};

/// The renderers take turns, so that a busy moment cannot fall on only one.
const ROUNDS: usize = 20;
const TURN_MS: f64 = 15.0;
/// A peer this many times slower than another drops out after two rounds.
const HOPELESS: f64 = 5.0;

fn main() {
    let mut verdicts = Vec::new();
    for scene in scene::all().iter().filter(|scene| is_wanted(scene.name)) {
        let mut renderers = renderers(scene);
        assert_agreement(scene, &mut renderers);

        let mut times = vec![f64::INFINITY; renderers.len()];
        for round in 0..ROUNDS {
            let limit = HOPELESS * times[fastest_peer(&times)];
            for (renderer, time) in renderers.iter_mut().zip(&mut times) {
                if round < 2 || *time < limit {
                    *time = time.min(quickest(TURN_MS, || renderer.draw()));
                }
            }
        }
        for (renderer, time) in renderers.iter().zip(&times) {
            println!("{:8}{:28}{time:9.3} ms", scene.name, renderer.name());
        }

        let peer = fastest_peer(&times);
        verdicts.push(format!(
            "scene={} ours_ms={:.3} peer={} peer_ms={:.3} ratio={:.2}",
            scene.name,
            times[0],
            renderers[peer].name(),
            times[peer],
            times[peer] / times[0],
        ));
    }
    println!("\n{}", verdicts.join("\n"));
}

/// Ours is number 0.
fn fastest_peer(times: &[f64]) -> usize {
    (1..times.len())
        .min_by(|&a, &b| times[a].total_cmp(&times[b]))
        .expect("there are peers")
}
