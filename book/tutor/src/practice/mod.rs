//! Building and checking changed copies of lessons.

pub mod cargo;
pub mod examiner;
pub mod furniture;
pub mod judge;
pub mod launch;
pub mod marker;
mod mirror;
mod play;
pub mod playground;
pub mod verdict;
pub mod workshop;
