//! One run of a game with no window. Whatever it does, it gets only so much time and memory.

use std::collections::VecDeque;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};
use std::{fs, iter, thread};

use anyhow::{Context, Result};
use process_control::{ChildExt, Control};

use super::verdict::Fault;
use crate::files;

/// A program that goes this long without finishing an update is stuck. Timing each update,
/// rather than the whole run, is fair to a long replay on a slow computer.
const UPDATE_LIMIT: Duration = Duration::from_secs(10);
/// One that only crawls is stopped too, in the end.
const RUN_LIMIT: Duration = Duration::from_secs(120);
/// How much of a crashed program's output is kept, counting from the end.
const KEPT_LINES: usize = 6;
/// A longer line is read in pieces of this many bytes, since it may never end.
const LINE_LIMIT: u64 = 1000;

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
    // Nothing joins the readers: a program that the game has started may keep the pipes open.
    let pulse = Pulse::of(stdout);
    let (sender, complaints) = mpsc::channel();
    thread::spawn(move || sender.send(last_lines(stderr)));

    let ended = ends_in_time(&mut child, &pulse);
    if !matches!(ended, Ok(true)) {
        child.kill()?;
    }
    let status = child.wait()?;
    if !ended? {
        Ok(Some(Fault::Hung))
    } else if verdict.exists() {
        Fault::in_verdict(&files::read_bytes(verdict)?)
            .with_context(|| format!("cannot read the verdict in {}", verdict.display()))
    } else if status.success() {
        Ok(Some(Fault::EndedEarly))
    } else {
        let last_words = complaints.recv_timeout(UPDATE_LIMIT).unwrap_or_default();
        Ok(Some(Fault::Crashed(last_words)))
    }
}

pub fn finish<T>(thread: thread::ScopedJoinHandle<T>) -> T {
    let result = thread.join();
    result.unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

/// When a game last finished an update.
#[derive(Clone)]
struct Pulse {
    start: Instant,
    /// Counted from the start.
    last_ms: Arc<AtomicU64>,
}

impl Pulse {
    fn of(trace: impl Read + Send + 'static) -> Self {
        let pulse = Self {
            start: Instant::now(),
            last_ms: Arc::default(),
        };
        let Self { start, last_ms } = pulse.clone();
        thread::spawn(move || {
            // The student's own prints may be mixed in, and an endless loop can make those.
            for _ in lines(trace).filter(|line| line.contains("{\"t\":")) {
                last_ms.store(start.elapsed().as_millis() as u64, Ordering::Relaxed);
            }
        });
        pulse
    }

    /// How long the game may go on without another update. None, once it is stuck.
    fn time_left(&self) -> Option<Duration> {
        let last = Duration::from_millis(self.last_ms.load(Ordering::Relaxed));
        (last + UPDATE_LIMIT)
            .min(RUN_LIMIT)
            .checked_sub(self.start.elapsed())
    }
}

/// Waits for the game to end, unless it gets stuck first.
fn ends_in_time(game: &mut Child, pulse: &Pulse) -> Result<bool> {
    while let Some(time_left) = pulse.time_left() {
        let control = game.controlled().time_limit(time_left);
        // Two gigabytes. Other systems have no such limit.
        #[cfg(any(target_os = "linux", windows))]
        let control = control.memory_limit(2_000_000_000);
        let waited = control.wait();
        // Setting a limit can fail, if the game ends at that very moment.
        if game.try_wait()?.is_some() {
            return Ok(true);
        }
        waited.context("cannot wait for the program")?;
    }
    Ok(false)
}

fn lines(pipe: impl Read) -> impl Iterator<Item = String> {
    let mut pipe = BufReader::new(pipe);
    iter::from_fn(move || {
        let mut line = Vec::new();
        let length = (&mut pipe)
            .take(LINE_LIMIT)
            .read_until(b'\n', &mut line)
            .ok()?;
        (length > 0).then(|| String::from_utf8_lossy(&line).trim_end().to_owned())
    })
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
