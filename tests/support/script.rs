//! Replays written in Rust, for tests that need more than a file can say.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU32, Ordering};
use std::{fs, process};

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use shared::Rng;

#[derive(Debug, Clone, Default)]
pub struct Script {
    steps: Vec<String>,
}

impl Script {
    pub fn new() -> Self {
        Self::default()
    }

    /// Any step: `script.step(100, "mouse = [5, 5]")`. Times are milliseconds.
    pub fn step(mut self, at: u64, action: &str) -> Self {
        self.steps.push(format!("{{ at = {at}, {action} }},\n"));
        self
    }

    pub fn hold(self, key: &str, from: u64, until: u64) -> Self {
        self.step(from, &format!("press = {key:?}"))
            .step(until, &format!("release = {key:?}"))
    }

    pub fn tap(self, key: &str, at: u64) -> Self {
        self.hold(key, at, at)
    }

    pub fn click(self, x: i32, y: i32, at: u64) -> Self {
        self.step(at, &format!("mouse = [{x}, {y}]"))
            .tap("MouseLeft", at)
    }

    /// A cat on the keyboard: these keys go down and up at random, and the
    /// mouse darts about, on the canvas and off it.
    pub fn mash(mut self, keys: &[&str], seed: u64, from: u64, until: u64) -> Self {
        let mut rng = Rng::seed_from_u64(seed);
        let mut at = from;
        while at < until {
            let key = keys.choose(&mut rng).expect("there is a key to mash");
            let (x, y) = (rng.random_range(-50..1330), rng.random_range(-50..770));
            let release = until.min(at + rng.random_range(0..600));
            self = self
                .step(at, &format!("mouse = [{x}, {y}]"))
                .hold(key, at, release);
            at += rng.random_range(0..120);
        }
        self
    }

    /// Writes it to a file of its own under `target/`.
    pub fn save(&self) -> PathBuf {
        static COUNT: AtomicU32 = AtomicU32::new(0);
        let name = format!(
            "script-{}-{}.toml",
            process::id(),
            COUNT.fetch_add(1, Ordering::Relaxed)
        );
        let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        fs::write(&path, format!("steps = [\n{}]\n", self.steps.concat()))
            .expect("a script can be saved");
        path
    }
}
