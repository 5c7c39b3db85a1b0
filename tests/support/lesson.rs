//! A lesson as a student meets it: a program to run.
//!
//! With `LESSON_PROGRAMS` set to a folder, nothing is built, and each lesson is the
//! program of its name in there. That is how these tests reach another system's build.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};
use std::sync::Mutex;
use std::{env, fs};

use libtest_mimic::{Arguments, Trial};

use super::conventions::{is_bare, programs_built};
use super::{Moment, Script, root};

/// The programs that this test run has brought up to date.
static BUILT: Mutex<BTreeMap<String, PathBuf>> = Mutex::new(BTreeMap::new());

#[derive(Debug, Clone)]
pub struct Lesson {
    pub name: String,
    pub program: PathBuf,
}

impl Lesson {
    /// The lesson with this slug, such as `"tic_tac_toe"`, freshly built.
    /// `cargo test --test NAME` builds no examples, so the test has to.
    /// A sample or a project goes by its example's name, such as `"sample_pixel_art"`.
    pub fn build(slug: &str) -> Self {
        let is_example = slug.starts_with("sample_") || slug.starts_with("project_");
        let name = all_names()
            .into_iter()
            .find(|name| name == slug || name[3..] == *slug)
            .or_else(|| is_example.then(|| slug.to_owned()));
        let name = name.unwrap_or_else(|| panic!("there is no lesson called {slug}"));
        build_all(&[&name]);
        let program = BUILT.lock().unwrap()[&name].clone();
        Self { name, program }
    }

    /// A command that runs it with no window.
    pub fn headless(&self) -> Command {
        let mut command = Command::new(&self.program);
        command.current_dir(root()).arg("--headless");
        command
    }

    /// Plays a script with these flags, and returns every update's watch values.
    pub fn trace(&self, script: &Script, flags: &[&str]) -> Vec<Moment> {
        let file = script.save();
        let stdout = Self::succeed(
            self.headless()
                .arg("--trace")
                .arg("--replay")
                .arg(&file)
                .args(flags),
        );
        fs::remove_file(file).expect("the script can be removed");
        stdout
            .unwrap_or_else(|problem| panic!("{problem}"))
            .lines()
            .map(Moment::parse)
            .collect()
    }

    /// Runs a command, and returns what it printed or why it failed.
    pub fn succeed(command: &mut Command) -> Result<String, String> {
        let output = command.output().expect("the lesson starts");
        if output.status.success() {
            Ok(String::from_utf8_lossy(&output.stdout).into_owned())
        } else {
            let stderr = String::from_utf8_lossy(&output.stderr);
            Err(format!("{stderr}{command:?} ended with {}", output.status))
        }
    }
}

fn all_names() -> Vec<String> {
    let entries = fs::read_dir(root().join("lessons")).expect("there is a lessons folder");
    let folders = entries
        .flatten()
        .filter(|entry| entry.path().join("main.rs").exists());
    let mut names: Vec<_> = folders
        .map(|entry| entry.file_name().to_string_lossy().into_owned())
        .collect();
    names.sort();
    names
}

/// Every lesson that runs on the shared runner.
pub fn lesson_names() -> Vec<String> {
    all_names()
        .into_iter()
        .filter(|name| !is_bare(&root().join("lessons").join(name)))
        .collect()
}

/// The `main` of a test file that makes its tests as it runs. Only the lessons
/// whose tests pass the command line's filters are built.
pub fn trials_by_lesson(trials_for: fn(&str) -> Vec<Trial>) -> ExitCode {
    // libtest-mimic takes only one filter, so the words before the first flag are ours.
    let words = env::args().skip(1);
    let filters: Vec<String> = words.take_while(|word| !word.starts_with('-')).collect();
    let arguments = match filters.len() {
        0 | 1 => Arguments::from_args(),
        count => Arguments::from_iter(env::args().take(1).chain(env::args().skip(1 + count))),
    };
    let is_named =
        |trial: &Trial| filters.is_empty() || filters.iter().any(|it| trial.name().contains(it));

    let (mut trials, mut wanted) = (Vec::new(), Vec::new());
    let names = lesson_names();
    for name in &names {
        let mut own = trials_for(name);
        own.retain(is_named);
        if !arguments.list && own.iter().any(|trial| !arguments.is_filtered_out(trial)) {
            wanted.push(name.as_str());
        }
        trials.extend(own);
    }
    build_all(&wanted);
    libtest_mimic::run(&arguments, trials).exit_code()
}

fn build_all(names: &[&str]) {
    let mut built = BUILT.lock().expect("an earlier lesson failed to build");
    let missing: Vec<_> = names
        .iter()
        .filter(|&&name| !built.contains_key(name))
        .collect();
    if missing.is_empty() {
        return;
    }
    if let Some(folder) = env::var_os("LESSON_PROGRAMS") {
        for &name in missing {
            built.insert(name.to_owned(), Path::new(&folder).join(name));
        }
        return;
    }
    let output = Command::new(env!("CARGO"))
        .current_dir(root())
        .args([
            "build",
            "--quiet",
            "--message-format=json-render-diagnostics",
        ])
        .args(missing.iter().map(|name| format!("--example={name}")))
        .stderr(Stdio::inherit())
        .output()
        .expect("cargo starts");
    assert!(output.status.success(), "{missing:?} did not build");
    built.extend(programs_built(&output.stdout).expect("cargo prints JSON"));
}
