//! Building the program of mutants, less those that the compiler refuses.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use super::subject::Subject;
use super::weave::{mutant_at, weave};
use crate::conventions::{cargo_messages, programs_built};
use crate::files::{self, Files};
use crate::practice::judge::Judge;
use crate::practice::{cargo, workshop::Workshop};
use crate::workbook::Workbook;

/// The environment variable that tells the program which mutant to be. See `inside.rs`.
pub const MUTANT: &str = "MUTANT";
const EXAMPLE: &str = "mutants";

/// A subject's mutants, built, in a folder that goes when they do.
pub struct Mutants {
    pub folder: PathBuf,
    pub program: PathBuf,
    pub refused: BTreeSet<usize>,
    pub judge: Judge,
}

impl Mutants {
    pub fn build(workbook: &Workbook, subject: &Subject) -> Result<Self> {
        let target = cargo::target_folder(workbook)?;
        let mut workshop = Workshop::open_in(workbook, target.clone())?;
        let mut refused = subject.unparsable();
        // The compiler looks at borrows only once the types are right, so this takes rounds.
        let program = loop {
            let woven = weave(&subject.files, &subject.targets, &refused)?;
            workshop.add(EXAMPLE, &woven)?;
            let output = compile(workbook, &workshop, &target)?;
            if let Some(program) = programs_built(&output.stdout)?.remove(EXAMPLE) {
                break program;
            }
            let messages = cargo_messages(&output.stdout)?;
            let errors = messages.iter().map(|it| &it["message"]);
            let errors: Vec<&Value> = errors.filter(|it| it["level"] == "error").collect();
            let before = refused.len();
            refused.extend(errors.iter().filter_map(|error| blame(error, &woven)));
            let said = errors.iter().filter_map(|it| it["rendered"].as_str());
            ensure!(
                refused.len() > before,
                "the build failed, and no mutant is to blame:\n{}{}",
                said.collect::<String>(),
                String::from_utf8_lossy(&output.stderr)
            );
        };

        let name = format!("{}-{}", subject.name, std::process::id());
        let folder = target.join(EXAMPLE).join(name);
        fs::create_dir_all(&folder)?;
        let mutants = Self {
            judge: Judge::new(&workshop, &workbook.root),
            program: folder.join(program.file_name().unwrap_or_default()),
            folder,
            refused,
        };
        // The next build in the workshop will replace the first copy.
        fs::copy(program, &mutants.program)?;
        Ok(mutants)
    }
}

impl Drop for Mutants {
    fn drop(&mut self) {
        _ = fs::remove_dir_all(&self.folder);
    }
}

/// Builds as the workshop does, but with the compiler's errors as data.
fn compile(
    workbook: &Workbook,
    workshop: &Workshop,
    target: &Path,
) -> Result<std::process::Output> {
    let manifest = workshop.folder.join("Cargo.toml");
    let example =
        format!("\n[[example]]\nname = {EXAMPLE:?}\npath = \"copies/{EXAMPLE}/main.rs\"\n");
    let (root, lock) = (&workbook.root, "Cargo.lock");
    files::update(
        &manifest,
        files::read_text(&root.join("Cargo.toml"))? + &example,
    )?;
    files::update(
        &workshop.folder.join(lock),
        files::read_bytes(&root.join(lock))?,
    )?;
    cargo::command(workbook, "rustc")
        .args(["--message-format=json", "--example", EXAMPLE])
        .arg("--manifest-path")
        .arg(manifest)
        .arg("--target-dir")
        .arg(target)
        .args(["--", "--cap-lints=allow", "-Cdebuginfo=0"])
        .output()
        .context("cannot start cargo")
}

/// The mutant that an error is about.
fn blame(error: &Value, woven: &Files) -> Option<usize> {
    let mut spans: Vec<&Value> = error["spans"].as_array()?.iter().collect();
    spans.sort_by_key(|span| span["is_primary"] != true);
    spans.into_iter().find_map(|mut span| {
        while span["expansion"].is_object() {
            span = &span["expansion"]["span"];
        }
        let path = files::with_slashes(Path::new(span["file_name"].as_str()?));
        let (_, file) = path.split_once(&format!("{EXAMPLE}/"))?;
        mutant_at(woven.get(file)?, span["line_start"].as_u64()? as usize)
    })
}
