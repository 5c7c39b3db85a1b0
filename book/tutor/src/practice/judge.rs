//! Running a program against replays, and finding out what went wrong.

use std::collections::VecDeque;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use crate::replay::Replay;

/// An exercise must hold whatever the random numbers are.
pub const SEVERAL_SEEDS: &[Option<u64>] = &[Some(1), Some(2), Some(3), Some(4)];
/// A lesson's replays bring their own seed.
pub const OWN_SEED: &[Option<u64>] = &[None];

/// A program that goes this long without finishing an update is stuck. Timing each update,
/// rather than the whole run, is fair to a long replay on a slow computer.
const UPDATE_LIMIT: Duration = Duration::from_secs(10);
/// One that only crawls is stopped too, in the end.
const RUN_LIMIT: Duration = Duration::from_secs(120);
/// How much of a program's output is kept, counting from the end.
const KEPT_LINES: usize = 200;
/// The length of an update at the lowest rate, in milliseconds.
const LONGEST_UPDATE: f64 = 100.0;

/// How one replay went.
pub struct Outcome<'a> {
    pub replay: &'a Replay,
    pub failure: Option<Failure>,
}

pub struct Failure {
    pub seed: Option<u64>,
    pub fault: Fault,
}

pub enum Fault {
    /// The runner's words for the first expectation that was not met.
    Unmet {
        at_ms: u64,
        message: String,
    },
    /// The end of what the program wrote before it died.
    Crashed(Vec<String>),
    Hung,
    /// It exited without complaint, but before the replay's last expectation.
    EndedEarly,
}

/// Plays each replay under each seed. A program that hangs is not tried again.
pub fn judge<'a>(
    program: &Path,
    replays: &'a [Replay],
    seeds: &[Option<u64>],
) -> Result<Vec<Outcome<'a>>> {
    let mut outcomes = Vec::new();
    for replay in replays {
        let failures: Vec<Option<Failure>> = thread::scope(|scope| {
            let start = |&seed| scope.spawn(move || play(program, replay, seed));
            let runs: Vec<_> = seeds.iter().map(start).collect();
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

fn play(program: &Path, replay: &Replay, seed: Option<u64>) -> Result<Option<Failure>> {
    let mut child = Command::new(program)
        .args(["--headless", "--trace", "--replay"])
        .arg(&replay.path)
        .args(seed.map(|seed| format!("--seed={seed}")))
        // A backtrace would push the panic's own message out of the lines that are shown.
        .env("RUST_BACKTRACE", "0")
        .stdin(Stdio::null())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .with_context(|| format!("cannot start {}", program.display()))?;
    let (stdout, stderr) = child
        .stdout
        .take()
        .zip(child.stderr.take())
        .context("no pipes")?;

    let fault = thread::scope(|scope| -> Result<Option<Fault>> {
        let (sender, times) = mpsc::channel();
        scope.spawn(move || trace_times(stdout).try_for_each(|time| sender.send(time)));
        let complaints = scope.spawn(|| last_lines(stderr));
        let Some(played) = follow(&times) else {
            child.kill()?;
            child.wait()?;
            return Ok(Some(Fault::Hung));
        };
        if child.wait()?.success() {
            let needed = replay.last_expectation.unwrap_or(0.0) - LONGEST_UPDATE;
            let went_through = played > needed.max(0.0);
            return Ok((!went_through).then_some(Fault::EndedEarly));
        }
        let lines = finish(complaints);
        let unmet = lines.iter().find_map(|line| unmet_expectation(line));
        Ok(unmet.or(Some(Fault::Crashed(lines))))
    })?;
    Ok(fault.map(|fault| Failure { seed, fault }))
}

fn finish<T>(thread: thread::ScopedJoinHandle<T>) -> T {
    let result = thread.join();
    result.unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

fn lines(pipe: impl Read) -> impl Iterator<Item = String> {
    let lines = BufReader::new(pipe).split(b'\n').map_while(Result::ok);
    lines.map(|line| String::from_utf8_lossy(&line).trim_end().to_owned())
}

fn last_lines(pipe: impl Read) -> Vec<String> {
    let mut kept = VecDeque::new();
    for line in lines(pipe).filter(|line| !line.is_empty()) {
        if kept.len() == KEPT_LINES {
            kept.pop_front();
        }
        kept.push_back(line);
    }
    kept.into()
}

/// The game time of each line of a trace. The student's own prints may be mixed in.
fn trace_times(trace: impl Read) -> impl Iterator<Item = f64> {
    lines(trace).filter_map(|line| {
        let (_, rest) = line.split_once("{\"t\":")?;
        rest.split([',', '}']).next()?.parse().ok()
    })
}

/// Waits for a trace to end, and gives the game time that it reached; `None` if it is stuck.
fn follow(times: &Receiver<f64>) -> Option<f64> {
    let started = Instant::now();
    let mut played = 0.0;
    while started.elapsed() < RUN_LIMIT {
        match times.recv_timeout(UPDATE_LIMIT) {
            Ok(time) => played = time,
            Err(RecvTimeoutError::Disconnected) => return Some(played),
            Err(RecvTimeoutError::Timeout) => break,
        }
    }
    None
}

/// Reads the runner's `FILE, step 4 (at 2500 ms): expected …`.
fn unmet_expectation(line: &str) -> Option<Fault> {
    let (_, rest) = line.split_once(", step ")?;
    let (_, rest) = rest.split_once(" (at ")?;
    let (at_ms, message) = rest.split_once(" ms): ")?;
    Some(Fault::Unmet {
        at_ms: at_ms.parse().ok()?,
        message: message.to_owned(),
    })
}

impl Fault {
    /// What happened, in one line.
    pub fn summary(&self) -> String {
        match self {
            Self::Unmet { at_ms, message } => {
                format!("{} s into the replay: {message}", *at_ms as f64 / 1000.0)
            }
            Self::Crashed(_) => "the program crashed".to_owned(),
            Self::Hung => "the program got stuck, and was stopped".to_owned(),
            Self::EndedEarly => "the program ended before the replay did".to_owned(),
        }
    }
}

/// The first thing that went wrong, if anything did.
pub fn first_fault<'a>(outcomes: &'a [Outcome]) -> Option<&'a Fault> {
    let mut failures = outcomes.iter().filter_map(|it| it.failure.as_ref());
    failures.next().map(|failure| &failure.fault)
}
