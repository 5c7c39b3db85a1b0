//! A race is fair only if everyone draws the same picture.

use peers::{assert_agreement, renderers, scene};

#[test]
fn every_peer_draws_what_we_draw() {
    for mut scene in scene::all() {
        // The benchmark checks each scene whole. This much of it is quick.
        scene.sprites.truncate(300);
        assert_agreement(&scene, &mut renderers(&scene));
    }
}

#[test]
#[should_panic(expected = "is off by")]
fn a_missing_sprite_is_noticed() {
    let [whole, short] = [40, 39].map(|count| scene::Scene::new("game", &scene::boars(), count));
    let mut pair = [renderers(&whole).remove(0), renderers(&short).remove(1)];
    assert_agreement(&whole, &mut pair);
}
