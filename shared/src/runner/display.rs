//! Reaching the screen, and saying what to do when that fails.

use glam::{DVec2, dvec2};
use winit::dpi::{LogicalSize, PhysicalPosition, PhysicalSize, Size};
use winit::error::EventLoopError;
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::window::Window;

use super::config::Scaling;
use crate::basics::error::{Error, Result};
use crate::primitives::graphics::canvas::Canvas;

/// How much of the screen a new window may take.
const MAX_SHARE_OF_SCREEN: f64 = 0.9;
/// Heights at a scale of 100%, which winit cannot tell us: a title bar with the
/// window's edges, and the taskbar of Windows 11.
const TITLE_BAR: f64 = 48.0;
const TASKBAR: f64 = 48.0;

/// winit's `EventLoop::new`, with errors that name the mend.
pub fn event_loop() -> Result<EventLoop<()>> {
    #[cfg(target_os = "linux")]
    check_x11_libraries()?;

    plumbing::window::new_event_loop()
        .map_err(|error| Error::about("cannot open a window", explain(&error)))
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
    opening_size(event_loop, canvas, Scaling::Smooth)
}

/// The same, but pixel art opens at the largest whole multiple that fits.
pub fn opening_size(event_loop: &ActiveEventLoop, canvas: &Canvas, scaling: Scaling) -> Size {
    let natural = canvas.size().as_dvec2();
    let logical = |size: DVec2| LogicalSize::new(size.x, size.y).into();
    let monitor = event_loop.primary_monitor();
    if let Some(monitor) = monitor.or_else(|| event_loop.available_monitors().next()) {
        let scale = monitor.scale_factor();
        let screen = to_vector(monitor.size());
        let bars = dvec2(0.0, TITLE_BAR + TASKBAR) * scale;
        let room = (screen * MAX_SHARE_OF_SCREEN).min(screen - bars);
        let fits = (room / natural).min_element();
        if scaling == Scaling::PixelArt && fits >= 1.0 {
            // The multiple must be whole in the screen's real pixels.
            return logical(natural * fits.floor() / scale);
        }
        if fits > 0.0 && fits < scale {
            let size = (natural * fits).round();
            return PhysicalSize::new(size.x, size.y).into();
        }
    }
    logical(natural * f64::from(scaling.usual_zoom(canvas.size())))
}

/// Windows puts each new window a little lower than the last, whether it fits
/// there or not. Other systems see to this themselves.
pub fn keep_clear_of_taskbar(window: &Window) {
    if cfg!(windows)
        && let Some(monitor) = window.current_monitor()
        && let Ok(position) = window.outer_position()
    {
        let origin = dvec2(monitor.position().x.into(), monitor.position().y.into());
        let room = to_vector(monitor.size()) - dvec2(0.0, TASKBAR) * monitor.scale_factor();
        let corner = dvec2(position.x.into(), position.y.into()) - origin;
        let corner = origin + placed_within(room, corner, to_vector(window.outer_size()));
        window.set_outer_position(PhysicalPosition::new(corner.x, corner.y));
    }
}

/// A window that fits stays at `corner`. One that does not goes to the middle.
fn placed_within(room: DVec2, corner: DVec2, size: DVec2) -> DVec2 {
    if (corner + size).cmple(room).all() {
        corner
    } else {
        ((room - size) / 2.0).max(DVec2::ZERO)
    }
}

fn to_vector(size: PhysicalSize<u32>) -> DVec2 {
    dvec2(size.width.into(), size.height.into())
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_window_that_would_be_under_the_taskbar_is_moved() {
        let room = dvec2(1920.0, 1008.0);
        let placed = |size| placed_within(room, dvec2(190.0, 190.0), size);
        assert_eq!(placed(dvec2(900.0, 800.0)), dvec2(190.0, 190.0));
        assert_eq!(placed(dvec2(1686.0, 992.0)), dvec2(117.0, 8.0));
        assert_eq!(placed(dvec2(1686.0, 1100.0)), dvec2(117.0, 0.0));
    }
}
