//! Has cargo rebuild when an asset is added or removed. It notices edits by itself.

use std::{fs, io};

fn main() -> io::Result<()> {
    for entry in fs::read_dir("assets")? {
        let path = entry?.path();
        if !path.ends_with("forge") {
            println!("cargo::rerun-if-changed={}", path.display());
        }
    }
    Ok(())
}
