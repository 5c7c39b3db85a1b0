//! Reaching the screen, and saying what to do when that fails.

use winit::dpi::{LogicalSize, PhysicalSize, Size};
use winit::event_loop::{ActiveEventLoop, EventLoop};

use crate::{Canvas, Error, Result};

/// How much of the screen a new window may take, leaving room for its title
/// bar and the task bar.
const MAX_SHARE_OF_SCREEN: f64 = 0.9;

/// winit's `EventLoop::new`, with errors that name the mend.
pub fn event_loop() -> Result<EventLoop<()>> {
    #[cfg(target_os = "linux")]
    check_keyboard_libraries()?;

    EventLoop::new().map_err(|error| {
        let mend = match (variable("WAYLAND_DISPLAY"), variable("DISPLAY")) {
            (Some(name), _) => format!(
                "nothing answers at WAYLAND_DISPLAY={name}; if this desktop uses X11, \
                 run `unset WAYLAND_DISPLAY` and try again"
            ),
            (None, Some(name)) => format!(
                "DISPLAY={name} cannot be used; run this from a terminal on the desktop ({error})"
            ),
            (None, None) => "there is no display; run this from a terminal on the desktop, \
                             or add `-- --headless` to run without a window"
                .to_owned(),
        };
        Error::about("cannot open a window", mend)
    })
}

/// The size of window that shows a canvas at its natural size, or as large as
/// fits when the screen is too small for that.
pub fn window_size(event_loop: &ActiveEventLoop, canvas: &Canvas) -> Size {
    let natural = canvas.size().as_dvec2();
    let monitor = event_loop.primary_monitor();
    if let Some(monitor) = monitor.or_else(|| event_loop.available_monitors().next()) {
        let screen = glam::dvec2(monitor.size().width.into(), monitor.size().height.into());
        let fits = (screen / natural).min_element();
        if fits > 0.0 && fits < monitor.scale_factor() {
            let size = (natural * fits * MAX_SHARE_OF_SCREEN).round();
            return PhysicalSize::new(size.x, size.y).into();
        }
    }
    LogicalSize::new(natural.x, natural.y).into()
}

/// winit loads these as it starts, and panics if they are not there.
#[cfg(target_os = "linux")]
fn check_keyboard_libraries() -> Result<()> {
    let on_x11 = variable("WAYLAND_DISPLAY").is_none() && variable("DISPLAY").is_some();
    if on_x11 && xkbcommon_dl::x11::xkbcommon_x11_option().is_none() {
        return Err(Error::new(
            "cannot open a window: libxkbcommon-x11 is missing; install it with \
             `sudo apt install libxkbcommon-x11-0` or `sudo dnf install libxkbcommon-x11`",
        ));
    }
    Ok(())
}

fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.is_empty())
}
