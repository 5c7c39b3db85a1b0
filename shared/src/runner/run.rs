//! A session with everything that the flags asked for around it.

use std::io::ErrorKind;
use std::process::ExitCode;

use rand::TryRng;
use rand::rngs::SysRng;

use super::clock::update_at;
use super::flags::Flags;
use super::replay::{Playback, Recorder, Replay};
use super::session::NewGame;
use super::timings::Timings;
use super::{Config, Session, inspector, output, trace};
use crate::stopwatch::timed;
use crate::{Canvas, Cue, Error, Event, Key, Result};

const DEFAULT_HZ: u32 = 60;

pub struct Run {
    pub config: Config,
    pub session: Session,
    pub canvas: Canvas,
    pub timings: Timings,
    /// Whether the inspector is open.
    pub inspecting: bool,
    flags: Flags,
    playback: Playback,
    recorder: Option<Recorder>,
    /// The run is over when this many updates have been done.
    last_update: u64,
}

impl Run {
    pub fn new(config: Config, flags: &Flags, new_game: NewGame) -> Result<Self> {
        let replay = flags.replay.as_deref().map(Replay::load).transpose()?;
        let replay = replay.unwrap_or_default();
        let recorder = flags.record.as_deref().map(Recorder::new).transpose()?;
        for (path, extension) in [(&flags.screenshot, "png"), (&flags.gif, "gif")] {
            if let Some(path) = path {
                output::check_picture_path(path, extension)?;
            }
        }

        let hz = flags.hz.or(replay.hz).unwrap_or(DEFAULT_HZ);
        let seed = match flags.seed.or(replay.seed) {
            Some(seed) => seed,
            None if flags.headless => 0,
            None => SysRng.try_next_u32().map_err(Error::new)?.into(),
        };
        let last_update = match (flags.duration, replay.end()) {
            (Some(millis), _) => update_at(millis, hz).max(1),
            (None, _) if !flags.headless => u64::MAX,
            (None, Some(end)) => update_at(end, hz) + 1,
            (None, None) => hz.into(),
        };

        Ok(Self {
            config,
            session: Session::start(new_game, seed, hz)?,
            canvas: Canvas::new(config.width, config.height),
            timings: Timings::default(),
            inspecting: false,
            flags: flags.clone(),
            playback: Playback::new(replay),
            recorder,
            last_update,
        })
    }

    pub fn play_headless(&mut self) -> Result<()> {
        while !self.is_over() {
            self.step(&[])?;
            if self.flags.timings {
                self.draw();
            }
        }
        Ok(())
    }

    /// One update: the replay's steps, then the player's, then the trace.
    pub fn step(&mut self, from_player: &[Event]) -> Result<Vec<Cue>> {
        let mut events = self.playback.take_due(&self.session)?;
        // A replay may open the inspector, to put hitboxes in a screenshot.
        self.inspecting ^= events.contains(&Event::Pressed(Key::F1.into()));
        events.extend(from_player);

        let (cues, took) = timed(|| self.session.step(&events));
        self.timings.add_update(took);

        if self.flags.trace {
            match trace::print(&self.session, &cues) {
                Ok(()) => {}
                // Whoever was reading, `head` perhaps, has seen enough.
                Err(error) if error.kind() == ErrorKind::BrokenPipe => self.last_update = 0,
                Err(error) => return Err(Error::about("the trace", error)),
            }
        }
        Ok(cues)
    }

    /// Paints the game, and the watch values if the inspector is open.
    pub fn draw(&mut self) {
        let ((), took) = timed(|| {
            self.session.draw(&mut self.canvas);
            // Drawing is not done until the pixels can be read.
            self.canvas.pixels();
        });
        self.timings.add_frame(took);
        if self.inspecting {
            inspector::draw_watch(&self.session, &mut self.canvas);
        }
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

    pub fn save_recording(&self) -> Result<()> {
        let recorder = self.recorder.as_ref();
        recorder.map_or(Ok(()), |recorder| recorder.save(&self.session))
    }

    /// Saves and prints what was asked for, and gives the exit status.
    pub fn finish(mut self) -> Result<ExitCode> {
        if self.flags.timings {
            eprintln!("{}", self.timings);
        }
        if let Some(path) = self.flags.screenshot.take() {
            self.draw();
            output::save_screenshot(&mut self.canvas, &path)?;
        }
        if let Some(path) = &self.flags.gif {
            output::save_gif(&self.session, &mut self.canvas, path)?;
        }

        // An expectation for the very moment that the run ended still counts.
        self.playback.take_due(&self.session)?;
        if self.session.ctx().is_quitting() {
            self.playback.abandon();
        }
        Ok(ExitCode::from(u8::from(self.playback.has_failed())))
    }
}
