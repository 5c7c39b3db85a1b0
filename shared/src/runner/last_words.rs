//! A shipped game on Windows has no console, so it tells of its end in a box.

use std::panic;

use rfd::{MessageDialog, MessageLevel};

pub fn show(message: &str) {
    let dialog = MessageDialog::new().set_level(MessageLevel::Error);
    dialog
        .set_title("The game has stopped")
        .set_description(message)
        .show();
}

/// Runs `game`. A panic is shown after the unwinding, when the window has closed.
pub fn showing_panics<T>(game: impl FnOnce() -> T) -> T {
    panic::catch_unwind(panic::AssertUnwindSafe(game)).unwrap_or_else(|panic| {
        let text = panic.downcast_ref::<String>().map(String::as_str);
        let text = text.or(panic.downcast_ref::<&str>().copied());
        show(text.unwrap_or("It panicked."));
        panic::resume_unwind(panic)
    })
}
