//! Two buttons. The menu says which was chosen, and leaves the rest to its caller.

use assets::survivor::ART;
use shared::{Button, ButtonSkin, Canvas, Input, Key, Result, vec2};

use crate::SCREEN;

const BUTTON_WIDTH: f32 = 192.0;
const LEFT: f32 = (SCREEN.x - BUTTON_WIDTH) / 2.0;
const START_Y: f32 = 430.0;
const QUIT_Y: f32 = 550.0;

pub enum Choice {
    Start,
    Quit,
}

pub struct Menu {
    start: Button,
    quit: Button,
}

impl Menu {
    pub fn load() -> Result<Self> {
        Ok(Self {
            start: Button::new(vec2(LEFT, START_Y), ButtonSkin::load(&ART, "start")?),
            quit: Button::new(vec2(LEFT, QUIT_Y), ButtonSkin::load(&ART, "quit")?),
        })
    }

    pub fn update(&mut self, input: &Input) -> Option<Choice> {
        // Both buttons must see the input, whichever is clicked.
        let start = self.start.update(input);
        let quit = self.quit.update(input);
        if start || input.was_pressed(Key::Enter) {
            Some(Choice::Start)
        } else if quit {
            Some(Choice::Quit)
        } else {
            None
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        self.start.draw(canvas);
        self.quit.draw(canvas);
    }
}
