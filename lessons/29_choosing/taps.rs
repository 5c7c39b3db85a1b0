//! Keys that go down and come up again within one scene.

use shared::{Control, Event, Input, Key};

#[derive(Default)]
pub struct Taps {
    /// Only those that this scene saw go down.
    down: Vec<Key>,
}

impl Taps {
    /// The keys whose taps have just ended, in order.
    pub fn update(&mut self, input: &Input) -> Vec<Key> {
        let mut tapped = Vec::new();
        for &(event, _) in input.events() {
            match event {
                Event::Pressed(Control::Key(key)) => self.down.push(key),
                Event::Released(Control::Key(key)) if self.is_down(key) => {
                    self.down.retain(|&held| held != key);
                    tapped.push(key);
                }
                Event::Focus(false) => self.down.clear(),
                _ => {}
            }
        }
        tapped
    }

    pub fn is_down(&self, key: Key) -> bool {
        self.down.contains(&key)
    }
}
