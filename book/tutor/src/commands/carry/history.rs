//! Finding a lesson as it was when last carried: in git, or in a copy kept in `.git/carry/`
//! because it may not have been committed.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};

use super::{record, write};
use crate::files::{self, Files};
use crate::workbook::{Lesson, Workbook};

pub struct History<'a> {
    workbook: &'a Workbook,
    folder: PathBuf,
    /// Two carries may share an heir, so they take turns.
    _lock: File,
}

impl<'a> History<'a> {
    pub fn open(workbook: &'a Workbook) -> Result<Self> {
        let Ok(folder) = git(workbook, &["rev-parse", "--git-path", "carry"]) else {
            bail!("`carry` needs git and a git clone of the workbook, to see what you changed");
        };
        let folder = workbook.root.join(folder.trim());
        fs::create_dir_all(&folder)?;
        let lock = File::create(folder.join("lock"))?;
        lock.lock()?;
        Ok(Self {
            workbook,
            folder,
            _lock: lock,
        })
    }

    /// The lesson as it was last carried. One that never was is taken as it was last committed.
    pub fn carried(&self, lesson: &Lesson) -> Result<Files> {
        if let Ok(copy) = files::read_folder(&self.copy(lesson))
            && record::matches(self.workbook, lesson, &copy)?
        {
            return Ok(copy);
        }
        let is_new = !record::is_recorded(self.workbook, lesson);
        let folder = format!("lessons/{}/", lesson.name);
        for commit in git(self.workbook, &["rev-list", "HEAD", "--", &folder])?.lines() {
            let files = self.committed(commit, &folder)?;
            if is_new || record::matches(self.workbook, lesson, &files)? {
                return Ok(files);
            }
        }
        let now = files::read_folder(&lesson.folder())?;
        ensure!(
            is_new || record::matches(self.workbook, lesson, &now)?,
            "no commit has {} as it was last carried; if its last commit was carried, \
             delete {} and try again",
            lesson.name,
            self.workbook.relative(&record::path(self.workbook, lesson))
        );
        Ok(now)
    }

    /// Keeps `files` if they are the lesson as it was last carried, which saves asking git.
    pub fn keep(&self, lesson: &Lesson, files: &Files) -> Result<()> {
        if record::matches(self.workbook, lesson, files)? {
            write::folder(&self.copy(lesson), files)?;
        }
        Ok(())
    }

    /// Notes that the heirs of `lesson` have all that is in `files`.
    pub fn record(&self, lesson: &Lesson, files: &Files) -> Result<()> {
        write::folder(&self.copy(lesson), files)?;
        let line = record::fingerprint(files) + "\n";
        write::file(&record::path(self.workbook, lesson), &line)
    }

    /// The lessons that a carry from `lesson` had yet to pass on when it stopped.
    pub fn waiting(&self, lesson: &Lesson) -> BTreeSet<u32> {
        let numbers = fs::read_to_string(self.waiting_list(lesson)).unwrap_or_default();
        numbers.lines().filter_map(|it| it.parse().ok()).collect()
    }

    pub fn set_waiting(&self, lesson: &Lesson, numbers: &BTreeSet<u32>) -> Result<()> {
        let lines: String = numbers.iter().map(|it| format!("{it}\n")).collect();
        files::update(&self.waiting_list(lesson), lines)
    }

    fn waiting_list(&self, lesson: &Lesson) -> PathBuf {
        self.folder.join(&lesson.name).join("waiting")
    }

    fn copy(&self, lesson: &Lesson) -> PathBuf {
        self.folder.join(&lesson.name).join("carried")
    }

    fn committed(&self, commit: &str, folder: &str) -> Result<Files> {
        let list = ["ls-tree", "-r", "-z", "--name-only", commit, folder];
        let mut files = Files::new();
        for path in git(self.workbook, &list)?.split_terminator('\0') {
            let text = git(self.workbook, &["show", &format!("{commit}:./{path}")])?;
            let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
            files.insert(path.trim_start_matches(folder).to_owned(), text);
        }
        Ok(files)
    }
}

fn git(workbook: &Workbook, arguments: &[&str]) -> Result<String> {
    let mut command = Command::new("git");
    let output = command.args(arguments).current_dir(&workbook.root).output();
    let output = output.context("cannot run git")?;
    let complaint = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "git failed: {}", complaint.trim());
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}
