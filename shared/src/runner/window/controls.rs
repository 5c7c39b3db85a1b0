//! Changing the window itself: fullscreen, the pointer and the input method.

use winit::window::{Fullscreen, Window};

use super::player::Player;
use crate::primitives::input::Event;

/// What the window was last told, so that it is told only of changes.
#[derive(Default)]
pub struct Controls {
    pointer_hidden: bool,
    input_method_on: bool,
}

impl Controls {
    /// Does what the game and the player have asked. If the window has entered
    /// or left fullscreen, by any means, it gives that event.
    pub fn apply(&mut self, player: &mut Player, window: &Window) -> Option<Event> {
        if let Some(fullscreen) = player.fullscreen_request.take() {
            window.set_fullscreen(fullscreen.then_some(Fullscreen::Borderless(None)));
        }

        let run = &player.run;
        let ctx = run.session.ctx();
        let can_draw_its_own = !run.paused && ctx.input.hover().is_some();
        let pointer_hidden = !ctx.window.is_pointer_visible() && can_draw_its_own;
        if pointer_hidden != self.pointer_hidden {
            self.pointer_hidden = pointer_hidden;
            window.set_cursor_visible(!pointer_hidden);
        }
        // While it is on, it takes the letter keys for itself.
        let input_method_on = ctx.input.had_text_box();
        if input_method_on != self.input_method_on {
            self.input_method_on = input_method_on;
            window.set_ime_allowed(input_method_on);
        }

        let fullscreen = window.fullscreen().is_some();
        (fullscreen != player.hands().is_fullscreen()).then_some(Event::Fullscreen(fullscreen))
    }
}
