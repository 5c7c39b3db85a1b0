//! Lets `cargo lesson` work in this workspace, by passing each command on to the tutor.

use std::env;
use std::process::{self, Command};

fn main() {
    let here = env::current_dir().expect("the current folder can be read");
    let Some(workbook) = here
        .ancestors()
        .find(|it| it.join("book/book.toml").is_file())
    else {
        eprintln!("error: this folder is not inside the workbook");
        process::exit(2);
    };
    let status = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
        .args(["run", "--quiet", "--package", "frame-by-frame-tutor"])
        .arg("--manifest-path")
        .arg(workbook.join("Cargo.toml"))
        .arg("--")
        .args(env::args_os().skip(1))
        .status()
        .expect("cargo can be started");
    process::exit(status.code().unwrap_or(1));
}
