//! winit's event loop.

use winit::error::EventLoopError;
use winit::event_loop::EventLoop;
use winit::window::Window;

/// Connects to the display.
pub fn new_event_loop() -> Result<EventLoop<()>, EventLoopError> {
    EventLoop::new()
}

/// Gives `app` its events until it exits.
#[cfg(not(target_arch = "wasm32"))]
pub fn run_app(
    event_loop: EventLoop<()>,
    mut app: &mut dyn winit::application::ApplicationHandler,
) -> Result<(), EventLoopError> {
    event_loop.run_app(&mut app)
}

/// Shows a hidden window that was made `with_active(false)`.
pub fn show_without_focus(window: &Window) {
    #[cfg(target_os = "linux")]
    leave_the_focus_on_x11(window);
    window.set_visible(true);
}

/// `with_active` does nothing on X11. There, a "user time" of 0 asks the window
/// manager to leave the focus where it is.
#[cfg(target_os = "linux")]
fn leave_the_focus_on_x11(window: &Window) -> Option<()> {
    use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
    use x11rb::protocol::xproto::{AtomEnum, ConnectionExt as _, PropMode};
    use x11rb::wrapper::ConnectionExt as _;

    let RawWindowHandle::Xlib(handle) = window.window_handle().ok()?.as_raw() else {
        return None;
    };
    let (display, _) = x11rb::connect(None).ok()?;
    let user_time = display.intern_atom(false, b"_NET_WM_USER_TIME").ok()?;
    let (id, user_time) = (handle.window as u32, user_time.reply().ok()?.atom);
    let change =
        display.change_property32(PropMode::REPLACE, id, user_time, AtomEnum::CARDINAL, &[0]);
    change.ok()?.check().ok()
}
