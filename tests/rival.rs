//! The computer opponent, as its own lesson has it.
//! `cargo test --test rival -- --nocapture` prints its record.

mod inside_brawler;
#[path = "inside_brawler/rival_matches.rs"]
mod rival_tests;

use inside_brawler::*;
