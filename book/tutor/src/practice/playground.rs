//! The student's own folder, `playground/`: a copy of each lesson and project that they have started.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::furniture;
use crate::assignment::Assignment;
use crate::files::{self, Files};
use crate::topic::Topic;
use crate::workbook::Workbook;

/// In a copy: the [`Checksums`] of the lesson when it was copied, as JSON.
const ORIGIN: &str = ".origin";
/// Only in a copy that was made with gaps: its own [`Checksums`] at that time.
const WITH_GAPS: &str = ".gaps";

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

    /// Where the copy of `topic` is, or would be. Its folder has the lesson's slug, or
    /// else any other name of the lesson, such as `10_player`.
    pub fn copy(&self, topic: Topic) -> PathBuf {
        let usual = self.folder.join(topic.slug());
        if is_program(&usual) {
            return usual;
        }
        let mut folders = files::entries(&self.folder).into_iter().flatten();
        let is_copy = |folder: &PathBuf| {
            topic.is_called(&folder.file_name().unwrap_or_default().to_string_lossy())
                && is_program(folder)
        };
        folders.find(is_copy).unwrap_or(usual)
    }

    pub fn has(&self, topic: Topic) -> bool {
        self.copy(topic).is_dir()
    }

    /// The folders that hold a program, but not one that counts as the copy of a lesson.
    pub fn strays(&self, workbook: &Workbook) -> Result<Vec<PathBuf>> {
        let copies: Vec<PathBuf> = workbook.topics().map(|it| self.copy(it)).collect();
        let mut folders = files::entries(&self.folder)?;
        folders.retain(|folder| is_program(folder) && !copies.contains(folder));
        Ok(folders)
    }

    /// Whether there is a copy to do `assignment` in. One that came with its gaps filled
    /// would pass them with no work done, so it does not count.
    pub fn has_started(&self, assignment: Assignment) -> bool {
        let topic = assignment.topic();
        self.has(topic) && (!assignment.is_gaps() || self.has_gaps(topic))
    }

    pub fn has_gaps(&self, topic: Topic) -> bool {
        self.copy(topic).join(WITH_GAPS).exists()
    }

    /// Whether each stage passed its latest check.
    pub fn progress(&self, assignment: Assignment) -> Result<Vec<bool>> {
        Ok(self
            .pass_marks(assignment)?
            .iter()
            .map(|mark| mark.exists())
            .collect())
    }

    /// Notes whether each stage has passed. Those that `passed` leaves out have not.
    pub fn record(&self, assignment: Assignment, passed: &[bool]) -> Result<()> {
        for (stage, mark) in self.pass_marks(assignment)?.into_iter().enumerate() {
            if passed.get(stage) == Some(&true) {
                files::update(&mark, "")?;
            } else if mark.exists() {
                fs::remove_file(mark)?;
            }
        }
        Ok(())
    }

    /// An empty file for each stage. They are inside the copy, so that deleting a copy forgets
    /// its verdicts too.
    fn pass_marks(&self, assignment: Assignment) -> Result<Vec<PathBuf>> {
        let copy = self.copy(assignment.topic());
        Ok(match assignment {
            Assignment::Exercise(_) => vec![copy.join(".passed")],
            Assignment::Gaps(_) => vec![copy.join(".passed_gaps")],
            Assignment::Project(project) => {
                let names = project.stage_names()?.into_iter();
                names
                    .map(|name| copy.join(".passed_stages").join(name))
                    .collect()
            }
        })
    }

    /// Makes the student's copy for `assignment`. Fails if there is one already.
    pub fn start(&self, workbook: &Workbook, assignment: Assignment, solved: bool) -> Result<()> {
        let topic = assignment.topic();
        let sources = if solved {
            assignment.solved()?
        } else {
            assignment.unsolved()?
        };
        furniture::furnish(&self.folder, &workbook.root)?;
        let copy = self.copy(topic);
        fs::create_dir(&copy).with_context(|| format!("cannot create {}", copy.display()))?;
        for (path, text) in &sources {
            files::update(&copy.join(path), text)?;
        }
        files::update(
            &copy.join(ORIGIN),
            serde_json::to_string(&origin_now(topic)?)?,
        )?;
        if assignment.is_gaps() && !solved {
            files::update(
                &copy.join(WITH_GAPS),
                serde_json::to_string(&checksums(&sources))?,
            )?;
        }
        furniture::add_program(&self.folder, topic.slug())
    }

    /// Brings a playground from an earlier release up to date.
    pub fn upgrade(&self) -> Result<()> {
        furniture::upgrade(&self.folder)
    }

    /// Whether every file that came from the lesson is still as it came.
    pub fn is_unchanged(&self, topic: Topic) -> Result<bool> {
        let record = if self.has_gaps(topic) {
            WITH_GAPS
        } else {
            ORIGIN
        };
        Ok(changed_since(&self.recorded(topic, record)?, &self.copy(topic)).is_empty())
    }

    /// The files of the lesson itself that have changed since it was copied.
    pub fn edited_in_lesson(&self, topic: Topic) -> Result<Vec<PathBuf>> {
        Ok(changed_since(
            &self.recorded(topic, ORIGIN)?,
            &topic.origin(),
        ))
    }

    /// A copy with no record of its origin is taken to come from the lesson as it is now.
    fn recorded(&self, topic: Topic, record: &str) -> Result<Checksums> {
        let record = files::read_text(&self.copy(topic).join(record)).unwrap_or_default();
        serde_json::from_str(&record).or_else(|_| origin_now(topic))
    }
}

fn origin_now(topic: Topic) -> Result<Checksums> {
    Ok(checksums(&files::read_folder(&topic.origin())?))
}

pub fn is_program(folder: &Path) -> bool {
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
