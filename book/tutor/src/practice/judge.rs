//! Running a program against replays, and finding out what went wrong.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::thread;

use anyhow::Result;

use super::play::{finish, play};
use super::verdict::{Fault, expectations_in};
use super::workshop::Workshop;
use crate::files;
use crate::replay::Replay;

/// An exercise must hold whatever the random numbers are.
pub const SEVERAL_SEEDS: &[Option<u64>] = &[Some(1), Some(2), Some(3), Some(4)];
/// A lesson's replays bring their own seed.
pub const OWN_SEED: &[Option<u64>] = &[None];
/// The rate at which students try their games by hand.
pub const USUAL_HZ: u64 = 60;

pub struct Judge {
    /// Where the programs leave their verdicts.
    verdicts: PathBuf,
    /// The folder that they run in.
    home: PathBuf,
    seeds: &'static [Option<u64>],
}

/// How one replay went.
pub struct Outcome<'a> {
    pub replay: &'a Replay,
    pub failure: Option<Failure>,
}

pub struct Failure {
    pub seed: Option<u64>,
    pub fault: Fault,
}

impl Judge {
    pub fn new(workshop: &Workshop, home: &Path, seeds: &'static [Option<u64>]) -> Self {
        Self {
            verdicts: workshop.folder.clone(),
            home: home.to_owned(),
            seeds,
        }
    }

    /// Plays each replay under each seed. A program that hangs is not tried again.
    pub fn play_all<'a>(&self, program: &Path, replays: &'a [Replay]) -> Result<Vec<Outcome<'a>>> {
        let mut outcomes = Vec::new();
        for replay in replays {
            let failures: Vec<Option<Failure>> = thread::scope(|scope| {
                let start = |&seed| scope.spawn(move || self.play(program, replay, seed, None));
                let runs: Vec<_> = self.seeds.iter().map(start).collect();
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

    /// Whether a replay that failed at its own rate passes at the usual one.
    pub fn only_the_rate_is_wrong(
        &self,
        program: &Path,
        replay: &Replay,
        failure: &Failure,
    ) -> Result<bool> {
        let at_another_rate = matches!(failure.fault, Fault::Unmet { hz, .. } if hz != USUAL_HZ);
        Ok(at_another_rate
            && self
                .play(program, replay, failure.seed, Some(USUAL_HZ))?
                .is_none())
    }

    /// Whether a replay could never fail, because it has no expectation.
    pub fn expects_nothing(&self, program: &Path, replay: &Replay) -> Result<bool> {
        let mut game = self.command(program, replay);
        game.arg("--for=0");
        let verdict = self.verdicts.join("verdict.json");
        play(game, &verdict)?;
        Ok(expectations_in(&files::read_bytes(&verdict)?)? == Some(0))
    }

    fn command(&self, program: &Path, replay: &Replay) -> Command {
        let mut game = Command::new(program);
        game.current_dir(&self.home)
            .arg("--replay")
            .arg(&replay.path);
        game
    }

    /// Plays one replay. With no `seed` or `hz`, it keeps its own.
    pub fn play(
        &self,
        program: &Path,
        replay: &Replay,
        seed: Option<u64>,
        hz: Option<u64>,
    ) -> Result<Option<Failure>> {
        let mut game = self.command(program, replay);
        game.args(seed.map(|seed| format!("--seed={seed}")))
            .args(hz.map(|hz| format!("--hz={hz}")));
        // Runs that go on side by side differ in their seeds.
        let verdict = format!("verdict-{}.json", seed.unwrap_or_default());
        let fault = play(game, &self.verdicts.join(verdict))?;
        Ok(fault.map(|fault| Failure { seed, fault }))
    }
}

/// The first thing that went wrong, if anything did.
pub fn first_fault<'a>(outcomes: &'a [Outcome]) -> Option<&'a Fault> {
    let mut failures = outcomes.iter().filter_map(|it| it.failure.as_ref());
    failures.next().map(|failure| &failure.fault)
}
