//! Reaching the screen, and saying what to do when that fails.

use winit::dpi::{LogicalSize, PhysicalSize, Size};
use winit::error::EventLoopError;
use winit::event_loop::{ActiveEventLoop, EventLoop};

use crate::{Canvas, Error, Result};

/// How much of the screen a new window may take, leaving room for its title
/// bar and the task bar.
const MAX_SHARE_OF_SCREEN: f64 = 0.9;

/// winit's `EventLoop::new`, with errors that name the mend.
pub fn event_loop() -> Result<EventLoop<()>> {
    #[cfg(target_os = "linux")]
    check_x11_libraries()?;

    EventLoop::new().map_err(|error| Error::about("cannot open a window", explain(&error)))
}

fn explain(error: &EventLoopError) -> String {
    match (variable("WAYLAND_DISPLAY"), variable("DISPLAY")) {
        _ if !cfg!(target_os = "linux") => error.to_string(),
        (Some(name), _) => format!(
            "nothing answers at WAYLAND_DISPLAY={name}; if this desktop uses X11, \
             run `unset WAYLAND_DISPLAY` and try again"
        ),
        (_, Some(name)) => {
            format!("nothing answers at DISPLAY={name}; run this from a terminal on the desktop")
        }
        _ => "there is no display; run this from a terminal on the desktop \
              (from lesson 4 on, `-- --headless` runs without one)"
            .to_owned(),
    }
}

/// The size of window that shows a canvas at its natural size, or as large as
/// fits when the screen is too small for that.
pub fn window_size(event_loop: &ActiveEventLoop, canvas: &Canvas) -> Size {
    let natural = canvas.size().as_dvec2();
    let monitor = event_loop.primary_monitor();
    if let Some(monitor) = monitor.or_else(|| event_loop.available_monitors().next()) {
        let screen = glam::dvec2(monitor.size().width.into(), monitor.size().height.into());
        let fits = (screen / natural).min_element() * MAX_SHARE_OF_SCREEN;
        if fits > 0.0 && fits < monitor.scale_factor() {
            let size = (natural * fits).round();
            return PhysicalSize::new(size.x, size.y).into();
        }
    }
    LogicalSize::new(natural.x, natural.y).into()
}

/// winit loads these as it starts. Without one it panics, or fails without
/// saying why.
#[cfg(target_os = "linux")]
fn check_x11_libraries() -> Result<()> {
    use x11_dl::{xcursor::Xcursor, xinput2::XInput2, xlib_xcb::Xlib_xcb};

    if variable("WAYLAND_DISPLAY").is_some() || variable("DISPLAY").is_none() {
        return Ok(());
    }
    let (library, package) = if xkbcommon_dl::x11::xkbcommon_x11_option().is_none() {
        ("libxkbcommon-x11", "libxkbcommon-x11-0")
    } else if Xlib_xcb::open().is_err() {
        ("libX11-xcb", "libx11-xcb1")
    } else if Xcursor::open().is_err() {
        ("libXcursor", "libxcursor1")
    } else if XInput2::open().is_err() {
        ("libXi", "libxi6")
    } else {
        return Ok(());
    };
    Err(Error::new(format!(
        "cannot open a window: {library} is missing; install it with \
         `sudo apt install {package}` or `sudo dnf install {library}`"
    )))
}

fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.is_empty())
}
