//! The student's own folder, `playground/`: a copy of each lesson that they have started.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::furniture;
use crate::files::{self, Files};
use crate::workbook::{Lesson, Workbook};

/// Kept inside the copy, so that deleting a copy forgets its verdict too.
const PASS_MARK: &str = ".passed";
/// Also in the copy: the [`Checksums`] of the lesson when it was copied, as JSON.
const ORIGIN: &str = ".origin";

/// The CRC-32 of each file's text, by its path.
type Checksums = BTreeMap<String, u32>;

pub struct Playground {
    pub folder: PathBuf,
}

impl Playground {
    pub fn of(workbook: &Workbook) -> Self {
        let folder = workbook.root.join("playground");
        Self { folder }
    }

    /// Where the copy of `lesson` is, or would be. Its folder has the lesson's slug, or
    /// else any other name of the lesson, such as `10_player`.
    pub fn copy(&self, lesson: &Lesson) -> PathBuf {
        let usual = self.folder.join(&lesson.slug);
        if is_program(&usual) {
            return usual;
        }
        let mut folders = files::entries(&self.folder).into_iter().flatten();
        let is_copy = |folder: &PathBuf| {
            lesson.is_called(&folder.file_name().unwrap_or_default().to_string_lossy())
                && is_program(folder)
        };
        folders.find(is_copy).unwrap_or(usual)
    }

    pub fn has(&self, lesson: &Lesson) -> bool {
        self.copy(lesson).is_dir()
    }

    /// The folders that hold a program, but not one that counts as the copy of a lesson.
    pub fn strays(&self, workbook: &Workbook) -> Result<Vec<PathBuf>> {
        let copies: Vec<PathBuf> = workbook.lessons.iter().map(|it| self.copy(it)).collect();
        let mut folders = files::entries(&self.folder)?;
        folders.retain(|folder| is_program(folder) && !copies.contains(folder));
        Ok(folders)
    }

    pub fn has_passed(&self, lesson: &Lesson) -> bool {
        self.copy(lesson).join(PASS_MARK).exists()
    }

    pub fn record(&self, lesson: &Lesson, passed: bool) -> Result<()> {
        let mark = self.copy(lesson).join(PASS_MARK);
        if passed {
            files::update(&mark, "")?;
        } else if mark.exists() {
            fs::remove_file(mark)?;
        }
        Ok(())
    }

    /// Makes the student's copy of `lesson` from `sources`. Fails if there is one already.
    pub fn start(&self, workbook: &Workbook, lesson: &Lesson, sources: &Files) -> Result<()> {
        furniture::furnish(&self.folder, &workbook.root)?;
        let copy = self.copy(lesson);
        fs::create_dir(&copy).with_context(|| format!("cannot create {}", copy.display()))?;
        for (path, text) in sources {
            files::update(&copy.join(path), text)?;
        }
        let origin = serde_json::to_string(&checksums(lesson.files()?))?;
        files::update(&copy.join(ORIGIN), origin)?;
        furniture::add_program(&self.folder, &lesson.slug)
    }

    /// Brings a playground from an earlier release up to date.
    pub fn upgrade(&self) -> Result<()> {
        furniture::upgrade(&self.folder)
    }

    /// Whether every file that came from the lesson is still as it came.
    pub fn is_unchanged(&self, lesson: &Lesson) -> Result<bool> {
        Ok(changed_since(&self.origin(lesson)?, &self.copy(lesson)).is_empty())
    }

    /// The files of the lesson itself that have changed since it was copied.
    pub fn edited_in_lesson(&self, lesson: &Lesson) -> Result<Vec<PathBuf>> {
        Ok(changed_since(&self.origin(lesson)?, &lesson.folder()))
    }

    /// A copy with no record of its origin is taken to come from the lesson as it is now.
    fn origin(&self, lesson: &Lesson) -> Result<Checksums> {
        let record = files::read_text(&self.copy(lesson).join(ORIGIN)).unwrap_or_default();
        serde_json::from_str(&record).or_else(|_| lesson.files().map(checksums))
    }
}

fn is_program(folder: &Path) -> bool {
    folder.join("main.rs").is_file()
}

fn checksums(files: &Files) -> Checksums {
    let files = files.iter();
    files
        .map(|(path, text)| (path.clone(), checksum(text)))
        .collect()
}

fn checksum(text: &str) -> u32 {
    crc32fast::hash(text.as_bytes())
}

fn changed_since(origin: &Checksums, folder: &Path) -> Vec<PathBuf> {
    let files = origin.iter().map(|(path, sum)| (folder.join(path), *sum));
    files
        .filter(|(path, sum)| !files::read_text(path).is_ok_and(|text| checksum(&text) == *sum))
        .map(|(path, _)| path)
        .collect()
}
