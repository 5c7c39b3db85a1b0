//! Taps, the looping backdrop, and each player's choice of fighter.

use shared::{Canvas, Color, Event, Image, Input, Key, key_name, vec2};

use crate::backdrop::Backdrop;
use crate::controls::KEYS;
use crate::kind::Kind;
use crate::player::Player;
use crate::selector_art::SelectorArt;
use crate::slot::Slot;
use crate::taps::Taps;

#[test]
fn a_key_that_went_down_in_another_scene_is_not_a_tap() {
    let mut input = Input::default();
    input.apply(Event::Pressed(Key::Enter.into()));
    input.end_update();

    let mut taps = Taps::default();
    input.apply(Event::Released(Key::Enter.into()));
    assert!(input.was_released(Key::Enter), "the plain test is fooled");
    assert!(taps.update(&input).is_empty());
}

#[test]
fn losing_the_focus_lets_go_of_a_key_without_tapping_it() {
    let (mut input, mut taps) = (Input::default(), Taps::default());
    input.apply(Event::Pressed(Key::KeyD.into()));
    input.apply(Event::Focus(false));
    assert!(taps.update(&input).is_empty());
    assert!(!taps.is_down(Key::KeyD));
}

#[test]
fn the_backdrop_shows_every_column_once_and_stays_in_its_frame() {
    // Each column has a colour of its own.
    let color_of = |column: u32| Color::hex(0xff0000 + column);
    let image = Image::from_fn(640, 1, |x, _| color_of(x));

    for shift in [
        0.0, 0.4, 200.5, 639.7, 640.0, -0.000_001, -200.0, 5000.0_f32,
    ] {
        let mut backdrop = Backdrop::new(vec2(10.0, 0.0), shift);
        backdrop.update(1.0);
        let mut canvas = Canvas::new(660, 1);
        backdrop.draw(&mut canvas, &image);

        let mut expected: Vec<Color> = (0..640).map(color_of).collect();
        expected.rotate_right(shift.rem_euclid(640.0).round() as usize);
        let row = canvas.pixels();
        assert_eq!(row[10..650], expected, "shifted by {shift}");
        assert_eq!([row[9], row[650]], [Color::BLACK; 2]);
    }
}

#[test]
fn a_slot_obeys_and_names_the_keys_in_the_table() {
    let art = SelectorArt::load().unwrap();
    for player in Player::BOTH {
        let keys = &KEYS[player];
        let mut slot = Slot::new(player, &art);
        let first = slot.kind();
        assert_eq!(first, [Kind::Peashooter, Kind::Sunflower][player]);

        assert!(!slot.tap(KEYS[player.opponent()].right));
        assert!(slot.tap(keys.right));
        assert_ne!(slot.kind(), first);
        assert!(slot.tap(keys.left));
        assert_eq!(slot.kind(), first);

        let names = format!("{}  {} ", key_name(keys.left), key_name(keys.right));
        assert!(slot.hint().starts_with(&names), "{}", slot.hint());
    }
}
