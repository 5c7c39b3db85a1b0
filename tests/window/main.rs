//! The lessons in a real window, with real keys, clicks and sound.
//!
//! `cargo test --test window -- --ignored` runs these, on Linux. Each test
//! starts a desktop of its own, out of sight, so they need these Debian
//! packages: xvfb, openbox, xdotool, imagemagick, x11-xkb-utils,
//! x11-xserver-utils, libxkbcommon-x11-0, libx11-xcb1, libxcursor1, libxi6,
//! libasound2, libvulkan1, mesa-vulkan-drivers and procps.

#![cfg(target_os = "linux")]

#[path = "../support/mod.rs"]
mod support;

mod harness;

mod bare;
mod failures;
mod inspector;
mod keyboard;
mod pacing;
mod playing;
mod sizes;
mod sound;
