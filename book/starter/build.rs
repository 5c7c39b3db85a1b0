//! Cargo notices an edited asset by itself, but not one that is added or removed.

fn main() {
    println!("cargo::rerun-if-changed=assets");
}
