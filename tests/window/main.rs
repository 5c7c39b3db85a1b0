//! The lessons in a real window, with real keys, clicks and sound.
//!
//! `cargo test --test window -- --ignored` runs these, on Linux. Each test
//! starts a desktop of its own, out of sight, so they need the Debian
//! packages that `packages.txt` names.

#![cfg(target_os = "linux")]

#[path = "../support/mod.rs"]
mod support;

mod harness;

mod bare;
mod controls;
mod failures;
mod inspector;
mod keyboard;
mod looking;
mod pacing;
mod pixel_art;
mod playing;
mod resume;
mod saving;
mod sizes;
mod sound;
mod wayland;
