//! Where the lessons are, and what belongs to each.

use std::cell::OnceCell;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use crate::conventions;
use crate::files::{self, Files};
use crate::own_game::OwnGame;
use crate::project::Project;
use crate::topic::Topic;

/// A checkout of the workbook.
pub struct Workbook {
    pub root: PathBuf,
    /// In teaching order.
    pub lessons: Vec<Lesson>,
    pub projects: Vec<Project>,
}

/// One folder in `lessons/`.
pub struct Lesson {
    /// Such as `06_tic_tac_toe`.
    pub name: String,
    pub number: u32,
    /// Such as `tic_tac_toe`.
    pub slug: String,
    root: PathBuf,
    /// Read when first needed, and only once: every later step is compared with them.
    files: OnceCell<Files>,
}

/// Whether `folder` is the top of a workbook.
pub fn is_at(folder: &Path) -> bool {
    folder.join("book/book.toml").is_file()
}

impl Workbook {
    /// The workbook that the current folder is in, or that the game in this folder uses.
    pub fn find() -> Result<Self> {
        let here = std::env::current_dir()?;
        let game = OwnGame::around(&here)?;
        let root = (game.as_ref().map(|game| game.workbook.as_path()))
            .or_else(|| here.ancestors().find(|folder| is_at(folder)))
            .context("this folder is not inside the workbook, or a game of your own")?;
        let mut lessons: Vec<Lesson> = files::entries(&root.join("lessons"))?
            .iter()
            .filter_map(|folder| Lesson::at(folder, root))
            .collect();
        lessons.sort_by_key(|lesson| lesson.number);
        Ok(Self {
            root: root.to_owned(),
            lessons,
            projects: Project::all_in(root)?,
        })
    }

    /// The lessons, and then the projects.
    pub fn topics(&self) -> impl Iterator<Item = Topic<'_>> {
        let lessons = self.lessons.iter().map(Topic::Lesson);
        lessons.chain(self.projects.iter().map(Topic::Project))
    }

    /// What is meant by `6`, `06`, `tic_tac_toe`, `06_tic_tac_toe`, `pong` or a folder's path.
    pub fn topic(&self, wanted: &str) -> Result<Topic<'_>> {
        let word = self.name_in(wanted)?;
        let meant: Vec<Topic> = self.topics().filter(|it| it.is_called(&word)).collect();
        match meant[..] {
            [topic] => Ok(topic),
            [] => bail!("there is no lesson `{wanted}`; `cargo lesson list` shows them all"),
            [one, other, ..] => bail!("`{wanted}` could be {} or {}", one.name(), other.name()),
        }
    }

    pub fn lesson(&self, wanted: &str) -> Result<&Lesson> {
        match self.topic(wanted)? {
            Topic::Lesson(lesson) => Ok(lesson),
            Topic::Project(it) => {
                bail!("{} is a project, and this command needs a lesson", it.name)
            }
        }
    }

    /// A path within a copy, a lesson or a project means that one. Any other means its last name.
    fn name_in(&self, wanted: &str) -> Result<String> {
        if wanted.is_empty()
            || Path::new(wanted)
                .file_name()
                .is_some_and(|name| name == wanted)
        {
            return Ok(wanted.to_owned());
        }
        let (path, root) = (
            files::resolved(wanted.as_ref())?,
            files::resolved(&self.root)?,
        );
        let shelves = ["playground", "lessons", "book/projects"];
        let within = shelves
            .iter()
            .find_map(|it| path.strip_prefix(root.join(it)).ok());
        let name = within.map_or(path.file_name(), |rest| rest.iter().next());
        Ok(name.unwrap_or_default().to_string_lossy().into_owned())
    }

    /// The lesson whose folder has exactly this name.
    pub fn named(&self, name: &str) -> Option<&Lesson> {
        self.lessons.iter().find(|lesson| lesson.name == name)
    }

    /// The lesson that `lesson` grew from, as its `//! Parent:` line declares.
    pub fn parent(&self, lesson: &Lesson) -> Result<Option<&Lesson>> {
        let main = format!("lessons/{}/main.rs", lesson.name);
        let header = lesson.header()?;
        let declared = header
            .iter()
            .find_map(|line| line.strip_prefix("Parent:"))
            .with_context(|| format!("{main} has no `//! Parent:` line"))?
            .trim();
        match self.named(declared) {
            Some(parent) if parent.number < lesson.number => Ok(Some(parent)),
            None if declared == "none" => Ok(None),
            _ => bail!("{main} names the parent `{declared}`, which is not an earlier lesson"),
        }
    }

    /// The first lesson that grows from `lesson`.
    pub fn child(&self, lesson: &Lesson) -> Result<Option<&Lesson>> {
        for later in self.lessons.iter().filter(|it| it.number > lesson.number) {
            if self.parent(later)?.is_some_and(|it| it.name == lesson.name) {
                return Ok(Some(later));
            }
        }
        Ok(None)
    }

    /// `path` as the book writes it: from the top of the workbook, with forward slashes.
    pub fn relative(&self, path: &Path) -> String {
        files::with_slashes(path.strip_prefix(&self.root).unwrap_or(path))
    }
}

impl Lesson {
    fn at(folder: &Path, root: &Path) -> Option<Self> {
        let name = folder.file_name()?.to_str()?;
        let (number, slug) = name.split_once('_')?;
        fs::metadata(folder.join("main.rs")).ok()?;
        Some(Self {
            name: name.to_owned(),
            number: number.parse().ok()?,
            slug: slug.to_owned(),
            root: root.to_owned(),
            files: OnceCell::new(),
        })
    }

    /// Whether `word` is its name, its slug or its number.
    pub fn is_called(&self, word: &str) -> bool {
        let word = word.to_lowercase().replace(['-', ' '], "_");
        let (number, slug) = word.split_once('_').unwrap_or_default();
        let is_number = |text: &str| text.parse() == Ok(self.number);
        word == self.slug || is_number(&word) || (is_number(number) && slug == self.slug)
    }

    pub fn is_bare(&self) -> bool {
        conventions::is_bare(&self.folder())
    }

    pub fn folder(&self) -> PathBuf {
        self.root.join("lessons").join(&self.name)
    }

    pub fn files(&self) -> Result<&Files> {
        if let Some(files) = self.files.get() {
            return Ok(files);
        }
        let files = files::read_folder(&self.folder())?;
        Ok(self.files.get_or_init(|| files))
    }

    /// The `//!` lines that open `main.rs`, without the slashes.
    pub fn header(&self) -> Result<Vec<String>> {
        let main = files::read_text(&self.folder().join("main.rs"))?;
        let lines = main.lines().map_while(|line| line.strip_prefix("//!"));
        Ok(lines.map(|line| line.trim().to_owned()).collect())
    }

    /// The chapter's file, within `book/src/`.
    pub fn chapter(&self) -> String {
        format!("{}.md", self.name)
    }

    pub fn replay_folder(&self) -> PathBuf {
        self.root.join("tests/replays").join(&self.name)
    }

    pub fn golden_frame(&self) -> PathBuf {
        self.root.join(format!("tests/golden/{}.png", self.name))
    }

    pub fn gaps_folder(&self) -> PathBuf {
        self.root.join("book/gaps").join(&self.name)
    }

    pub fn exercise_folder(&self) -> PathBuf {
        self.root.join("book/exercises").join(&self.name)
    }
}
