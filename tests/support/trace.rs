//! Reading `--trace`.

use serde_json::Value;

/// One line of a trace: the game just after one update.
#[derive(Debug, Clone, PartialEq)]
pub struct Moment(Value);

impl Moment {
    pub fn parse(line: &str) -> Self {
        Self(serde_json::from_str(line).expect("each line of a trace is JSON"))
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.get(name).is_some()
    }

    /// A number. The game time, in milliseconds, is called `t`.
    #[track_caller]
    pub fn number(&self, name: &str) -> f64 {
        self.0[name]
            .as_f64()
            .unwrap_or_else(|| panic!("{name} is not a number in {}", self.0))
    }

    #[track_caller]
    pub fn text(&self, name: &str) -> &str {
        self.0[name]
            .as_str()
            .unwrap_or_else(|| panic!("{name} is not text in {}", self.0))
    }

    #[track_caller]
    pub fn flag(&self, name: &str) -> bool {
        self.0[name]
            .as_bool()
            .unwrap_or_else(|| panic!("{name} is not a flag in {}", self.0))
    }

    /// The sounds that this update started.
    pub fn sounds(&self) -> Vec<&str> {
        let names = self.0["sounds"]
            .as_array()
            .expect("a trace lists its sounds");
        names.iter().filter_map(Value::as_str).collect()
    }
}
