//! A lesson as a program on a computer, with flags, files and an exit status.
//! `web.rs` takes this file's place in a browser.

use std::cell::RefCell;
use std::io::{self, Write};
use std::process::{self, ExitCode};

use clap::Parser;
use glam::Vec2;
use winit::window::Window;

use super::config::Config;
use super::flags::Flags;
use super::game_time::GameTime;
use super::replay::{Playback, Recorder, Replay};
use super::resume::Resume;
use super::run::{DEFAULT_HZ, Run, random_seed};
use super::saves::{Keeper, Store, save_name};
use super::session::{NewGame, Session, Start};
use super::verdict::{self, Verdict};
use super::window::{App, Host, screen};
use super::{display, files, output};
use crate::basics::error::{Error, Result};

const EXIT_PASSED: u8 = 0;
const EXIT_FAILED: u8 = 1;
/// As for [`Error::exit`]: something that the program was given is at fault.
const EXIT_UNUSABLE: u8 = 2;

#[inline(never)]
pub fn launch(config: Config, type_name: &'static str, new_game: NewGame) -> ExitCode {
    let flags = &with_resume_spelled_out(Flags::parse());
    #[cfg(all(windows, feature = "shipped"))]
    if !flags.headless {
        return super::last_words::showing_panics(|| play(flags, config, type_name, new_game));
    }
    play(flags, config, type_name, new_game)
}

fn play(flags: &Flags, config: Config, type_name: &'static str, new_game: NewGame) -> ExitCode {
    let resume = flags.resume.as_deref().map(Resume::open).transpose();
    let resume = resume.unwrap_or_else(|error| error.exit());
    check_outputs(flags).unwrap_or_else(|error| error.exit());
    if let Some(path) = &flags.verdict {
        verdict::save_on_panic(path.clone());
    }

    let keeper = store_for(flags, save_name(config, type_name)).map(Keeper::open);
    let mut run =
        prepare(flags, config, keeper, new_game).unwrap_or_else(|error| fail(flags, error));
    let played = if flags.headless {
        play_headless(&mut run, flags)
    } else {
        play_in_window(&mut run, flags, resume)
    };
    conclude(&mut run, flags, played).into()
}

/// `--resume` records, and on a return it first replays that recording.
fn with_resume_spelled_out(mut flags: Flags) -> Flags {
    if let Some(recording) = flags.resume.as_deref().map(Resume::recording_in) {
        if recording.exists() {
            (flags.seed, flags.hz, flags.pause_at) = (None, None, None);
            flags.replay = Some(recording.clone());
        }
        flags.record = Some(recording);
    }
    flags
}

fn store_for(flags: &Flags, save_name: &str) -> Option<Store> {
    let real = Store::of_game(save_name);
    match (&flags.save, &flags.resume) {
        (Some(file), _) => Some(Store(file.clone())),
        (None, Some(folder)) => Some(Resume::copy_of_save(folder, &real)),
        (None, None) if flags.headless || flags.replay.is_some() => None,
        (None, None) => Some(real),
    }
}

fn check_outputs(flags: &Flags) -> Result<()> {
    for (path, extension) in [
        (&flags.screenshot, "png"),
        (&flags.gif, "gif"),
        (&flags.verdict, "json"),
        (&flags.save, "json"),
    ] {
        if let Some(path) = path {
            files::check_extension(path, extension)?;
            files::check_writable(path)?;
        }
    }
    Ok(())
}

fn prepare(
    flags: &Flags,
    config: Config,
    mut keeper: Option<Keeper>,
    new_game: NewGame,
) -> Result<Run> {
    let replay = flags.replay.as_deref().map(Replay::load).transpose()?;
    let replay = replay.unwrap_or_default();
    let record = |path| Recorder::new(path, flags.replay.as_deref());
    let recorder = flags.record.as_deref().map(record).transpose()?;
    let changes_game = flags.seed.is_some_and(|seed| replay.seed != Some(seed))
        || flags.hz.is_some_and(|hz| replay.hz != Some(hz));
    if changes_game && recorder.as_ref().is_some_and(Recorder::is_also_replay) {
        return Err(Error::about(
            &replay.name,
            "another seed or rate would make it another game; give --record another name",
        ));
    }

    let hz = flags.hz.or(replay.hz).unwrap_or(DEFAULT_HZ);
    let seed = match flags.seed.or(replay.seed) {
        Some(seed) => seed,
        None if flags.headless => 0,
        None => random_seed()?,
    };
    let mouse = match replay.mouse {
        Some(position) => position,
        None if flags.headless || flags.replay.is_some() => Vec2::ZERO,
        None => config.center(),
    };
    let last_update = match (flags.duration, replay.end()) {
        (Some(time), _) => time.update(hz).max(1),
        (None, _) if !flags.headless => u64::MAX,
        (None, Some(end)) => end.update(hz) + 1,
        (None, None) => hz.into(),
    };
    let save = replay.save.clone().or(keeper.as_ref().map(Keeper::values));
    let start = Start {
        seed,
        hz,
        mouse,
        save: save.unwrap_or_default(),
    };
    // A replay's own data is not for keeping, but a resumed game's is.
    if let (Some(keeper), None) = (&mut keeper, &flags.resume) {
        keeper.start_from(&start.save);
    }
    Ok(Run {
        playback: Playback::new(replay),
        recorder,
        keeper,
        print_trace: flags.trace.then_some(print_line),
        last_update,
        ..Run::new(config, Session::start(new_game, start)?)
    })
}

