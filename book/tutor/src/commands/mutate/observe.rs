//! Whether a mutant that passed its checks behaves like the original after all.

use std::collections::BTreeSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use super::build::{MUTANT, Mutants};
use super::subject::Subject;
use crate::files::{self, Files};

/// Random play is at two rates, each with its own seed.
const RANDOM_RATES: [u64; 2] = [60, 25];
const RANDOM_MS: u64 = 20_000;

pub enum Difference {
    None,
    PictureOrSound,
    WatchValues,
}

/// What the original did in each replay.
pub struct Observer<'a> {
    home: &'a Path,
    program: &'a Path,
    originals: Vec<(PathBuf, Observation)>,
}

#[derive(Default)]
struct Observation {
    watch_values: String,
    pictures_and_sounds: String,
}

impl<'a> Observer<'a> {
    pub fn new(home: &'a Path, subject: &Subject, mutants: &'a Mutants) -> Result<Self> {
        let mut replays = Vec::new();
        for hz in RANDOM_RATES {
            let path = mutants.folder.join(format!("random_{hz}.toml"));
            files::update(&path, random_play(&subject.files, hz))?;
            replays.push(path);
        }
        replays.extend(subject.checks.iter().map(|it| it.path.clone()));
        replays.extend(subject.own_replays.iter().cloned());

        let mut originals = Vec::new();
        for replay in replays {
            let seen = observe(home, &mutants.program, 0, &replay, true)?;
            originals.push((replay, seen));
        }
        Ok(Self {
            home,
            program: &mutants.program,
            originals,
        })
    }

    /// The greatest difference. If a new picture `is_enough`, it looks no further than that.
    pub fn compare(&self, number: usize, is_enough: bool) -> Result<Difference> {
        let mut difference = Difference::None;
        for (replay, original) in &self.originals {
            // Drawing is the slow part, and one picture that differs has told all it can.
            let draws = matches!(difference, Difference::None);
            let seen = observe(self.home, self.program, number, replay, draws)?;
            if seen.watch_values != original.watch_values {
                return Ok(Difference::WatchValues);
            }
            if seen.pictures_and_sounds != original.pictures_and_sounds {
                difference = Difference::PictureOrSound;
                if is_enough {
                    break;
                }
            }
        }
        Ok(difference)
    }
}

fn observe(
    home: &Path,
    program: &Path,
    number: usize,
    replay: &Path,
    draws: bool,
) -> Result<Observation> {
    let output = Command::new(program)
        .current_dir(home)
        .env(MUTANT, number.to_string())
        .env("PRINT_PICTURES", "1")
        .env("RUST_BACKTRACE", "0")
        // With `--timings`, a game that has no window is still asked to draw.
        .args(draws.then_some("--timings"))
        .args(["--headless", "--trace", "--replay"])
        .arg(replay)
        .output()
        .with_context(|| format!("cannot start {}", program.display()))?;
    let mut seen = Observation::default();
    for line in String::from_utf8_lossy(&output.stdout).lines() {
        let (values, rest) = line.split_once("\"sounds\":").unwrap_or(("", line));
        seen.watch_values += values;
        seen.pictures_and_sounds += rest;
    }
    Ok(seen)
}

/// A replay that moves the mouse, and holds and taps the keys that the game's code names.
fn random_play(files: &Files, hz: u64) -> String {
    let after_key = files.values().flat_map(|text| text.split("Key::").skip(1));
    let named = after_key.filter_map(|it| it.split(|c: char| !c.is_alphanumeric()).next());
    let mut keys: BTreeSet<&str> = named.chain(["MouseLeft", "MouseRight"]).collect();
    // It would end most games before they had shown anything.
    keys.retain(|key| !["", "Escape"].contains(key));
    let keys = Vec::from_iter(keys);

    let mut steps = String::new();
    for at in (0..RANDOM_MS).step_by(100) {
        let hasher = BuildHasherDefault::<DefaultHasher>::default();
        let below = |limit: u64, what: &str| hasher.hash_one((hz, at, what)) % limit;
        let key = keys[below(keys.len() as u64, "key") as usize];
        let (x, y) = (below(1280, "x"), below(720, "y"));
        steps += &match below(5, "step") {
            0 => format!("{{ at = {at}, mouse = [{x}, {y}] }},\n"),
            1 => format!("{{ at = {at}, press = {key:?}, release = {key:?} }},\n"),
            2 => format!("{{ at = {at}, press = {key:?} }},\n"),
            _ => format!("{{ at = {at}, release = {key:?} }},\n"),
        };
    }
    format!("seed = {hz}\nhz = {hz}\nsteps = [\n{steps}]\n")
}
