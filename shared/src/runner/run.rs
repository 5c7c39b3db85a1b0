//! A session with its canvas, its replay and its trace around it.

use std::io::{self, ErrorKind};

use rand::TryRng;
use rand::rngs::SysRng;

use super::config::Config;
use super::replay::{Playback, Recorder, Replay};
use super::saves::Keeper;
use super::session::Session;
use super::timings::Timings;
use super::warning::Warning;
use super::{SHIPPED, trace};
use crate::basics::error::{Error, Result};
use crate::primitives::graphics::canvas::Canvas;
use crate::primitives::input::{Event, Key};
use crate::primitives::sound::audio::Cue;
use crate::primitives::time::stopwatch::timed;

pub const DEFAULT_HZ: u32 = 60;
/// A page never replays or records, and saying so keeps that code out of its download.
const HAS_FILES: bool = !cfg!(target_arch = "wasm32");

/// A different seed each time, and short enough to type.
pub fn random_seed() -> Result<u64> {
    Ok(SysRng.try_next_u32().map_err(Error::new)?.into())
}

pub struct Run {
    pub config: Config,
    pub session: Session,
    pub canvas: Canvas,
    pub timings: Timings,
    pub playback: Playback,
    pub recorder: Option<Recorder>,
    /// Empty when saves go nowhere.
    pub keeper: Option<Keeper>,
    /// Something to tell the player, until the window takes it.
    pub notice: Option<&'static str>,
    /// Whether the game has been told off for making up input.
    pub has_warned: bool,
    /// Whether the inspector is open.
    pub inspecting: bool,
    /// Whether the window holds the game still.
    pub paused: bool,
    /// What prints each line of the trace, if one is wanted.
    pub print_trace: Option<fn(Vec<u8>) -> io::Result<()>>,
    /// The run is over when this many updates have been done.
    pub last_update: u64,
}

impl Run {
    /// A run with no replay, no trace and no end.
    pub fn new(config: Config, session: Session) -> Self {
        Self {
            config,
            session,
            canvas: Canvas::new(config.width, config.height),
            timings: Timings::default(),
            playback: Playback::new(Replay::default()),
            recorder: None,
            keeper: None,
            notice: None,
            has_warned: false,
            inspecting: false,
            paused: false,
            print_trace: None,
            last_update: u64::MAX,
        }
    }

    /// One update: the replay's steps, then the player's, then the trace.
    pub fn step(&mut self, from_player: &[Event]) -> Result<Vec<Cue>> {
        let mut events = Vec::new();
        if HAS_FILES {
            events = self.playback.take_due(&self.session, &self.config);
        }
        // A replay may open the inspector, to put hitboxes in a screenshot.
        if !SHIPPED && events.contains(&Event::Pressed(Key::F1.into())) {
            self.inspecting = !self.inspecting;
        }
        events.extend(from_player);

        self.session.receive(&events);
        if HAS_FILES && let Some(recorder) = &mut self.recorder {
            recorder.keep_up(&self.session, &self.playback)?;
        }
        let (cues, took) = timed(|| self.session.update());
        self.timings.add_update(took);

        self.keep_save();
        self.warn_of_made_up_input();
        self.trace(&cues)?;
        Ok(cues)
    }

    /// Stores the game's changes to its save. A rewind takes them back.
    pub fn keep_save(&mut self) {
        if let Some(keeper) = &mut self.keeper {
            keeper.keep_up(&self.session.ctx().save);
            self.notice = keeper.take_notice().or(self.notice);
        }
    }

    /// Prints the latest update's line, if a trace is wanted.
    pub fn trace(&mut self, cues: &[Cue]) -> Result<()> {
        if let Some(print) = self.print_trace {
            match trace::line(&self.session, cues).and_then(print) {
                Ok(()) => {}
                // Whoever was reading, `head` perhaps, has seen enough.
                Err(error) if error.kind() == ErrorKind::BrokenPipe => self.last_update = 0,
                Err(error) => return Err(Error::about("the trace", error)),
            }
        }
        Ok(())
    }

    fn warn_of_made_up_input(&mut self) {
        if !SHIPPED && !self.has_warned && self.session.has_made_up_input() {
            self.has_warned = true;
            let warning = Warning {
                notice: "Events from ctx.input.apply are not recorded",
                details: "the game called ctx.input.apply. Those events are not recorded, so \
                          replays and rewinds will lose them, unless they follow from ctx alone"
                    .into(),
            };
            self.notice = Some(warning.print());
        }
    }

    /// Paints the game on its canvas.
    pub fn draw(&mut self) {
        let ((), took) = timed(|| {
            self.session.draw(&mut self.canvas);
            // Drawing is not done until the pixels can be read.
            self.canvas.pixels();
        });
        self.timings.add_frame(took);
    }

    /// Goes back one second, as though it had never been played.
    pub fn rewind(&mut self) -> Result<()> {
        let updates = self
            .session
            .updates()
            .saturating_sub(self.session.hz().into());
        self.session = self.session.replayed(updates, &mut |_| Ok(()))?;
        self.playback.rewind_to(&self.session);
        Ok(())
    }

    pub fn is_replaying(&self) -> bool {
        !self.playback.is_finished()
    }

    pub fn is_over(&self) -> bool {
        self.session.updates() >= self.last_update || self.session.ctx().is_quitting()
    }
}
