//! Events in; what is held, and what just happened, out.

use shared::{Event, Input, Key, Mouse, vec2};

const PRESS_W: Event = Event::Pressed(shared::Control::Key(Key::KeyW));
const RELEASE_W: Event = Event::Released(shared::Control::Key(Key::KeyW));

/// Starts the next update, with these events waiting.
fn next_update(input: &mut Input, events: &[Event]) {
    input.end_update();
    events.iter().for_each(|&event| input.apply(event));
}

#[test]
fn a_key_is_pressed_once_and_then_held() {
    let mut input = Input::default();
    next_update(&mut input, &[PRESS_W]);
    assert!(input.was_pressed(Key::KeyW) && input.is_down(Key::KeyW));

    next_update(&mut input, &[]);
    assert!(!input.was_pressed(Key::KeyW) && input.is_down(Key::KeyW));

    next_update(&mut input, &[RELEASE_W]);
    assert!(input.was_released(Key::KeyW) && !input.is_down(Key::KeyW));
}

#[test]
fn auto_repeat_is_not_more_presses() {
    let mut input = Input::default();
    next_update(&mut input, &[PRESS_W, PRESS_W]);
    assert_eq!(input.presses(Key::KeyW), 1);

    next_update(&mut input, &[PRESS_W]);
    assert_eq!(input.presses(Key::KeyW), 0);
}

#[test]
fn a_tap_between_two_updates_is_not_lost() {
    let mut input = Input::default();
    next_update(&mut input, &[PRESS_W, RELEASE_W]);
    assert!(input.was_pressed(Key::KeyW) && input.was_released(Key::KeyW));
    assert!(!input.is_down(Key::KeyW));
}

#[test]
fn losing_the_focus_leaves_no_key_stuck() {
    let mut input = Input::default();
    next_update(&mut input, &[PRESS_W, Event::Focus(false)]);
    assert!(!input.is_down(Key::KeyW) && !input.has_focus());
}

#[test]
fn a_key_that_went_down_in_another_window_is_never_released_here() {
    let mut input = Input::default();
    next_update(
        &mut input,
        &[Event::Focus(false), Event::Focus(true), RELEASE_W],
    );
    assert!(!input.was_released(Key::KeyW));
}

#[test]
fn each_click_remembers_where_it_was() {
    let places = [vec2(10.0, 10.0), vec2(500.0, 20.0)];
    let mut input = Input::default();
    for place in places {
        input.apply(Event::MouseMoved(place));
        input.apply(Event::Pressed(Mouse::Left.into()));
        input.apply(Event::Released(Mouse::Left.into()));
    }
    assert_eq!(input.clicks().collect::<Vec<_>>(), places);
}

#[test]
fn nothing_is_under_the_mouse_until_it_has_moved() {
    let mut input = Input::default();
    assert_eq!(input.hover(), None);
    next_update(&mut input, &[Event::MouseMoved(vec2(0.0, 0.0))]);
    assert_eq!(input.hover(), Some(vec2(0.0, 0.0)));
}
