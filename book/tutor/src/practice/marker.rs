//! Marking playgrounds that were handed in. They are only read.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use anyhow::Result;

use super::examiner::{Examiner, Finding};
use super::mirror;
use super::playground::Playground;
use crate::assignment::Assignment;
use crate::files;
use crate::topic::Topic;
use crate::workbook::Workbook;

#[derive(Clone)]
pub enum Mark {
    NotStarted,
    /// With the number of its stages.
    Passed(usize),
    Failed {
        stages_passed: usize,
        reason: String,
    },
    /// For this reason, which is no fault of the student's.
    NotChecked(String),
}

pub struct Marker<'a> {
    examiner: Examiner<'a>,
    /// The marks so far, by the assignment's words and the copy's fingerprint.
    known: HashMap<(String, u64), Mark>,
}

impl Mark {
    pub fn stages_passed(&self) -> usize {
        match self {
            Self::Passed(stages_passed) | Self::Failed { stages_passed, .. } => *stages_passed,
            Self::NotStarted | Self::NotChecked(_) => 0,
        }
    }

    pub fn word(&self) -> &'static str {
        match self {
            Self::NotStarted => "not started",
            Self::Passed(_) => "passed",
            Self::Failed { .. } => "failed",
            Self::NotChecked(_) => "not checked",
        }
    }

    pub fn reason(&self) -> Option<&str> {
        match self {
            Self::Failed { reason, .. } | Self::NotChecked(reason) => Some(reason),
            Self::NotStarted | Self::Passed(_) => None,
        }
    }
}

impl<'a> Marker<'a> {
    /// One that `is_quiet` does not show the compiler's messages.
    pub fn new(workbook: &'a Workbook, is_quiet: bool) -> Result<Self> {
        let mut examiner = Examiner::new(workbook)?;
        examiner.workshop.is_quiet = is_quiet;
        Ok(Self {
            examiner,
            known: HashMap::new(),
        })
    }

    /// A mark for each of `assignments`. A copy that was seen before is not built again.
    pub fn mark(
        &mut self,
        playground: &Playground,
        assignments: &[Assignment],
    ) -> Result<Vec<Mark>> {
        mirror::ensure_modest(&playground.folder)?;
        let mut keys = Vec::new();
        let mut unseen = Vec::new();
        for &assignment in assignments {
            let mut key = None;
            if playground.has_started(assignment) {
                let print = fingerprint(playground, assignment.topic())?;
                if !self
                    .known
                    .contains_key(key.insert((assignment.words(), print)))
                {
                    unseen.push(assignment.topic());
                }
            }
            keys.push(key);
        }
        if !unseen.is_empty() {
            self.examiner.build(playground, &unseen)?;
        }

        let mark = |(&assignment, key): (&Assignment, Option<_>)| {
            let Some(key) = key else {
                return Mark::NotStarted;
            };
            if let Some(mark) = self.known.get(&key) {
                return mark.clone();
            }
            match self.examine(assignment) {
                Ok(mark) => self.known.entry(key).or_insert(mark).clone(),
                Err(error) => Mark::NotChecked(format!("{error:#}")),
            }
        };
        Ok(assignments.iter().zip(keys).map(mark).collect())
    }

    fn examine(&mut self, assignment: Assignment) -> Result<Mark> {
        let failed = |stages_passed, reason: &str| Mark::Failed {
            stages_passed,
            reason: reason.to_owned(),
        };
        let program = match self.examiner.finding(assignment.topic())? {
            Finding::NoMain => return Ok(failed(0, "it has no main.rs")),
            Finding::DoesNotCompile => return Ok(failed(0, "it does not compile")),
            Finding::Program(program) => program,
        };
        let stages = assignment.stages()?;
        let misses = self
            .examiner
            .examine_stages(assignment, &program, &stages)?;
        let passed = misses.iter().filter(|miss| miss.is_none()).count();
        let first = (1..)
            .zip(&misses)
            .find_map(|(number, miss)| Some((number, miss.as_ref()?)));
        let Some((number, (_, failure))) = first else {
            return Ok(Mark::Passed(passed));
        };
        let mut reason = failure.fault.summary();
        if stages.len() > 1 {
            reason = format!(
                "{passed} of {} stages pass. Stage {number}: {reason}",
                stages.len()
            );
        }
        Ok(failed(passed, &reason))
    }
}

/// A number that two copies share only if they make the same program.
fn fingerprint(playground: &Playground, topic: Topic) -> Result<u64> {
    let copy = playground.copy(topic);
    let mut hasher = DefaultHasher::new();
    copy.file_name().hash(&mut hasher);
    for path in mirror::files_in(&copy)? {
        let contents = files::read_bytes(&copy.join(&path))?;
        let text = String::from_utf8_lossy(&contents);
        // Such a path may lead out of the copy, to a file that only this student has.
        if ["playground", "../", "..\\"]
            .iter()
            .any(|it| text.contains(it))
        {
            playground.folder.hash(&mut hasher);
        }
        (&path, &contents).hash(&mut hasher);
    }
    Ok(hasher.finish())
}
