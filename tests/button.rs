//! A button is a machine with three states.

use shared::ButtonState::{Hovered, Idle, Pushed};
use shared::{Button, ButtonSkin, ButtonState, Control, Event, Input, Mouse, vec2};

const ONTO: Event = Event::MouseMoved(vec2(150.0, 130.0));
const AWAY: Event = Event::MouseMoved(vec2(20.0, 20.0));
const PRESS: Event = Event::Pressed(Control::Mouse(Mouse::Left));
const RELEASE: Event = Event::Released(Control::Mouse(Mouse::Left));

/// Runs one update for each list of events; gives the last state and the clicks.
fn after(updates: &[&[Event]]) -> (ButtonState, u32) {
    let skin = ButtonSkin::load(&assets::survivor::ART, "start").unwrap();
    let mut button = Button::new(vec2(100.0, 100.0), skin);
    let (mut input, mut clicks) = (Input::default(), 0);
    for &events in updates {
        events.iter().for_each(|&event| input.apply(event));
        clicks += u32::from(button.update(&input));
        input.end_update();
    }
    (button.state(), clicks)
}

#[test]
fn it_lights_up_under_the_mouse() {
    assert_eq!(after(&[&[ONTO]]), (Hovered, 0));
    assert_eq!(after(&[&[ONTO], &[AWAY]]), (Idle, 0));
}

#[test]
fn the_click_comes_with_the_release() {
    assert_eq!(after(&[&[ONTO], &[PRESS]]), (Pushed, 0));
    assert_eq!(after(&[&[ONTO], &[PRESS], &[RELEASE], &[]]), (Hovered, 1));
}

#[test]
fn releasing_outside_cancels() {
    assert_eq!(after(&[&[ONTO], &[PRESS], &[AWAY], &[RELEASE]]), (Idle, 0));
}

#[test]
fn a_press_that_began_elsewhere_is_not_a_click() {
    assert_eq!(
        after(&[&[AWAY], &[PRESS], &[ONTO], &[RELEASE]]),
        (Hovered, 0)
    );
}

#[test]
fn a_whole_click_within_one_update_counts() {
    assert_eq!(after(&[&[ONTO, PRESS, RELEASE, AWAY]]), (Idle, 1));
}

#[test]
fn losing_the_focus_lets_the_button_up() {
    assert_eq!(
        after(&[&[ONTO, PRESS], &[Event::Focus(false)]]),
        (Hovered, 0)
    );
}
