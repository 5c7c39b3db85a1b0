//! Running a program against replays, and finding out what went wrong.

use std::path::{Path, PathBuf};
use std::process::{self, Command};
use std::sync::atomic::{AtomicU64, Ordering};
use std::{fs, thread};

use anyhow::Result;

use super::play::{finish, play};
use super::verdict::{Fault, expectations_in};
use super::workshop::Workshop;
use crate::files;
use crate::replay::{Replay, Trial, USUAL_HZ};

/// It needs no lock on the workshop, and several threads may share it.
#[derive(Clone)]
pub struct Judge {
    /// Where the programs leave their verdicts.
    verdicts: PathBuf,
    /// The folder that they run in.
    home: PathBuf,
    /// What is added to their environment.
    variables: Vec<(String, String)>,
}

/// How one replay went.
pub struct Outcome<'a> {
    pub replay: &'a Replay,
    pub failure: Option<Failure>,
}

pub struct Failure {
    pub trial: Trial,
    pub fault: Fault,
}

impl Judge {
    pub fn new(workshop: &Workshop, home: &Path) -> Self {
        Self {
            verdicts: workshop.folder.clone(),
            home: home.to_owned(),
            variables: Vec::new(),
        }
    }

    /// A judge whose programs have this environment variable too.
    pub fn with_variable(&self, name: &str, value: &str) -> Self {
        let mut judge = self.clone();
        judge.variables.push((name.to_owned(), value.to_owned()));
        judge
    }

    /// Plays every replay, with its trials side by side. A program that hangs is not tried again.
    pub fn play_all<'a>(&self, program: &Path, replays: &'a [Replay]) -> Result<Vec<Outcome<'a>>> {
        let mut outcomes = Vec::new();
        for replay in replays {
            let failures: Vec<Option<Failure>> = thread::scope(|scope| {
                let start = |&trial| scope.spawn(move || self.play(program, replay, trial));
                let runs: Vec<_> = replay.trials.iter().map(start).collect();
                runs.into_iter().map(finish).collect::<Result<_>>()
            })?;
            let failure = failures.into_iter().flatten().next();
            let hung = matches!(failure.as_ref().map(|it| &it.fault), Some(Fault::Hung));
            outcomes.push(Outcome { replay, failure });
            if hung {
                break;
            }
        }
        Ok(outcomes)
    }

    /// Plays one trial at a time, and stops at the first that fails.
    pub fn first_failure<'a>(
        &self,
        program: &Path,
        replays: &'a [Replay],
    ) -> Result<Option<(&'a Replay, Failure)>> {
        for replay in replays {
            for &trial in &replay.trials {
                if let Some(failure) = self.play(program, replay, trial)? {
                    return Ok(Some((replay, failure)));
                }
            }
        }
        Ok(None)
    }

    /// Whether a replay that failed at another rate passes at the usual one.
    pub fn only_the_rate_is_wrong(
        &self,
        program: &Path,
        replay: &Replay,
        failure: &Failure,
    ) -> Result<bool> {
        let at_another_rate = matches!(failure.fault, Fault::Unmet { hz, .. } if hz != USUAL_HZ);
        let usual = Trial {
            hz: Some(USUAL_HZ),
            ..failure.trial
        };
        Ok(at_another_rate && self.play(program, replay, usual)?.is_none())
    }

    /// Whether a replay could never fail, because it has no expectation.
    pub fn expects_nothing(&self, program: &Path, replay: &Replay) -> Result<bool> {
        let mut game = self.command(program, replay);
        game.arg("--for=0");
        let verdict = self.new_verdict();
        play(game, &verdict.0)?;
        Ok(expectations_in(&files::read_bytes(&verdict.0)?)? == Some(0))
    }

    pub fn play(&self, program: &Path, replay: &Replay, trial: Trial) -> Result<Option<Failure>> {
        let mut game = self.command(program, replay);
        game.args(trial.flags());
        let fault = play(game, &self.new_verdict().0)?;
        Ok(fault.map(|fault| Failure { trial, fault }))
    }

    fn command(&self, program: &Path, replay: &Replay) -> Command {
        let mut game = Command::new(program);
        game.current_dir(&self.home)
            .envs(self.variables.iter().cloned())
            .arg("--replay")
            .arg(&replay.path);
        game
    }

    /// A file name that no other run has, in this tutor or in another.
    fn new_verdict(&self) -> VerdictFile {
        static RUNS: AtomicU64 = AtomicU64::new(0);
        let (tutor, run) = (process::id(), RUNS.fetch_add(1, Ordering::Relaxed));
        VerdictFile(self.verdicts.join(format!("verdict-{tutor}-{run}.json")))
    }
}

struct VerdictFile(PathBuf);

impl Drop for VerdictFile {
    fn drop(&mut self) {
        // A program that crashed has left none.
        let _ = fs::remove_file(&self.0);
    }
}
