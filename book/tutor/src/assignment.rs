//! What a student is asked to do in a copy: fill a lesson's gaps, do its exercise, or write
//! a project. The commands treat the three alike.

use anyhow::{Result, bail};

use crate::exercise::Exercise;
use crate::files::Files;
use crate::gaps::Gaps;
use crate::project::{Project, Stage};
use crate::task::Task;
use crate::topic::Topic;
use crate::workbook::Lesson;

#[derive(Clone, Copy)]
pub enum Assignment<'a> {
    Gaps(&'a Lesson),
    Exercise(&'a Lesson),
    Project(&'a Project),
}

impl<'a> Assignment<'a> {
    /// The one that a command means, with or without `--gaps`.
    pub fn of(topic: Topic<'a>, gaps: bool) -> Result<Self> {
        Ok(match topic {
            Topic::Lesson(lesson) if gaps => Self::Gaps(Gaps::of(lesson)?.lesson),
            Topic::Lesson(lesson) => Self::Exercise(lesson),
            Topic::Project(Project { name, .. }) if gaps => {
                bail!("{name} is a project: you write all of it, so leave out `--gaps`")
            }
            Topic::Project(project) => Self::Project(project),
        })
    }

    /// All that `topic` has, in the order in which they are done.
    pub fn all_of(topic: Topic<'a>) -> Vec<Self> {
        match topic {
            _ if topic.is_bare() => Vec::new(),
            Topic::Lesson(it) if Gaps::exist(it) => vec![Self::Gaps(it), Self::Exercise(it)],
            Topic::Lesson(it) => vec![Self::Exercise(it)],
            Topic::Project(it) => vec![Self::Project(it)],
        }
    }

    pub fn topic(self) -> Topic<'a> {
        match self {
            Self::Gaps(lesson) | Self::Exercise(lesson) => Topic::Lesson(lesson),
            Self::Project(project) => Topic::Project(project),
        }
    }

    pub fn is_gaps(self) -> bool {
        matches!(self, Self::Gaps(_))
    }

    /// `name`, which is one of its topic's, with the flag that picks this assignment.
    pub fn flagged(self, name: &str) -> String {
        format!("{name}{}", if self.is_gaps() { " --gaps" } else { "" })
    }

    /// What names it in a command, such as `11 --gaps`.
    pub fn words(self) -> String {
        self.flagged(&self.topic().word())
    }

    /// Only a project has more than one.
    pub fn stages(self) -> Result<Vec<Stage>> {
        let (title, text, checks) = match self {
            Self::Project(project) => return project.stages(),
            Self::Gaps(lesson) => {
                let gaps = Gaps::of(lesson)?;
                (gaps.names(), String::new(), gaps.checks()?)
            }
            Self::Exercise(lesson) => {
                let exercise = Exercise::of(lesson)?;
                let checks = exercise.checks()?;
                (exercise.title, exercise.task, checks)
            }
        };
        Ok(vec![Stage {
            task: Task { title, text },
            checks,
        }])
    }

    pub fn hints(self) -> Result<Vec<String>> {
        match self {
            Self::Gaps(lesson) => Ok(Gaps::of(lesson)?.hints()),
            Self::Exercise(lesson) => Ok(Exercise::of(lesson)?.hints),
            Self::Project(project) => project.hints(),
        }
    }

    /// The files that a student starts from.
    pub fn unsolved(self) -> Result<Files> {
        match self {
            Self::Gaps(lesson) => Gaps::of(lesson)?.blanked(),
            Self::Exercise(lesson) => lesson.files().cloned(),
            Self::Project(project) => project.start(),
        }
    }

    pub fn solved(self) -> Result<Files> {
        match self {
            Self::Gaps(lesson) => lesson.files().cloned(),
            Self::Exercise(lesson) => Exercise::of(lesson)?.solved(),
            Self::Project(project) => project.solution(),
        }
    }
}
