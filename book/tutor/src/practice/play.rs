//! One run of a game with no window, which is stopped if it gets stuck.

use std::collections::VecDeque;
use std::fs;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use super::verdict::Fault;
use crate::files;

/// A program that goes this long without finishing an update is stuck. Timing each update,
/// rather than the whole run, is fair to a long replay on a slow computer.
const UPDATE_LIMIT: Duration = Duration::from_secs(10);
/// One that only crawls is stopped too, in the end.
const RUN_LIMIT: Duration = Duration::from_secs(120);
/// How much of a crashed program's output is kept, counting from the end.
const KEPT_LINES: usize = 6;

/// Runs `game`, which leaves its verdict in the file `verdict`, and gives its fault, if any.
pub fn play(mut game: Command, verdict: &Path) -> Result<Option<Fault>> {
    if verdict.exists() {
        fs::remove_file(verdict)?;
    }
    let mut child = game
        .args(["--headless", "--trace", "--verdict"])
        .arg(verdict)
        // A backtrace would push the program's own words out of the lines that are kept.
        .env("RUST_BACKTRACE", "0")
        .stdin(Stdio::null())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .with_context(|| format!("cannot start {}", game.get_program().display()))?;
    let pipes = child.stdout.take().zip(child.stderr.take());
    let (stdout, stderr) = pipes.context("no pipes")?;

    thread::scope(|scope| {
        let (sender, updates) = mpsc::channel();
        // The student's own prints may be mixed in, and an endless loop can make those.
        let mut trace = lines(stdout).filter(|line| line.contains("{\"t\":"));
        scope.spawn(move || trace.try_for_each(|_| sender.send(())));
        let complaints = scope.spawn(|| last_lines(stderr));
        if !ends_in_time(&updates) {
            child.kill()?;
            child.wait()?;
            return Ok(Some(Fault::Hung));
        }
        let status = child.wait()?;
        if verdict.exists() {
            Fault::in_verdict(&files::read_bytes(verdict)?)
                .with_context(|| format!("cannot read the verdict in {}", verdict.display()))
        } else if status.success() {
            Ok(Some(Fault::EndedEarly))
        } else {
            Ok(Some(Fault::Crashed(finish(complaints))))
        }
    })
}

pub fn finish<T>(thread: thread::ScopedJoinHandle<T>) -> T {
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

/// Waits for the last update, unless the program gets stuck first.
fn ends_in_time(updates: &Receiver<()>) -> bool {
    let started = Instant::now();
    while started.elapsed() < RUN_LIMIT {
        if let Err(end) = updates.recv_timeout(UPDATE_LIMIT) {
            return end == RecvTimeoutError::Disconnected;
        }
    }
    false
}
