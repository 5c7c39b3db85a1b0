//! Colours and properties, from the `tiled` crate's types to ours.

use std::collections::BTreeMap;

use tiled::PropertyValue;

use crate::basics::color::Color;
use crate::parts::tile_map::properties::{Properties, Value};

pub fn color(color: tiled::Color) -> Color {
    Color::rgba(color.red, color.green, color.blue, color.alpha)
}

pub fn properties(owner: String, source: &tiled::Properties) -> Properties {
    let mut values = BTreeMap::new();
    add_all(&mut values, "", source);
    Properties { owner, values }
}

fn add_all(values: &mut BTreeMap<String, Value>, prefix: &str, source: &tiled::Properties) {
    // Sorted, because the order of a `HashMap` changes from run to run.
    let mut sorted = BTreeMap::new();
    sorted.extend(source);
    for (name, value) in sorted {
        add(values, format!("{prefix}{name}"), value);
    }
}

/// The parts of a class or a list get names such as `stats.speed` and `loot.0`.
fn add(values: &mut BTreeMap<String, Value>, name: String, value: &PropertyValue) {
    let value = match value {
        PropertyValue::BoolValue(value) => Value::Bool(*value),
        PropertyValue::IntValue(value) => Value::Int(*value),
        PropertyValue::FloatValue(value) => Value::Float(*value),
        PropertyValue::ColorValue(value) => Value::Color(color(*value)),
        PropertyValue::ObjectValue(id) => Value::Object(*id),
        PropertyValue::StringValue(text) | PropertyValue::FileValue(text) => {
            Value::Text(text.clone())
        }
        PropertyValue::ClassValue { properties, .. } => {
            return add_all(values, &format!("{name}."), properties);
        }
        PropertyValue::ListValue(items) => {
            for (index, item) in items.iter().enumerate() {
                add(values, format!("{name}.{index}"), item);
            }
            return;
        }
    };
    values.insert(name, value);
}
