//! Trouble that does not stop the game.

pub struct Warning {
    /// For the window, since a player may have no terminal.
    pub notice: &'static str,
    /// For the terminal, or a browser's console.
    pub details: String,
}

impl Warning {
    /// Prints the details, and gives the notice.
    pub fn print(self) -> &'static str {
        #[cfg(not(target_arch = "wasm32"))]
        eprintln!("warning: {}", self.details);
        #[cfg(target_arch = "wasm32")]
        web_sys::console::warn_1(&self.details.into());
        self.notice
    }
}
