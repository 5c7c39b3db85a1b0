//! The parts of a page that set the reader to work.

use anyhow::Result;

use crate::exercise::Exercise;
use crate::gaps::Gaps;
use crate::project::{Project, Stage};
use crate::workbook::Lesson;

/// The invitation to write a lesson's functions before reading them.
pub fn gaps(gaps: &Gaps) -> String {
    let Lesson { number, slug, .. } = gaps.lesson;
    let (names, comment) = (
        gaps.names(),
        match gaps.all.len() {
            1 => "the function is empty, and a comment says what it must do",
            _ => "these functions are empty, and a comment says what each must do",
        },
    );
    let commands = commands(&[
        (
            format!("start {number} --gaps"),
            &format!("make the copy in playground/{slug}"),
        ),
        (
            format!("check {number} --gaps"),
            "see whether your code is right",
        ),
        (format!("hint {number} --gaps"), "get a hint"),
    ]);
    boxed(&format!(
        "**Try it first.** You can write {names} yourself, before you read the answer below. \
         In your copy of the lesson, {comment}.\n\n{commands}"
    ))
}

pub fn exercise(exercise: &Exercise) -> String {
    let Exercise { title, task, .. } = exercise;
    let Lesson { number, slug, .. } = exercise.lesson;
    let commands = commands(&[
        (
            format!("start {number}"),
            &format!("copy the lesson to playground/{slug}"),
        ),
        (format!("run {number} --mine"), "play your copy"),
        (
            format!("check {number}"),
            "see whether it does what is asked",
        ),
    ]);
    let hints = hints(&exercise.hints);
    let inside = boxed(&format!(
        "{task}\n\n{commands}\n\n{hints}\n\
         Once it passes, compare notes with `cargo lesson solution {number}`."
    ));
    format!("## Exercise: {title}\n\n{inside}")
}

/// The commands for a project, which follow its picture.
pub fn project(project: &Project) -> String {
    let name = &project.name;
    commands(&[
        (format!("run {name}"), "play the finished game"),
        (
            format!("start {name}"),
            &format!("make your own, in playground/{name}"),
        ),
        (
            format!("watch {name}"),
            "play yours, and see each change that you save",
        ),
        (format!("check {name}"), "see which stages pass"),
    ])
}

pub fn stages(stages: &[Stage]) -> String {
    let section = |(number, stage): (usize, &Stage)| {
        format!(
            "### Stage {number}: {}\n\n{}\n\n",
            stage.task.title, stage.task.text
        )
    };
    (1..).zip(stages).map(section).collect()
}

pub fn project_hints(project: &Project) -> Result<String> {
    let (name, hints) = (&project.name, hints(&project.hints()?));
    Ok(boxed(&format!(
        "{hints}\nOnce every stage passes, compare notes with `cargo lesson solution {name}`."
    )))
}

fn hints(hints: &[String]) -> String {
    let fold = |(number, hint)| {
        format!("<details><summary>Hint {number}</summary>\n\n{hint}\n\n</details>\n")
    };
    (1..).zip(hints).map(fold).collect()
}

/// A block of the tutor's commands, each with what it is for.
fn commands(rows: &[(String, &str)]) -> String {
    let width = rows
        .iter()
        .map(|(command, _)| command.len())
        .max()
        .unwrap_or(0);
    let row = |(command, purpose): &(String, &str)| {
        format!("cargo lesson {command:width$}  # {purpose}\n")
    };
    format!("```sh\n{}```", rows.iter().map(row).collect::<String>())
}

fn boxed(markdown: &str) -> String {
    format!("<div class=\"exercise\">\n\n{markdown}\n\n</div>")
}
