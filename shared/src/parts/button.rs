//! A button on the screen: a machine with three states.

use glam::Vec2;

use crate::basics::error::Result;
use crate::basics::rect::Rect;
use crate::primitives::folder::Folder;
use crate::primitives::graphics::canvas::Canvas;
use crate::primitives::graphics::image::Image;
use crate::primitives::input::{Event, Input, Mouse};

/// What a button is doing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ButtonState {
    /// The mouse is elsewhere.
    Idle,
    /// The mouse is over it.
    Hovered,
    /// It was pressed, and has not been let go.
    Pushed,
}

/// A picture for each state.
#[derive(Debug, Clone)]
pub struct ButtonSkin {
    idle: Image,
    hovered: Image,
    pushed: Image,
}

impl ButtonSkin {
    /// Loads `NAME_idle.png`, `NAME_hovered.png` and `NAME_pushed.png`.
    pub fn load(folder: &Folder, name: &str) -> Result<Self> {
        let load = |state| Image::load(folder, &format!("{name}_{state}.png"));
        Ok(Self {
            idle: load("idle")?,
            hovered: load("hovered")?,
            pushed: load("pushed")?,
        })
    }
}

/// Something to click. A click is a press and a release, both on the button.
#[derive(Debug, Clone)]
pub struct Button {
    area: Rect,
    skin: ButtonSkin,
    state: ButtonState,
}

impl Button {
    /// A button the size of its pictures, with its top-left corner at `position`.
    ///
    /// ```no_run
    /// use shared::{Button, ButtonSkin, Context, Folder, vec2};
    ///
    /// let skin = ButtonSkin::load(&Folder::Disk("art".into()), "quit")?;
    /// let mut quit = Button::new(vec2(544.0, 550.0), skin);
    ///
    /// // In each update:
    /// # let mut ctx = Context::new(0, 60);
    /// if quit.update(&ctx.input) {
    ///     ctx.quit();
    /// }
    /// # Ok::<(), shared::Error>(())
    /// ```
    pub fn new(position: Vec2, skin: ButtonSkin) -> Self {
        Self {
            area: Rect::at(position, skin.idle.size()),
            skin,
            state: ButtonState::Idle,
        }
    }

    /// Follows the mouse, and returns `true` if the button was clicked.
    pub fn update(&mut self, input: &Input) -> bool {
        let mut clicked = false;
        for &(event, mouse) in input.events() {
            let inside = self.area.contains(mouse);
            if event == Event::Pressed(Mouse::Left.into()) && inside {
                self.state = ButtonState::Pushed;
            } else if event == Event::Released(Mouse::Left.into()) {
                clicked |= self.state == ButtonState::Pushed && inside;
                self.state = ButtonState::Idle;
            }
        }
        // Losing the focus lets go of the mouse without any release.
        let held = self.state == ButtonState::Pushed && input.is_down(Mouse::Left);
        let hovered = input.hover().is_some_and(|mouse| self.area.contains(mouse));
        self.state = match (held, hovered) {
            (true, _) => ButtonState::Pushed,
            (false, true) => ButtonState::Hovered,
            (false, false) => ButtonState::Idle,
        };
        clicked
    }

    /// What it is doing now.
    pub fn state(&self) -> ButtonState {
        self.state
    }

    /// Draws the picture for its state.
    pub fn draw(&self, canvas: &mut Canvas) {
        let image = match self.state {
            ButtonState::Idle => &self.skin.idle,
            ButtonState::Hovered => &self.skin.hovered,
            ButtonState::Pushed => &self.skin.pushed,
        };
        canvas.draw_image(image, self.area.position);
    }
}
