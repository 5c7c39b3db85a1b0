//! An animation is a place in an atlas, moved on by a timer.

use shared::{Animation, Atlas, Color, Image};

const COLORS: [Color; 3] = [Color::RED, Color::YELLOW, Color::GREEN];

fn traffic_light() -> Atlas {
    Atlas::new(COLORS.map(|color| Image::new(1, 1, &[color])).to_vec()).unwrap()
}

#[test]
fn a_loop_comes_round_again() {
    let mut light = Animation::looping(&traffic_light(), 0.1);
    for step in 0..7 {
        assert_eq!(light.frame().pixel(0, 0), COLORS[step % 3]);
        assert!(!light.update(0.1), "a loop never ends");
    }
}

#[test]
fn a_long_update_skips_frames() {
    let mut light = Animation::looping(&traffic_light(), 0.1);
    light.update(0.55);
    assert_eq!(light.index(), 2);
}

#[test]
fn a_one_shot_ends_once_after_its_last_frame_has_had_its_time() {
    let mut light = Animation::once(&traffic_light(), 0.1);
    assert!(!light.update(0.2));
    assert_eq!(light.index(), 2); // On the last frame, but not yet done with it.

    assert!(light.update(0.1));
    assert!(!light.update(0.1));
    assert!(light.is_finished());
    assert_eq!(light.index(), 2);
}

#[test]
fn a_restarted_one_shot_plays_and_ends_again() {
    let mut light = Animation::once(&traffic_light(), 0.1);
    light.update(0.35);
    light.restart();
    assert_eq!(light.index(), 0);
    assert!(!light.update(0.29));
    assert!(light.update(0.01));
}

#[test]
fn two_animations_of_one_atlas_keep_their_own_places() {
    let atlas = traffic_light();
    let mut quick = Animation::looping(&atlas, 0.1);
    let mut slow = Animation::looping(&atlas, 0.2);
    quick.update(0.2);
    slow.update(0.2);
    assert_eq!((quick.index(), slow.index()), (2, 1));
}

#[test]
fn turning_round_keeps_the_stride() {
    let atlas = traffic_light();
    let mut light = Animation::looping(&atlas, 0.1);
    light.update(0.1);
    light.set_atlas(&atlas.map(|frame| frame.silhouette(Color::WHITE)));
    assert_eq!(light.index(), 1);
    assert_eq!(light.frame().pixel(0, 0), Color::WHITE);
}
