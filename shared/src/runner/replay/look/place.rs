//! Where in the picture to look.

use glam::{IVec2, Vec2, vec2};
use serde::Deserialize;

use super::picture::Area;
use crate::parts::watch::{Value, Watch};
use crate::runner::replay::values::value_named;

/// Further than any canvas reaches, and near enough that sums cannot overflow.
pub const FAR: f32 = 1_000_000.0;

/// An area whose middle is at `middle * scale + offset`.
#[derive(Debug)]
pub struct Place {
    pub middle: [Coordinate; 2],
    pub scale: f32,
    pub offset: Vec2,
    pub size: IVec2,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(untagged)]
pub enum Coordinate {
    Fixed(f32),
    Watched(String),
}

impl Place {
    pub fn watch_names(&self) -> impl Iterator<Item = &str> {
        self.middle.iter().filter_map(|part| match part {
            Coordinate::Watched(name) => Some(name.as_str()),
            Coordinate::Fixed(_) => None,
        })
    }

    pub(super) fn area(&self, watch: &Watch) -> Result<Area, String> {
        let [x, y] = &self.middle;
        let middle = vec2(x.value(watch)?, y.value(watch)?) * self.scale + self.offset;
        let corner = (middle - self.size.as_vec2() / 2.0 + 0.5).floor();
        let corner = corner.clamp(Vec2::splat(-FAR), Vec2::splat(FAR));
        Ok(Area {
            corner: corner.as_ivec2(),
            size: self.size,
        })
    }

    /// The pixel that it came to, and the watch values that led there.
    pub(super) fn describe(&self, area: Area) -> String {
        let names: Vec<_> = self.watch_names().collect();
        match names.join(" and ").as_str() {
            "" => area.to_string(),
            names => format!("{area}, the place of {names}"),
        }
    }
}

impl Coordinate {
    fn value(&self, watch: &Watch) -> Result<f32, String> {
        match self {
            Self::Fixed(number) => Ok(*number),
            Self::Watched(name) => match value_named(name, watch)? {
                Value::Number(number) if number.is_finite() => Ok(*number as f32),
                other => Err(format!(
                    "expected {name} to be a number that gives a place, but it was {other}"
                )),
            },
        }
    }
}
