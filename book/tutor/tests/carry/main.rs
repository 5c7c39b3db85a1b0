//! `cargo lesson carry`, and `lint`'s check that it was run.

mod chain;
mod heirs;
mod imports;
mod merging;
mod record;
mod renames;
