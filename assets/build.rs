//! Tells cargo when to rebuild the lessons, and how to keep them small.

use std::{env, fs, io};

fn main() -> io::Result<()> {
    // Cargo notices an edited asset by itself, but not one that is added or removed.
    for entry in fs::read_dir("assets")? {
        let path = entry?.path();
        if !path.ends_with("forge") {
            println!("cargo::rerun-if-changed={}", path.display());
        }
    }
    // On Linux every lesson carries its own copy of the standard library's line tables.
    if env::var("CARGO_CFG_TARGET_OS").is_ok_and(|os| os == "linux") {
        println!("cargo::rustc-link-arg=-Wl,--compress-debug-sections=zlib");
    }
    Ok(())
}
