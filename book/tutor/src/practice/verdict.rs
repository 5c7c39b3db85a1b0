//! What can go wrong in a replay, as the runner reports it with `--verdict`.

use anyhow::{Context, Result, bail};
use serde_json::Value;

/// A panic can have a message of any length. This many characters are kept.
const MESSAGE_LIMIT: usize = 2000;

pub enum Fault {
    /// The first expectation that was not met, in the runner's words.
    Unmet {
        at_ms: f64,
        hz: u64,
        message: String,
    },
    /// A `todo!()` was reached. This says which.
    NotWritten(String),
    /// The panic's message and its line.
    Panicked(String),
    /// The game could not be played: a picture did not load, for instance.
    Error(String),
    /// It died without a verdict. These are the last lines that it wrote.
    Crashed(Vec<String>),
    /// It exited without complaint, but without a verdict.
    EndedEarly,
    Hung,
}

/// How many expectations the verdict's replay has, if it was played at all.
pub fn expectations_in(json: &[u8]) -> Result<Option<u64>> {
    Ok(serde_json::from_slice::<Value>(json)?["expectations"].as_u64())
}

impl Fault {
    /// Reads a verdict. One that says "passed" has no fault.
    pub fn in_verdict(json: &[u8]) -> Result<Option<Self>> {
        let verdict: Value = serde_json::from_slice(json)?;
        let message = || -> Result<String> {
            verdict["message"]
                .as_str()
                .map(|message| message.chars().take(MESSAGE_LIMIT).collect())
                .context("no message")
        };
        Ok(Some(match verdict["outcome"].as_str() {
            Some("passed") => return Ok(None),
            Some("failed") => Self::Unmet {
                at_ms: verdict["at"].as_f64().context("no time")?,
                hz: verdict["hz"].as_u64().context("no rate")?,
                message: message()?,
            },
            Some("panicked") => Self::of_panic(message()?),
            Some("error") => Self::Error(message()?),
            _ => bail!("the outcome {} is not known", verdict["outcome"]),
        }))
    }

    /// Tells a `todo!()` from a crash. The one in a gap has its function's name for a message.
    fn of_panic(message: String) -> Self {
        let Some((place, rest)) = message.split_once("not yet implemented") else {
            return Self::Panicked(message);
        };
        Self::NotWritten(match rest.strip_prefix(": ") {
            Some(name) => format!("`{name}`"),
            None => {
                let place = place.trim_start_matches("panicked at ");
                format!(
                    "the `todo!()` at {}",
                    place.trim_end().trim_end_matches(':')
                )
            }
        })
    }

    /// What happened. It takes more than one line only if the program's own words do.
    pub fn summary(&self) -> String {
        match self {
            Self::Unmet { at_ms, hz, message } => {
                // Rounded to the microsecond, or the division would show as a tail of digits.
                let seconds = (at_ms * 1e3).round() / 1e6;
                format!("{seconds} s into the replay, at {hz} Hz: {message}")
            }
            Self::NotWritten(what) => format!("not written yet: {what}"),
            Self::Panicked(message) => format!("the program crashed: {message}"),
            Self::Error(message) => format!("the program stopped with an error: {message}"),
            Self::Crashed(lines) if lines.is_empty() => "the program crashed".to_owned(),
            Self::Crashed(lines) => format!("the program crashed:\n{}", lines.join("\n")),
            Self::EndedEarly => "the program ended before the replay did".to_owned(),
            Self::Hung => "the program got stuck, and was stopped".to_owned(),
        }
    }

    /// Whether a damaged replay, a lost asset or a full disk would look like this too.
    pub fn may_be_the_workbooks(&self) -> bool {
        matches!(self, Self::Error(_) | Self::Crashed(_))
    }
}
