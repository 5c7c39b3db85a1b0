//! `--verdict`: how a run went, as JSON for another program to read.

use std::panic;
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::files;
use super::replay::Failure;
use super::run::Run;
use crate::basics::error::Result;

#[derive(Serialize)]
#[serde(tag = "outcome", rename_all = "lowercase")]
pub enum Verdict<'a> {
    Passed(Played),
    Failed {
        #[serde(flatten)]
        played: Played,
        #[serde(flatten)]
        first: &'a Failure,
    },
    Error {
        message: String,
    },
    Panicked {
        message: String,
    },
}

#[derive(Serialize)]
pub struct Played {
    seed: u64,
    hz: u32,
    /// The rate that the replay asks for, if it asks.
    #[serde(skip_serializing_if = "Option::is_none")]
    replay_hz: Option<u32>,
    expectations: usize,
}

impl<'a> Verdict<'a> {
    pub fn of(run: &'a Run) -> Self {
        let played = Played {
            seed: run.session.seed(),
            hz: run.session.hz(),
            replay_hz: run.playback.hz(),
            expectations: run.playback.expectations(),
        };
        match run.playback.first_failure() {
            Some(first) => Self::Failed { played, first },
            None => Self::Passed(played),
        }
    }

    pub fn save(&self, path: &Path) -> Result<()> {
        let json = serde_json::to_string(self).map_err(|error| files::unwritable(path, error))?;
        files::save(path, (json + "\n").as_bytes())
    }
}

/// Makes a panic save its verdict, after printing its message as usual.
pub fn save_on_panic(path: PathBuf) {
    let print = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        print(panic);
        let message = panic.to_string().replacen('\n', " ", 1);
        // The panic is the news. A second failure would only hide it.
        _ = Verdict::Panicked { message }.save(&path);
    }));
}
