//! Working through a replay, one update at a time.

use super::expectation::Verdict;
use super::{Action, Replay, Step};
use crate::runner::Session;
use crate::runner::clock::update_at;
use crate::{Error, Event, Result};

pub struct Playback {
    replay: Replay,
    /// The first step that has not been taken.
    next: usize,
    failed: bool,
}

impl Playback {
    pub fn new(replay: Replay) -> Self {
        Self {
            replay,
            next: 0,
            failed: false,
        }
    }

    /// Takes the steps due before the session's next update: checks the
    /// expectations, and returns the inputs.
    pub fn take_due(&mut self, session: &Session) -> Result<Vec<Event>> {
        let is_due = |step: &&Step| update_at(step.at, session.hz()) <= session.updates();
        let mut events = Vec::new();
        while let Some(step) = self.replay.steps.get(self.next).filter(is_due) {
            self.next += 1;
            match &step.action {
                Action::Input(event) => events.push(*event),
                Action::Expect(expectation) => match expectation.check(session) {
                    Verdict::Holds => {}
                    // After a failure the game may just be in the wrong scene.
                    Verdict::Unknown(problem) if !self.failed => {
                        return Err(Error::about(self.place(step), problem));
                    }
                    Verdict::Fails(problem) | Verdict::Unknown(problem) => {
                        eprintln!("{}: {problem}", self.place(step));
                        self.failed = true;
                    }
                },
            }
        }
        Ok(events)
    }

    /// The game has quit, so an expectation still to come cannot hold.
    pub fn abandon(&mut self) {
        let mut rest = self.replay.steps[self.next..].iter();
        if let Some(step) = rest.find(|step| matches!(step.action, Action::Expect(_))) {
            eprintln!("{}: the game had already quit", self.place(step));
            self.failed = true;
        }
    }

    /// Goes back to where a rewound session is.
    pub fn rewind_to(&mut self, session: &Session) {
        let is_past = |step: &Step| update_at(step.at, session.hz()) < session.updates();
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

    pub fn has_failed(&self) -> bool {
        self.failed
    }

    fn place(&self, step: &Step) -> String {
        format!(
            "{}, step {} (at {} ms)",
            self.replay.name, step.number, step.at
        )
    }
}
