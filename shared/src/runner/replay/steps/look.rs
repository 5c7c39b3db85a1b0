//! From the keys of a step to a [`Look`].

use glam::{IVec2, Vec2};
use serde::Deserialize;

use super::{WrittenStep, pair};
use crate::basics::color::Color;
use crate::basics::error::{Error, Result};
use crate::runner::game_time::GameTime;
use crate::runner::replay::look::{Coordinate, FAR, Look, Place, Test};

const TESTS: &str = "drawn, moved_since, color, changed_since or same_since";

#[derive(Deserialize)]
#[serde(
    untagged,
    expecting = "expected a place such as \"ball\", [40, \"paddle.y\"] or [640, 360]"
)]
pub enum WrittenLook {
    Point(String),
    Pair(Vec<Coordinate>),
}

pub(super) fn read_look(step: &WrittenStep) -> Result<Option<Look>> {
    let tests = read_tests(step)?;
    let has_shape = step.size.is_some() || step.scale.is_some() || step.offset.is_some();
    let problem = match (&step.look, tests.is_empty()) {
        (None, true) if !has_shape => return Ok(None),
        (None, true) => "size, scale and offset need look = PLACE".to_owned(),
        (None, false) => format!("{TESTS} needs look = PLACE"),
        (Some(_), true) => format!("look needs {TESTS}"),
        (Some(_), _) if step.expect.is_some() => "look and expect need a step each".to_owned(),
        (Some(look), false) => {
            return Ok(Some(Look {
                place: read_place(look, step)?,
                margin: read_margin(step)?,
                tests,
            }));
        }
    };
    Err(Error::new(problem))
}

fn read_tests(step: &WrittenStep) -> Result<Vec<Test>> {
    let times = [step.moved_since, step.changed_since, step.same_since];
    let is_too_late = |time: &GameTime| *time >= step.at;
    if let Some(time) = times.into_iter().flatten().find(is_too_late) {
        return Err(Error::new(format!(
            "cannot look back to {time}, which is not before at"
        )));
    }
    let color = step.color.as_deref().map(read_color).transpose()?;
    let tests = [
        step.drawn.map(Test::Drawn),
        step.moved_since.map(Test::MovedSince),
        color.map(Test::Color),
        step.changed_since.map(Test::ChangedSince),
        step.same_since.map(Test::SameSince),
    ];
    Ok(tests.into_iter().flatten().collect())
}

fn read_color(text: &str) -> Result<Color> {
    let is_hex = |digits: &&str| digits.len() == 6 && digits.chars().all(|c| c.is_ascii_hexdigit());
    let digits = text.strip_prefix('#').filter(is_hex);
    let rgb = digits.and_then(|digits| u32::from_str_radix(digits, 16).ok());
    let problem = || format!("color = {text:?} is not a colour such as \"#ee5a52\"");
    rgb.map(Color::hex).ok_or_else(|| Error::new(problem()))
}

fn read_margin(step: &WrittenStep) -> Result<u8> {
    let is_used = step.color.is_some() || step.changed_since.or(step.same_since).is_some();
    match step.within {
        None => Ok(0),
        Some(margin) if is_used && (0.0..255.0).contains(&margin) => Ok(margin as u8),
        Some(_) => Err(Error::new(
            "within needs a margin from 0 to 254, and color, changed_since or same_since",
        )),
    }
}

fn read_place(look: &WrittenLook, step: &WrittenStep) -> Result<Place> {
    let is_usable = |part: &Coordinate| !matches!(part, Coordinate::Fixed(n) if !n.is_finite());
    let middle = match look {
        WrittenLook::Point(name) => {
            ["x", "y"].map(|axis| Coordinate::Watched(format!("{name}.{axis}")))
        }
        WrittenLook::Pair(parts) => match parts.as_slice() {
            [x, y] if is_usable(x) && is_usable(y) => [x.clone(), y.clone()],
            _ => return Err(Error::new("look needs an x and a y, such as [640, 360]")),
        },
    };
    let scale = Some(step.scale.unwrap_or(1.0)).filter(|scale| scale.is_normal());
    let offset = step.offset.as_deref().map_or(Some(Vec2::ZERO), pair);
    Ok(Place {
        middle,
        scale: scale.ok_or_else(|| Error::new("scale needs a number other than 0"))?,
        offset: offset.ok_or_else(|| Error::new("offset needs two numbers, such as [16, 16]"))?,
        size: read_size(step)?,
    })
}

fn read_size(step: &WrittenStep) -> Result<IVec2> {
    let Some(numbers) = &step.size else {
        if step.drawn.is_some() || step.moved_since.is_some() {
            return Err(Error::new(
                "drawn and moved_since need the size of the thing, such as size = [16, 16]",
            ));
        }
        return Ok(IVec2::ONE);
    };
    let size = pair(numbers).filter(|size| size.min_element() >= 1.0 && size.max_element() <= FAR);
    let problem = || format!("size = {numbers:?} is not a width and a height such as [16, 16]");
    let size = size.ok_or_else(|| Error::new(problem()))?;
    Ok(size.round().as_ivec2())
}
