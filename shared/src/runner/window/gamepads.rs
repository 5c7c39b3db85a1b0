//! From gilrs's gamepads to our events.

use gilrs::{Axis, Button, EventType, Gamepad, GamepadId, Gilrs, GilrsBuilder};
use glam::{Vec2, vec2};

use crate::primitives::input::{Control, Event, Input, MAX_PADS, Pad, Stick};

/// A worn stick rests up to this far from its middle.
const DEAD_ZONE: f32 = 0.15;

pub struct Gamepads {
    /// Empty on a system that cannot list its gamepads, which is like having none.
    gilrs: Option<Gilrs>,
    /// A gamepad takes the first free number when it is first used. One that is
    /// only plugged in, or a keyboard that claims to be one, takes none.
    numbered: [Option<GamepadId>; MAX_PADS],
}

impl Gamepads {
    pub fn new() -> Self {
        Self {
            gilrs: GilrsBuilder::new().with_force_feedback(false).build().ok(),
            numbered: [None; MAX_PADS],
        }
    }

    /// What has happened since the last call, given what is `known` so far.
    pub fn poll(&mut self, known: &Input) -> Vec<Event> {
        let Some(gilrs) = &mut self.gilrs else {
            return Vec::new();
        };
        let mut events = Vec::new();
        while let Some(gilrs::Event { id, event, .. }) = gilrs.next_event() {
            let is_used = match event {
                EventType::ButtonPressed(button, _) => our_button(button).is_some(),
                EventType::AxisChanged(..) => tilt(gilrs.gamepad(id), Stick::Left).length() > 0.5,
                _ => false,
            };
            let find = |wanted| self.numbered.iter().position(|&it| it == wanted);
            let Some(pad) = find(Some(id)).or(find(None).filter(|_| is_used)) else {
                continue;
            };
            self.numbered[pad] = (event != EventType::Disconnected).then_some(id);

            let control = |button| our_button(button).map(|button| button.of(pad));
            match event {
                EventType::ButtonPressed(button, _) => {
                    events.extend(control(button).map(Event::Pressed));
                }
                EventType::ButtonReleased(button, _) => {
                    events.extend(control(button).map(Event::Released));
                }
                EventType::Disconnected => events.extend(releases(pad, known, &events)),
                _ => {}
            }
        }

        for (pad, id) in self.numbered.iter().enumerate() {
            for stick in [Stick::Left, Stick::Right] {
                let now = id.map_or(Vec2::ZERO, |id| tilt(gilrs.gamepad(id), stick));
                if now != known.stick(pad, stick) {
                    events.push(Event::StickMoved(pad, stick, now));
                }
            }
        }
        // Unlike keys, these would come while the player is in another program.
        events.retain(|_| known.has_focus());
        events
    }
}

/// Lets go of every button of one gamepad.
fn releases(pad: usize, known: &Input, since: &[Event]) -> Vec<Event> {
    let is_its = |control: &&Control| matches!(control, Control::Pad(it, _) if *it == pad);
    let now = known.after(since);
    let held = now.held().iter().filter(is_its);
    held.map(|&control| Event::Released(control)).collect()
}

/// In hundredths, which keeps a recording short. Down is positive, as on the canvas.
fn tilt(gamepad: Gamepad, stick: Stick) -> Vec2 {
    let (across, up) = match stick {
        Stick::Left => (Axis::LeftStickX, Axis::LeftStickY),
        Stick::Right => (Axis::RightStickX, Axis::RightStickY),
    };
    let raw = vec2(gamepad.value(across), -gamepad.value(up));
    let strength = ((raw.length() - DEAD_ZONE) / (1.0 - DEAD_ZONE)).clamp(0.0, 1.0);
    // Adding zero turns -0.0 into 0.0.
    (raw.normalize_or_zero() * strength * 100.0).round() / 100.0 + Vec2::ZERO
}

fn our_button(button: Button) -> Option<Pad> {
    Some(match button {
        Button::South => Pad::South,
        Button::East => Pad::East,
        Button::West => Pad::West,
        Button::North => Pad::North,
        Button::DPadUp => Pad::Up,
        Button::DPadDown => Pad::Down,
        Button::DPadLeft => Pad::Left,
        Button::DPadRight => Pad::Right,
        Button::LeftTrigger => Pad::LeftBumper,
        Button::RightTrigger => Pad::RightBumper,
        Button::LeftTrigger2 => Pad::LeftTrigger,
        Button::RightTrigger2 => Pad::RightTrigger,
        Button::LeftThumb => Pad::LeftStick,
        Button::RightThumb => Pad::RightStick,
        Button::Select => Pad::Select,
        Button::Start => Pad::Start,
        _ => return None,
    })
}