fn print_line(mut line: Vec<u8>) -> io::Result<()> {
    line.push(b'\n');
    io::stdout().write_all(&line)
}

fn play_headless(run: &mut Run, flags: &Flags) -> Result<()> {
    while !run.is_over() {
        run.step(&[])?;
        if flags.timings {
            run.draw();
        }
    }
    Ok(())
}

fn play_in_window(run: &mut Run, flags: &Flags, resume: Option<Resume>) -> Result<()> {
    if let Some(resume) = &resume {
        resume.catch_up(run)?;
    }
    if let Some(time) = flags.pause_at {
        skip_to(run, time)?;
        (run.paused, run.inspecting) = (true, true);
    }
    let resume = resume.map(RefCell::new);
    let host = Host {
        window_attributes: Box::new(|event_loop, run| {
            let size = screen::first_size(event_loop, run);
            let usual = Window::default_attributes().with_inner_size(size);
            match &resume {
                Some(resume) => resume.borrow().placed(usual),
                None => usual,
            }
        }),
        on_tick: Box::new(|run, window| match &resume {
            Some(resume) => resume.borrow_mut().keep_up(run, window),
            None => Ok(()),
        }),
        // Whether to stop without the focus is each game's own choice.
        pauses_when_left: false,
        on_close: Box::new(|run, played| {
            // After Cmd+Q, macOS ends the program here, and `run_app` never returns.
            if cfg!(target_os = "macos") {
                process::exit(conclude(run, flags, played).into());
            }
        }),
    };
    let mut app = App::new(run, host, flags.presenter, flags.mute);
    let ended = plumbing::window::run_app(display::event_loop()?, &mut app);
    app.into_outcome()?;
    ended.map_err(|error| Error::about("the window failed", error))
}

fn skip_to(run: &mut Run, time: GameTime) -> Result<()> {
    while run.session.updates() < time.update(run.session.hz()) && !run.is_over() {
        run.step(&[])?;
    }
    Ok(())
}

/// Closes the save and the recording, and gives the exit status.
fn conclude(run: &mut Run, flags: &Flags, played: Result<()>) -> u8 {
    drop(run.keeper.take());
    let finish_recording = |recorder: Recorder| recorder.finish(&run.session, &run.playback);
    let recorded = run.recorder.take().map_or(Ok(()), finish_recording);
    let status = played.and(recorded).and_then(|()| report(run, flags));
    status.unwrap_or_else(|error| fail(flags, error))
}

/// Saves and prints what was asked for.
fn report(run: &mut Run, flags: &Flags) -> Result<u8> {
    if flags.timings {
        eprintln!("{}", run.timings);
    }
    if let Some(path) = &flags.screenshot {
        output::save_screenshot(run, path)?;
    }
    if let Some(path) = &flags.gif {
        output::save_gif(run, path)?;
    }

    run.playback.finish(&run.session, &run.config);
    if let Some(path) = &flags.verdict {
        Verdict::of(run).save(path)?;
    }
    Ok(match run.playback.first_failure() {
        None => EXIT_PASSED,
        Some(failure) if failure.is_misspelling(&run.session)? => EXIT_UNUSABLE,
        Some(_) => EXIT_FAILED,
    })
}

fn fail(flags: &Flags, error: Error) -> ! {
    if let Some(path) = &flags.verdict {
        let message = error.to_string();
        // The first error is the one to tell of.
        _ = Verdict::Error { message }.save(path);
    }
    #[cfg(all(windows, feature = "shipped"))]
    if !flags.headless {
        super::last_words::show(&error.to_string());
    }
    error.exit()
}
