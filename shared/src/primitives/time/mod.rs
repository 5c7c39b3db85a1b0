//! Game time, for rules, and real time, for measuring.

pub mod stopwatch;
pub mod timer;
