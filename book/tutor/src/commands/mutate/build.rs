//! Building the programs of mutants, less those that the compiler refuses.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process;

use anyhow::{Context, Result, anyhow};
use serde_json::Value;

use super::subject::Subject;
use super::weave::{mutant_at, weave};
use crate::conventions::{cargo_messages, programs_built};
use crate::files::{self, Files};
use crate::practice::{cargo, judge::Judge, workshop::Workshop};
use crate::workbook::Workbook;

/// The environment variable that tells a program which mutant to be. See `inside.rs`.
pub const MUTANT: &str = "MUTANT";

/// A subject's mutants, built, in a folder that goes when they do.
pub struct Mutants {
    pub folder: PathBuf,
    pub program: PathBuf,
    pub refused: BTreeSet<usize>,
    pub judge: Judge,
}

impl Drop for Mutants {
    fn drop(&mut self) {
        _ = fs::remove_dir_all(&self.folder);
    }
}

/// One subject on its way through the compiler.
struct Draft<'a> {
    subject: &'a Subject,
    example: String,
    refused: BTreeSet<usize>,
    woven: Files,
    /// The program or the failure, once it is known.
    end: Option<Result<PathBuf>>,
}

/// Builds the subjects side by side, with one turn in the workshop for them all.
pub fn build(workbook: &Workbook, subjects: &[Subject]) -> Result<Vec<Result<Mutants>>> {
    let target = cargo::target_folder(workbook)?;
    let mut workshop = Workshop::open_in(workbook, target.clone())?;
    let mut drafts: Vec<Draft> = subjects.iter().map(Draft::new).collect();
    // The compiler looks at borrows only once the types are right, so this takes rounds.
    loop {
        let mut open: Vec<_> = drafts.iter_mut().filter(|it| it.end.is_none()).collect();
        if open.is_empty() {
            break;
        }
        for draft in &mut open {
            draft.woven = weave(&draft.subject.files, &draft.subject.targets, &draft.refused)?;
            workshop.add(&draft.example, &draft.woven)?;
        }
        let output = workshop.build_for_messages()?;
        let mut built = programs_built(&output.stdout)?;
        let messages = cargo_messages(&output.stdout)?;
        for draft in open {
            match built.remove(&draft.example) {
                Some(program) => draft.end = Some(Ok(program)),
                None => draft.drop_refused(&messages, &output.stderr),
            }
        }
    }
    let judge = Judge::new(&workshop, &workbook.root);
    let finish = |draft: Draft| draft.finish(&target, &judge);
    Ok(drafts.into_iter().map(finish).collect())
}

impl<'a> Draft<'a> {
    fn new(subject: &'a Subject) -> Self {
        Self {
            subject,
            example: format!("mutants_{}", subject.name),
            refused: subject.unparsable(),
            woven: Files::new(),
            end: None,
        }
    }

    fn drop_refused(&mut self, messages: &[Value], cargo_said: &[u8]) {
        let own = messages
            .iter()
            .filter(|it| it["target"]["name"] == self.example);
        let errors = own
            .map(|it| &it["message"])
            .filter(|it| it["level"] == "error");
        let blamed: BTreeSet<usize> = errors.clone().filter_map(|it| self.blame(it)).collect();
        if blamed.is_empty() {
            let said: String = errors.filter_map(|it| it["rendered"].as_str()).collect();
            let said = said + &String::from_utf8_lossy(cargo_said);
            self.end = Some(Err(anyhow!("no mutant is to blame for this:\n{said}")));
        }
        self.refused.extend(blamed);
    }

    /// The mutant that an error is about.
    fn blame(&self, error: &Value) -> Option<usize> {
        let mut spans: Vec<&Value> = error["spans"].as_array()?.iter().collect();
        spans.sort_by_key(|span| span["is_primary"] != true);
        spans.into_iter().find_map(|mut span| {
            while span["expansion"].is_object() {
                span = &span["expansion"]["span"];
            }
            let path = files::with_slashes(Path::new(span["file_name"].as_str()?));
            let (_, file) = path.split_once(&format!("{}/", self.example))?;
            mutant_at(self.woven.get(file)?, span["line_start"].as_u64()? as usize)
        })
    }

    /// Copies the program to where no later build can replace it.
    fn finish(self, target: &Path, judge: &Judge) -> Result<Mutants> {
        let program = self.end.context("it was not built")??;
        let name = format!("{}-{}", self.subject.name, process::id());
        let folder = target.join("mutants").join(name);
        fs::create_dir_all(&folder)?;
        let mutants = Mutants {
            judge: judge.clone(),
            program: folder.join(program.file_name().unwrap_or_default()),
            folder,
            refused: self.refused,
        };
        fs::copy(program, &mutants.program)?;
        Ok(mutants)
    }
}
