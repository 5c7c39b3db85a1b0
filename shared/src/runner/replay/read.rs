//! From the text of a replay file to its steps.

use std::path::Path;

use glam::Vec2;
use serde::Deserialize;

use super::expectation::{Expectation, Test};
use super::{Action, Replay, Step, control_named};
use crate::folder::read_file;
use crate::runner::flags::{HZ_RANGE, MAX_MILLIS};
use crate::{Control, Error, Event, Result, Value};

/// Room for some four hours of a mouse that never rests.
const MAX_BYTES: u64 = 32 << 20;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenReplay {
    seed: Option<u64>,
    hz: Option<u32>,
    /// Left as tables for now, so that a fault can be given its step's number.
    steps: Vec<toml::Value>,
}

#[derive(Deserialize)]
#[serde(
    deny_unknown_fields,
    expecting = "a step such as { at = 0, press = \"Space\" }"
)]
struct WrittenStep {
    at: u64,
    mouse: Option<Vec<f32>>,
    focus: Option<bool>,
    press: Option<String>,
    release: Option<String>,
    heard: Option<String>,
    times: Option<u64>,
    expect: Option<String>,
    is: Option<Value>,
    within: Option<f64>,
    above: Option<f64>,
    below: Option<f64>,
}

impl Replay {
    pub fn load(path: &Path) -> Result<Self> {
        let name = path.display().to_string();
        let bytes = read_file(path, MAX_BYTES).map_err(|error| Error::about(&name, error))?;
        // This honours the byte-order marks that Windows editors write.
        let (text, _, _) = encoding_rs::UTF_8.decode(&bytes);
        Self::parse(name, &text)
    }

    fn parse(name: String, text: &str) -> Result<Self> {
        let written: WrittenReplay =
            toml::from_str(text).map_err(|error| Error::about(&name, error.to_string().trim()))?;
        if let Some(hz) = written.hz.filter(|&hz| !HZ_RANGE.contains(&hz.into())) {
            let (low, high) = HZ_RANGE.into_inner();
            return Err(Error::about(
                name,
                format!("hz = {hz} is not from {low} to {high}"),
            ));
        }

        let mut steps = Vec::new();
        for (table, number) in written.steps.into_iter().zip(1..) {
            let (at, actions) = read_step(table)
                .map_err(|error| Error::about(format!("{name}, step {number}"), error))?;
            steps.extend(
                actions
                    .into_iter()
                    .map(|action| Step { number, at, action }),
            );
        }
        steps.sort_by_key(|step| step.at);

        Ok(Self {
            seed: written.seed,
            hz: written.hz,
            name,
            steps,
        })
    }
}

fn read_step(table: toml::Value) -> Result<(u64, Vec<Action>)> {
    let step = WrittenStep::deserialize(table)
        .map_err(|error| Error::new(error.to_string().trim().replace('\n', " ")))?;
    if step.at > MAX_MILLIS {
        return Err(Error::new(format!(
            "at = {} is over the limit of one day",
            step.at
        )));
    }

    let inputs = read_inputs(&step)?.into_iter().map(Action::Input);
    let checks = read_expectations(&step)?.into_iter().map(Action::Expect);
    let actions: Vec<Action> = inputs.chain(checks).collect();
    if actions.is_empty() {
        return Err(Error::new(
            "does nothing; give it press, release, mouse, focus, expect or heard",
        ));
    }
    Ok((step.at, actions))
}

fn read_inputs(step: &WrittenStep) -> Result<Vec<Event>> {
    let mouse = step.mouse.as_deref().map(read_position).transpose()?;
    let press = step.press.as_deref().map(read_control).transpose()?;
    let release = step.release.as_deref().map(read_control).transpose()?;
    let events = [
        step.focus.map(Event::Focus),
        mouse.map(Event::MouseMoved),
        press.map(Event::Pressed),
        release.map(Event::Released),
    ];
    Ok(events.into_iter().flatten().collect())
}

fn read_position(numbers: &[f32]) -> Result<Vec2> {
    match *numbers {
        [x, y] if x.is_finite() && y.is_finite() => Ok(Vec2::new(x, y)),
        _ => Err(Error::new(format!(
            "mouse = {numbers:?} is not a position such as [640, 360]"
        ))),
    }
}

fn read_control(name: &str) -> Result<Control> {
    control_named(name).ok_or_else(|| {
        Error::new(format!(
            "there is no key called {name:?}; names look like KeyW, Digit1, ArrowLeft, Space, \
             Enter and MouseLeft"
        ))
    })
}

fn read_expectations(step: &WrittenStep) -> Result<Vec<Expectation>> {
    let is = match (step.is.clone(), step.within) {
        (Some(Value::Number(number)), Some(margin)) if margin >= 0.0 => {
            Some(Test::Near(number, margin))
        }
        (_, Some(_)) => {
            return Err(Error::new(
                "within needs a margin of 0 or more, and a number for is",
            ));
        }
        (value, None) => value.map(Test::Is),
    };
    let tests = [is, step.above.map(Test::Above), step.below.map(Test::Below)];
    let tests: Vec<Test> = tests.into_iter().flatten().collect();

    let watch = match (step.expect.clone(), tests.is_empty()) {
        (Some(name), false) => Some(Expectation::Watch { name, tests }),
        (Some(name), true) => {
            return Err(Error::new(format!(
                "expect = {name:?} needs is, above or below"
            )));
        }
        (None, false) => return Err(Error::new("is, above and below need expect = \"NAME\"")),
        (None, true) => None,
    };
    let heard = match (step.heard.clone(), step.times) {
        (None, Some(_)) | (_, Some(0)) => {
            return Err(Error::new(
                "times needs a count of 1 or more, and heard = \"NAME\"",
            ));
        }
        (name, times) => name.map(|name| Expectation::Heard { name, times }),
    };
    Ok(watch.into_iter().chain(heard).collect())
}
