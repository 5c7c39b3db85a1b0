//! From a session to the text of its replay.

use glam::Vec2;
use serde_json::Value;

use super::names::control_name;
use crate::primitives::input::{Control, Event, Stick};
use crate::runner::game_time::GameTime;
use crate::runner::session::Session;

pub fn opening(session: &Session) -> String {
    let mut text = format!("seed = {}\nhz = {}\n", session.seed(), session.hz());
    if session.first_mouse() != Vec2::ZERO {
        text += &(describe(Event::MouseMoved(session.first_mouse())) + "\n");
    }
    let save = without_del(session.first_save().as_ref().clone().into());
    // A TOML string in single quotes cannot hold one, so JSON spells it out.
    let save = save.replace('\'', r"\u0027");
    text + &format!("save = '{save}'\nsteps = [\n")
}

/// A last step that changes nothing makes the replay as long as the run was.
pub fn ending(session: &Session) -> String {
    let nothing_new = Event::Focus(session.input().has_focus());
    steps(&[(session.updates() - 1, nothing_new)], session.hz()) + "]\n"
}

pub fn steps(inputs: &[(u64, Event)], hz: u32) -> String {
    let step = |&(update, event): &(u64, Event)| {
        let at = GameTime::of_update(update, hz).whole_millis();
        format!("  {{ at = {at}, {} }},\n", describe(event))
    };
    inputs.iter().map(step).collect()
}

fn describe(event: Event) -> String {
    match event {
        Event::Pressed(control) => change("press", control),
        Event::Released(control) => change("release", control),
        Event::MouseMoved(position) => format!("mouse = [{}, {}]", position.x, position.y),
        Event::Focus(focused) => format!("focus = {focused}"),
        Event::Wheel(notches) => format!("wheel = [{}, {}]", notches.x, notches.y),
        Event::Typed(character) => format!("type = {}", quoted(character)),
        Event::StickMoved(pad, stick, Vec2 { x, y }) => match stick {
            Stick::Left => format!("left_stick = [{x}, {y}]{}", on_pad(pad)),
            Stick::Right => format!("right_stick = [{x}, {y}]{}", on_pad(pad)),
        },
        Event::Fullscreen(fullscreen) => format!("fullscreen = {fullscreen}"),
    }
}

fn change(verb: &str, control: Control) -> String {
    let pad = match control {
        Control::Pad(pad, _) => on_pad(pad),
        Control::Key(_) | Control::Mouse(_) => String::new(),
    };
    format!("{verb} = \"{}\"{pad}", control_name(control))
}

/// JSON and TOML quote text in the same way, but for the character DEL.
fn quoted(character: char) -> String {
    without_del(Value::from(character.to_string()))
}

fn without_del(json: Value) -> String {
    json.to_string().replace('\u{7f}', r"\u007f")
}

fn on_pad(pad: usize) -> String {
    match pad {
        0 => String::new(),
        _ => format!(", pad = {pad}"),
    }
}
