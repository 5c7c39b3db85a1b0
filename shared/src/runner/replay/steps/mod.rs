//! What one step of a replay asks for.

mod look;

use glam::Vec2;
use serde::Deserialize;

use self::look::{WrittenLook, read_look};
use super::expectation::{Expectation, Test};
use super::names::control_named;
use crate::basics::error::{Error, Result};
use crate::parts::watch::Value;
use crate::primitives::input::{Control, Event, MAX_PADS, Stick};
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
    r#type: Option<String>,
    wheel: Option<Vec<f32>>,
    pad: Option<usize>,
    left_stick: Option<Vec<f32>>,
    right_stick: Option<Vec<f32>>,
    fullscreen: Option<bool>,
    heard: Option<String>,
    times: Option<u64>,
    expect: Option<String>,
    is: Option<Value>,
    within: Option<f64>,
    above: Option<f64>,
    below: Option<f64>,
    look: Option<WrittenLook>,
    size: Option<Vec<f32>>,
    scale: Option<f32>,
    offset: Option<Vec<f32>>,
    drawn: Option<bool>,
    moved_since: Option<GameTime>,
    color: Option<String>,
    changed_since: Option<GameTime>,
    same_since: Option<GameTime>,
}

pub fn read_step(table: toml::Value, number: usize) -> Result<impl Iterator<Item = Step>> {
    let step = WrittenStep::deserialize(table)
        .map_err(|error| Error::new(error.to_string().trim().replace('\n', " ")))?;
    let mut actions = read_inputs(&step)?;
    actions.extend(read_expectations(&step)?.into_iter().map(Action::Expect));
    if actions.is_empty() {
        return Err(Error::new(
            "does nothing; give it an input, such as press or mouse, or expect, heard or look",
        ));
    }
    let at = step.at;
    Ok(actions
        .into_iter()
        .map(move |action| Step { number, at, action }))
}

fn read_inputs(step: &WrittenStep) -> Result<Vec<Action>> {
    let pad = step.pad.unwrap_or(0);
    if pad >= MAX_PADS {
        return Err(Error::new(format!(
            "pad = {pad} is not from 0 to {}",
            MAX_PADS - 1
        )));
    }
    let mouse = step.mouse.as_deref().map(read_position).transpose()?;
    let wheel = step.wheel.as_deref().map(read_wheel).transpose()?;
    let control = |name| control_named(name, pad);
    let press = step.press.as_deref().map(control).transpose()?;
    let release = step.release.as_deref().map(control).transpose()?;

    let mut events = vec![
        step.focus.map(Event::Focus),
        step.fullscreen.map(Event::Fullscreen),
        mouse.map(Event::MouseMoved),
        wheel.map(Event::Wheel),
    ];
    for (stick, written) in [
        (Stick::Left, &step.left_stick),
        (Stick::Right, &step.right_stick),
    ] {
        let tilt = written.as_deref().map(read_tilt).transpose()?;
        events.push(tilt.map(|tilt| Event::StickMoved(pad, stick, tilt)));
    }
    let tap = press.filter(|_| press == release);
    if tap.is_none() {
        events.extend([press.map(Event::Pressed), release.map(Event::Released)]);
    }
    let inputs = events.into_iter().flatten().map(Action::Input);
    let typed = step.r#type.as_deref().unwrap_or_default().chars();
    let typing = typed.map(Event::Typed).map(Action::Input);
    Ok(inputs.chain(tap.map(Action::Tap)).chain(typing).collect())
}

pub fn read_position(numbers: &[f32]) -> Result<Vec2> {
    let problem = || format!("mouse = {numbers:?} is not a position such as [640, 360]");
    pair(numbers).ok_or_else(|| Error::new(problem()))
}

fn read_wheel(numbers: &[f32]) -> Result<Vec2> {
    let problem = || format!("wheel = {numbers:?} is not a turn such as [0, 1]");
    pair(numbers).ok_or_else(|| Error::new(problem()))
}

fn read_tilt(numbers: &[f32]) -> Result<Vec2> {
    let tilt = pair(numbers).filter(|tilt| tilt.abs().max_element() <= 1.0);
    let problem = || format!("a stick at {numbers:?} needs two numbers from -1 to 1");
    tilt.ok_or_else(|| Error::new(problem()))
}

fn pair(numbers: &[f32]) -> Option<Vec2> {
    let pair = Vec2::from_array(numbers.try_into().ok()?);
    pair.is_finite().then_some(pair)
}

fn read_expectations(step: &WrittenStep) -> Result<Vec<Expectation>> {
    let look = read_look(step)?.map(|look| Expectation::Picture(Box::new(look)));
    let is = match (step.is.clone(), step.within.filter(|_| look.is_none())) {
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
    Ok(watch.into_iter().chain(heard).chain(look).collect())
}
