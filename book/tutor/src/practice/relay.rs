//! Lets `cargo lesson` work in this workspace, by passing each command on to the tutor.

use std::env;
use std::path::{Path, PathBuf};
use std::process::{self, Command};

fn main() {
    let here = env::current_dir().expect("the current folder can be read");
    let Some(workbook) = workbook_around(&here).or_else(workbook_of_shared) else {
        eprintln!("error: there is no workbook here, or at the path of `shared` in Cargo.toml");
        process::exit(2);
    };
    let status = cargo()
        .args(["run", "--quiet", "--package", "frame-by-frame-tutor"])
        .arg("--manifest-path")
        .arg(workbook.join("Cargo.toml"))
        .arg("--")
        .args(env::args_os().skip(1))
        .status()
        .expect("cargo can be started");
    process::exit(status.code().unwrap_or(1));
}

fn workbook_around(folder: &Path) -> Option<PathBuf> {
    let mut folders = folder.ancestors();
    let workbook = folders.find(|it| it.join("book/book.toml").is_file());
    workbook.map(Path::to_owned)
}

/// Cargo lists each library's `path` in JSON. A JSON reader would be one more thing to compile.
fn workbook_of_shared() -> Option<PathBuf> {
    let arguments = ["metadata", "--no-deps", "--format-version=1"];
    let json = String::from_utf8(cargo().args(arguments).output().ok()?.stdout).ok()?;
    json.split(r#""path":""#).skip(1).find_map(|rest| {
        let path = rest.split('"').next()?.replace(r"\\", r"\");
        workbook_around(Path::new(&path))
    })
}

fn cargo() -> Command {
    Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
}
