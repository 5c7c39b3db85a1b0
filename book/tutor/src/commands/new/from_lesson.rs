//! `--from`: the code of a lesson or of a copy, with its art, its sound and its replays.

use std::path::Path;

use anyhow::{Result, ensure};
use toml::Value;

use super::draft::Draft;
use crate::assignment::Assignment;
use crate::files;
use crate::practice::playground::Playground;
use crate::project::Project;
use crate::terminal::typed;
use crate::topic::Topic;
use crate::workbook::Workbook;

/// A library of the same name as the workbook's, so that `use assets::…` stays as it is.
pub const ASSETS_LIBRARY: &str = "src/lib.rs";
const FIRST_PLAY: &str = "replays/first_play.toml";
const ASSETS_HEADER: &str = r#"//! The game's art and sound, built into the program.

/// Every file in the folder `assets`.
pub static ASSETS: shared::Folder = shared::embed!("$CARGO_MANIFEST_DIR/assets");
"#;

/// Adds the book's program for `topic`, or the student's `copy` of it. Returns a sentence that says which.
pub fn add(
    draft: &mut Draft,
    workbook: &Workbook,
    topic: Topic,
    copy: Option<&Path>,
) -> Result<String> {
    let (kind, name) = (topic.kind(), topic.name());
    ensure!(
        !topic.is_bare(),
        "{name} has a loop of its own, so replays, `watch` and `ship` cannot work with it; \
         choose a later lesson"
    );
    let folder = copy.map_or_else(|| topic.example_folder(), Path::to_owned);
    ensure!(
        folder.join("main.rs").is_file(),
        "{} has no main.rs",
        typed(&folder)
    );
    add_sources(draft, workbook, &folder)?;
    add_assets(draft, workbook)?;

    let is_changed = files::read_folder(&folder)? != topic.example_files()?;
    match topic {
        Topic::Lesson(lesson) if is_changed => {
            draft.add(
                FIRST_PLAY,
                inputs_only(&lesson.replay_folder().join("golden.toml"))?,
            )?;
        }
        Topic::Lesson(lesson) => {
            for (path, text) in files::read_folder(&lesson.replay_folder())? {
                draft.add(&format!("replays/{path}"), text)?;
            }
        }
        Topic::Project(project) => add_stages(draft, workbook, project, is_changed)?,
    }
    Ok(match copy {
        None => format!("It starts as {kind} {name}."),
        Some(copy) => format!(
            "It starts as your copy, {}.\nTo start from the {kind} itself, add `--original`.",
            typed(copy)
        ),
    })
}

/// The checks of a project's stages. A changed copy gets those of the stages that it has passed.
fn add_stages(
    draft: &mut Draft,
    workbook: &Workbook,
    project: &Project,
    is_changed: bool,
) -> Result<()> {
    let stages = project.stages()?;
    let passed = Playground::of(workbook).progress(Assignment::Project(project))?;
    if is_changed && !passed.contains(&true) {
        return draft.add(FIRST_PLAY, inputs_only(&stages[0].checks[0].path)?);
    }
    for ((name, stage), passed) in project.stage_names()?.iter().zip(stages).zip(passed) {
        for check in stage.checks.iter().filter(|_| passed || !is_changed) {
            let file = check.path.file_name().unwrap_or_default().display();
            draft.add(
                &format!("replays/{name}_{file}"),
                files::read_text(&check.path)?,
            )?;
        }
    }
    Ok(())
}

/// Code goes to `src/`, and the student's own pictures and sounds to `assets/`.
fn add_sources(draft: &mut Draft, workbook: &Workbook, folder: &Path) -> Result<()> {
    let old_place = workbook.relative(folder);
    let (code, others): (Vec<_>, Vec<_>) =
        (files::walk(folder)?.into_iter()).partition(|(path, _)| path.ends_with(".rs"));
    for (path, _) in code {
        let text = files::read_text(&folder.join(&path))?
            .replace(&format!("{old_place}/"), "assets/")
            .replace(&format!("{old_place}\""), "assets\"");
        // The line about a lesson's parent means something only in the workbook.
        let lines = text.split_inclusive('\n');
        let text: String = lines.filter(|it| !it.starts_with("//! Parent:")).collect();
        draft.add(&format!("src/{path}"), text.replacen("//!\n\n", "\n", 1))?;
    }
    let code = draft.code();
    for (path, contents) in others {
        // `include_str!` and `include_bytes!` look beside the code.
        let name = path.rsplit('/').next().unwrap_or_default();
        let mut includes = code.split("include_").skip(1);
        let is_included = includes.any(|rest| rest.split(')').take(1).any(|it| it.contains(name)));
        let place = if is_included { "src" } else { "assets" };
        draft.add(&format!("{place}/{path}"), contents)?;
    }
    Ok(())
}

/// Adds each module of the workbook's `assets` that the code uses, and the folder of its name.
fn add_assets(draft: &mut Draft, workbook: &Workbook) -> Result<()> {
    let code = draft.code();
    let assets = workbook.root.join("assets");
    let theirs = files::read_text(&assets.join("lib.rs"))?;
    let theirs: String = (theirs.split_inclusive('\n'))
        .filter(|line| !line.starts_with("//!"))
        .collect();
    let mut ours = ASSETS_HEADER.to_owned();
    for module in theirs.split_inclusive("\n}\n") {
        let rest = module.split_once("pub mod ").map(|(_, rest)| rest);
        if let Some(name) = rest.and_then(|rest| rest.split(' ').next())
            && uses(&code, name)
        {
            ours += module;
            for (path, contents) in files::walk(&assets.join(name))? {
                draft.add(&format!("assets/{name}/{path}"), contents)?;
            }
        }
    }
    draft.add(ASSETS_LIBRARY, ours)
}

/// Whether `code` may use this module of `assets`. One too many does no harm.
fn uses(code: &str, module: &str) -> bool {
    let names_it = |statement: &str| statement.contains("assets") && statement.contains(module);
    code.split(';').any(names_it) || code.contains("assets::*")
}

/// The replay at `path`, less what it expects: a changed copy has other rules.
fn inputs_only(path: &Path) -> Result<String> {
    let mut replay = files::read_toml(path)?;
    let steps = replay.remove("steps");
    let steps = steps
        .as_ref()
        .and_then(Value::as_array)
        .into_iter()
        .flatten();
    let inputs = steps.filter(|step| {
        ["expect", "heard", "look"]
            .iter()
            .all(|it| step.get(it).is_none())
    });
    let inputs: String = inputs.map(|step| format!("  {step},\n")).collect();
    Ok(format!(
        "# This fails only if the game panics. Add `expect` steps for your own rules.\n\
         {replay}steps = [\n{inputs}]\n"
    ))
}
