//! What one step of a replay asks for.

use glam::Vec2;
use serde::Deserialize;

use super::expectation::{Expectation, Test};
use super::names::control_named;
use crate::basics::error::{Error, Result};
use crate::parts::watch::Value;
use crate::primitives::input::{Control, Event};
use crate::runner::game_time::GameTime;

/// One thing to do. A written step that does several becomes several of these.
#[derive(Debug)]
pub struct Step {
    /// Its place in the file, counting from 1.
    pub number: usize,
    pub at: GameTime,
    pub action: Action,
}

#[derive(Debug)]
pub enum Action {
    Input(Event),
    /// One press and one release, in the order that makes both count.
    Tap(Control),
    Expect(Expectation),
}

#[derive(Deserialize)]
#[serde(
    deny_unknown_fields,
    expecting = "a step such as { at = 0, press = \"Space\" }"
)]
struct WrittenStep {
    at: GameTime,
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

pub fn read_step(table: toml::Value, number: usize) -> Result<impl Iterator<Item = Step>> {
    let step = WrittenStep::deserialize(table)
        .map_err(|error| Error::new(error.to_string().trim().replace('\n', " ")))?;
    let mut actions = read_inputs(&step)?;
    actions.extend(read_expectations(&step)?.into_iter().map(Action::Expect));
    if actions.is_empty() {
        return Err(Error::new(
            "does nothing; give it press, release, mouse, focus, expect or heard",
        ));
    }
    let at = step.at;
    Ok(actions
        .into_iter()
        .map(move |action| Step { number, at, action }))
}

fn read_inputs(step: &WrittenStep) -> Result<Vec<Action>> {
    let mouse = step.mouse.as_deref().map(read_position).transpose()?;
    let press = step.press.as_deref().map(control_named).transpose()?;
    let release = step.release.as_deref().map(control_named).transpose()?;

    let mut events = vec![step.focus.map(Event::Focus), mouse.map(Event::MouseMoved)];
    let tap = press.filter(|_| press == release);
    if tap.is_none() {
        events.extend([press.map(Event::Pressed), release.map(Event::Released)]);
    }
    let inputs = events.into_iter().flatten().map(Action::Input);
    Ok(inputs.chain(tap.map(Action::Tap)).collect())
}

pub fn read_position(numbers: &[f32]) -> Result<Vec2> {
    match *numbers {
        [x, y] if x.is_finite() && y.is_finite() => Ok(Vec2::new(x, y)),
        _ => Err(Error::new(format!(
            "mouse = {numbers:?} is not a position such as [640, 360]"
        ))),
    }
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
