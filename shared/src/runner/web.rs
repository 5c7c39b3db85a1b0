//! A lesson as part of a web page. This file takes the place of `desktop.rs`.
//!
//! The game adds a `<canvas>` to the page, which must set its size and give it
//! the focus. When the game ends, the page's window gets a `game-ended` event,
//! whose `detail` is the error or the panic, or empty. With `?trace` in the
//! page's address, the trace goes to the console.

use std::process::ExitCode;
use std::{io, panic};

use web_sys::{CustomEvent, CustomEventInit, console};
use winit::event_loop::ActiveEventLoop;
use winit::platform::web::{EventLoopExtWebSys, WindowAttributesExtWebSys};
use winit::window::{Window, WindowAttributes};

use super::config::Config;
use super::display;
use super::presenter::PresenterChoice;
use super::run::{DEFAULT_HZ, Run, random_seed};
use super::saves::{Keeper, Store, save_name};
use super::session::{NewGame, Session, Start};
use super::window::{App, Host};
use crate::basics::error::Result;

/// Hands the game to the browser's own loop, and returns at once.
pub fn launch(config: Config, type_name: &'static str, new_game: NewGame) -> ExitCode {
    panic::set_hook(Box::new(|panic| announce_end(&panic.to_string())));
    if let Err(error) = start(config, type_name, new_game) {
        announce_end(&error.to_string());
    }
    ExitCode::SUCCESS
}

fn window_attributes(_: &ActiveEventLoop, _: &Run) -> WindowAttributes {
    // Left to itself, winit takes the focus before it is listening for it.
    Window::default_attributes()
        .with_append(true)
        .with_active(false)
}

fn window_closed(_: &mut Run, outcome: Result<()>) {
    match outcome {
        Ok(()) => announce_end(""),
        Err(error) => announce_end(&error.to_string()),
    }
}

fn print_line(line: Vec<u8>) -> io::Result<()> {
    console::log_1(&String::from_utf8_lossy(&line).as_ref().into());
    Ok(())
}

fn start(config: Config, type_name: &'static str, new_game: NewGame) -> Result<()> {
    let keeper = Keeper::open(Store::of_game(save_name(config, type_name)));
    let start = Start {
        seed: random_seed()?,
        hz: DEFAULT_HZ,
        mouse: config.center(),
        save: keeper.values(),
    };
    let session = Session::start(new_game, start)?;
    // The game outlives `main`, and is freed with the page.
    let run = Box::leak(Box::new(Run::new(config, session)));
    run.keeper = Some(keeper);
    let query = web_sys::window().and_then(|page| page.location().search().ok());
    if query.is_some_and(|query| query == "?trace") {
        run.print_trace = Some(print_line);
    }
    let host = Host {
        window_attributes: Box::new(window_attributes),
        on_tick: Box::new(|_, _| Ok(())),
        // A reader who clicks on the text around the game has gone back to reading.
        pauses_when_left: true,
        on_close: Box::new(window_closed),
    };
    display::event_loop()?.spawn_app(App::new(run, host, PresenterChoice::Auto, false));
    Ok(())
}

fn announce_end(problem: &str) {
    let details = CustomEventInit::new();
    details.set_detail(&problem.into());
    if let Some(page) = web_sys::window()
        && let Ok(event) = CustomEvent::new_with_event_init_dict("game-ended", &details)
    {
        // If the page cannot be told, there is nobody left to tell.
        _ = page.dispatch_event(&event);
    }
}
