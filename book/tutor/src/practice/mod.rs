//! Building and checking changed copies of lessons.

pub mod cargo;
pub mod judge;
pub mod playground;
pub mod workshop;
