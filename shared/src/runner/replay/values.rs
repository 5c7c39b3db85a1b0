//! Finding the watch value that a replay names.

use crate::parts::watch::{Value, Watch};

/// The watch value in which a game says which of its screens is showing.
pub const SCENE: &str = "scene";

pub fn value_named<'a>(name: &str, watch: &'a Watch) -> Result<&'a Value, String> {
    watch.get(name).ok_or_else(|| missing(name, watch))
}

fn missing(name: &str, watch: &Watch) -> String {
    let known: Vec<_> = watch.values().iter().map(|(name, _)| name).collect();
    let place = match watch.get(SCENE) {
        Some(scene) => format!("in the current scene, {scene}"),
        None => "at this moment".to_owned(),
    };
    format!("there is no watch value called {name:?} {place}; the game reports {known:?}")
}
