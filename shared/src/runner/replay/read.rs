//! From a replay file to a [`Replay`].

use std::path::Path;
use std::rc::Rc;

use glam::Vec2;
use serde::Deserialize;

use super::steps::{Step, read_position, read_step};
use super::syntax;
use crate::basics::error::{Error, Result};
use crate::parts::save::Values;
use crate::primitives::folder::read_file;
use crate::runner::game_time::{GameTime, HZ_RANGE};

/// Room for a whole day of a mouse that never rests.
pub const MAX_BYTES: u64 = 256 << 20;

/// A replay file, read and checked.
#[derive(Debug, Default)]
pub struct Replay {
    pub seed: Option<u64>,
    pub hz: Option<u32>,
    /// Where the mouse counts as being until it first moves.
    pub mouse: Option<Vec2>,
    /// The saved data that the game starts with.
    pub save: Option<Rc<Values>>,
    /// What to call the file in messages.
    pub name: String,
    /// In time order; those at the same time stay in the file's order.
    pub steps: Vec<Step>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenReplay {
    seed: Option<u64>,
    hz: Option<u32>,
    mouse: Option<Vec<f32>>,
    /// As JSON, which holds things that TOML cannot.
    save: Option<String>,
    /// Left as tables for now, so that a fault can be given its step's number.
    steps: Vec<toml::Value>,
}

impl Replay {
    pub fn load(path: &Path) -> Result<Self> {
        let mut replay = Self {
            name: path.display().to_string(),
            ..Self::default()
        };
        let bytes = read_file(path, MAX_BYTES).map_err(|error| replay.error(error))?;
        // This honours the byte-order marks that Windows editors write.
        let (text, _, _) = encoding_rs::UTF_8.decode(&bytes);
        for piece in syntax::parse_in_pieces(&text) {
            replay.add(piece.map_err(|error| replay.error(error))?)?;
        }
        replay.steps.sort_by_key(|step| step.at);
        Ok(replay)
    }

    /// When the last step happens.
    pub fn end(&self) -> Option<GameTime> {
        self.steps.last().map(|step| step.at)
    }

    fn add(&mut self, written: WrittenReplay) -> Result<()> {
        if let Some(hz) = written.hz.filter(|&hz| !HZ_RANGE.contains(&hz.into())) {
            let (low, high) = HZ_RANGE.into_inner();
            return Err(self.error(format!("hz = {hz} is not from {low} to {high}")));
        }
        let mouse = written.mouse.as_deref().map(read_position).transpose();
        self.mouse = self.mouse.or(mouse.map_err(|error| self.error(error))?);
        if let Some(json) = &written.save {
            let values = serde_json::from_str(json).map_err(|error| {
                self.error(format!(
                    r#"save is not JSON such as '{{"best": 3}}': {error}"#
                ))
            })?;
            self.save = Some(Rc::new(values));
        }
        self.seed = self.seed.or(written.seed);
        self.hz = self.hz.or(written.hz);

        for table in written.steps {
            let number = self.steps.last().map_or(1, |step| step.number + 1);
            let steps = read_step(table, number)
                .map_err(|error| Error::about(format!("{}, step {number}", self.name), error))?;
            self.steps.extend(steps);
        }
        Ok(())
    }

    fn error(&self, problem: impl std::fmt::Display) -> Error {
        Error::about(&self.name, problem)
    }
}
