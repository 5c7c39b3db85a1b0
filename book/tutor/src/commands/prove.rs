//! `prove`: what a student starts from fails its checks, and the solution passes them.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use crate::assignment::Assignment;
use crate::exercise::Exercise;
use crate::gaps::{EMPTY_GAP, Gaps};
use crate::practice::judge::Judge;
use crate::practice::{cargo::Built, verdict::Fault, workshop::Workshop};
use crate::project::Project;
use crate::replay::Replay;
use crate::terminal::{DIM, paint, report, typed};
use crate::topic::Topic;
use crate::workbook::{Lesson, Workbook};

/// The longest file that still counts as a blank one.
const MAX_START_LINES: usize = 40;

/// The rest of a proof, for when its programs are built. It returns a few words on what it saw.
type Proof<'a> = Box<dyn FnOnce(&Bench) -> Result<String> + 'a>;

struct Bench {
    judge: Judge,
    built: Built,
}

pub fn prove(workbook: &Workbook, wanted: &[String], only_gaps: bool) -> Result<bool> {
    let named = wanted.iter().map(|word| workbook.topic(word));
    let mut topics: Vec<Topic> = named.collect::<Result<_>>()?;
    if wanted.is_empty() {
        topics.extend(workbook.topics());
    }

    let mut workshop = Workshop::open(workbook)?;
    let mut proofs: Vec<(String, Result<Proof>)> = Vec::new();
    for topic in topics {
        let mut assignments = Assignment::all_of(topic);
        assignments.retain(|it| it.is_gaps() || !only_gaps);
        if assignments.is_empty() && !wanted.is_empty() {
            report(true, topic.name(), &paint(DIM, "has nothing to prove"));
        }
        for assignment in assignments {
            let proof = match assignment {
                Assignment::Gaps(lesson) => gaps(&mut workshop, lesson),
                Assignment::Exercise(lesson) => exercise(&mut workshop, lesson),
                Assignment::Project(it) => project(&mut workshop, it),
            };
            proofs.push((assignment.flagged(topic.name()), proof));
        }
    }
    let bench = Bench {
        judge: Judge::new(&workshop, &workbook.root),
        built: workshop.build()?,
    };
    drop(workshop);

    let mut all_hold = true;
    for (name, proof) in proofs {
        let outcome = proof.and_then(|proof| proof(&bench));
        all_hold &= outcome.is_ok();
        match outcome {
            Ok(first_words) => report(true, &name, &paint(DIM, first_words)),
            Err(error) => report(false, &name, &format!("{error:#}")),
        }
    }
    Ok(all_hold)
}

/// Adds the lesson, as the one program that serves for its gaps and for its exercise.
fn add_lesson(workshop: &mut Workshop, lesson: &Lesson) -> Result<String> {
    match Gaps::of(lesson) {
        Ok(gaps) => workshop.add(&format!("switchable_{}", lesson.slug), &gaps.switchable()?),
        Err(_) => workshop.add_untouched(Topic::Lesson(lesson)),
    }
}

fn exercise<'a>(workshop: &mut Workshop, lesson: &'a Lesson) -> Result<Proof<'a>> {
    let exercise = Exercise::of(lesson)?;
    let solved = workshop.add(&format!("solved_{}", lesson.slug), &exercise.solved()?)?;
    let untouched = add_lesson(workshop, lesson)?;
    Ok(Box::new(move |bench| {
        let checks = exercise.checks()?;
        bench.passes("the solution", &solved, &checks)?;
        let fault = bench.misses("the untouched lesson", &untouched, &checks)?;
        Ok(format!("untouched, {}", fault.summary()))
    }))
}

fn gaps<'a>(workshop: &mut Workshop, lesson: &'a Lesson) -> Result<Proof<'a>> {
    let gaps = Gaps::of(lesson)?;
    let filled = add_lesson(workshop, lesson)?;
    let mut copy = gaps.blanked()?;
    // A beginner could not tell a warning that came with the copy from one of their own.
    let main = copy.entry("main.rs".to_owned()).or_default();
    main.insert_str(0, "#![deny(warnings)] ");
    let copy = workshop.add_unlinked(&format!("gaps_{}", lesson.slug), &copy)?;
    Ok(Box::new(move |bench| {
        let checks = gaps.checks()?;
        bench.program("the copy with gaps", &copy)?;
        bench.passes("the lesson", &filled, &checks)?;
        let program = bench.program("the lesson", &filled)?;
        for gap in &gaps.all {
            let judge = bench.judge.with_variable(EMPTY_GAP, &gap.item);
            if judge.first_failure(program, &checks)?.is_none() {
                bail!("the checks pass while `{}` is empty", gap.item);
            }
        }
        Ok(format!("fails without {}", gaps.names()))
    }))
}

fn project<'a>(workshop: &mut Workshop, project: &'a Project) -> Result<Proof<'a>> {
    let start = project.start()?;
    let lines: usize = start.values().map(|text| text.lines().count()).sum();
    ensure!(
        lines <= MAX_START_LINES,
        "the start has {lines} lines, and the limit is {MAX_START_LINES}"
    );
    let start = workshop.add(&format!("start_{}", project.name), &start)?;
    let solved = workshop.add_untouched(Topic::Project(project))?;
    Ok(Box::new(move |bench| {
        let stages = project.stages()?;
        for (number, stage) in (1..).zip(&stages) {
            bench.passes("the solution", &solved, &stage.checks)?;
            let missed = bench.misses("the start", &start, &stage.checks);
            missed.with_context(|| format!("stage {number}"))?;
        }
        Ok(format!(
            "{} stages, from a start of {lines} lines",
            stages.len()
        ))
    }))
}

impl Bench {
    /// The program that was added as `example`. Messages call it `who`.
    fn program(&self, who: &str, example: &str) -> Result<&Path> {
        let program = self.built.get(example);
        Ok(program.with_context(|| format!("{who} does not compile"))?)
    }

    fn passes(&self, who: &str, example: &str, checks: &[Replay]) -> Result<()> {
        let program = self.program(who, example)?;
        for check in checks {
            if self.judge.expects_nothing(program, check)? {
                bail!("{} expects nothing", typed(&check.path));
            }
        }
        for outcome in self.judge.play_all(program, checks)? {
            if let Some(failure) = outcome.failure {
                let run = [vec![typed(&outcome.replay.path)], failure.trial.flags()].concat();
                bail!("{who} fails {}: {}", run.join(" "), failure.fault.summary());
            }
        }
        Ok(())
    }

    /// The first expectation that a program with no work done in it misses.
    fn misses(&self, who: &str, example: &str, checks: &[Replay]) -> Result<Fault> {
        let failure = self
            .judge
            .first_failure(self.program(who, example)?, checks)?;
        match failure.map(|(_, failure)| failure.fault) {
            Some(fault @ Fault::Unmet { .. }) => Ok(fault),
            Some(fault) => bail!("{who} should miss an expectation, but {}", fault.summary()),
            None => bail!("{who} passes"),
        }
    }
}
