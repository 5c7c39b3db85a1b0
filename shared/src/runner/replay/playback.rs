//! Working through a replay, one update at a time.

use serde::Serialize;

use super::read::Replay;
use super::steps::{Action, Step};
use super::values::SCENE;
use crate::basics::error::Result;
use crate::primitives::input::{Control, Event};
use crate::runner::config::Config;
use crate::runner::game_time::GameTime;
use crate::runner::session::Session;

pub struct Playback {
    replay: Replay,
    /// The first step that has not been taken.
    next: usize,
    /// How many of the steps were expectations.
    expectations: usize,
    first_failure: Option<Failure>,
}

/// An expectation that was not met.
#[derive(Serialize)]
pub struct Failure {
    step: usize,
    at: GameTime,
    message: String,
    /// The watch value that it asked for, if the game did not have it.
    #[serde(skip)]
    missing: Option<String>,
}

impl Playback {
    pub fn new(replay: Replay) -> Self {
        Self {
            expectations: replay.steps.iter().filter(is_expectation).count(),
            replay,
            next: 0,
            first_failure: None,
        }
    }

    /// Takes the steps due before the session's next update: checks the
    /// expectations, and returns the inputs.
    pub fn take_due(&mut self, session: &Session, config: &Config) -> Vec<Event> {
        let is_due = |step: &&Step| step.at.update(session.hz()) <= session.updates();
        let mut events = Vec::new();
        while let Some(step) = self.replay.steps.get(self.next).filter(is_due) {
            self.next += 1;
            match &step.action {
                Action::Input(event) => events.push(*event),
                Action::Tap(control) => events.extend(tap(*control, session, &events)),
                Action::Expect(expectation) => {
                    if let Err(message) = expectation.check(session, config) {
                        let is_missing = |name: &&str| session.watch().get(name).is_none();
                        let missing = expectation.watch_names().into_iter().find(is_missing);
                        self.fail(Failure::at(step, message, missing));
                    }
                }
            }
        }
        events
    }

    /// The run is over. An expectation for this very moment still counts, and
    /// if the game has quit, one that is still to come cannot hold.
    pub fn finish(&mut self, session: &Session, config: &Config) {
        self.take_due(session, config);
        let to_come = self.replay.steps[self.next..].iter().find(is_expectation);
        if let Some(step) = to_come
            && session.ctx().is_quitting()
        {
            let message = "the game had already quit".to_owned();
            self.fail(Failure::at(step, message, None));
        }
    }

    /// Goes back to where a rewound session is.
    pub fn rewind_to(&mut self, session: &Session) {
        let is_past = |step: &Step| step.at.update(session.hz()) < session.updates();
        self.next = self.replay.steps.partition_point(is_past);
    }

    /// The player has taken over, so no rewind will play these steps again.
    pub fn forget(&mut self) {
        self.replay.steps.clear();
        self.next = 0;
    }

    pub fn is_finished(&self) -> bool {
        self.next == self.replay.steps.len()
    }

    pub fn hz(&self) -> Option<u32> {
        self.replay.hz
    }

    pub fn expectations(&self) -> usize {
        self.expectations
    }

    pub fn first_failure(&self) -> Option<&Failure> {
        self.first_failure.as_ref()
    }

    fn fail(&mut self, failure: Failure) {
        let Failure {
            step, at, message, ..
        } = &failure;
        eprintln!("{}, step {step} (at {at}): {message}", self.replay.name);
        self.first_failure.get_or_insert(failure);
    }
}

impl Failure {
    fn at(step: &Step, message: String, missing: Option<&str>) -> Self {
        Self {
            step: step.number,
            at: step.at,
            message,
            missing: missing.map(str::to_owned),
        }
    }

    /// Whether the replay is at fault and not the game: it names a watch value
    /// that the game never had, and there is no other scene that might have it.
    pub fn is_misspelling(&self, session: &Session) -> Result<bool> {
        let Some(name) = &self.missing else {
            return Ok(false);
        };
        let mut might_exist = false;
        session.replayed(session.updates(), &mut |moment| {
            let watch = moment.watch();
            might_exist |= watch.get(name).is_some() || watch.get(SCENE).is_some();
            Ok(())
        })?;
        Ok(!might_exist)
    }
}

fn is_expectation(step: &&Step) -> bool {
    matches!(step.action, Action::Expect(_))
}

/// A key that is already down must come up first, or its press would be dropped.
fn tap(control: Control, session: &Session, earlier: &[Event]) -> [Event; 2] {
    if session.input().after(earlier).is_down(control) {
        [Event::Released(control), Event::Pressed(control)]
    } else {
        [Event::Pressed(control), Event::Released(control)]
    }
}
