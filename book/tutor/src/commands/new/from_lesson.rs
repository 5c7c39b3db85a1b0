//! `--from`: the code of a lesson or of a copy, with its art, its sound and its replays.

use std::path::Path;

use anyhow::{Result, ensure};
use toml::Value;

use super::draft::Draft;
use crate::files;
use crate::terminal::typed;
use crate::workbook::{Lesson, Workbook};

/// A library of the same name as the workbook's, so that `use assets::…` stays as it is.
pub const ASSETS_LIBRARY: &str = "src/lib.rs";
const ASSETS_HEADER: &str = r#"//! The game's art and sound, built into the program.

/// Every file in the folder `assets`.
pub static ASSETS: shared::Folder = shared::embed!("$CARGO_MANIFEST_DIR/assets");
"#;

/// Adds `lesson`, or the student's `copy` of it. Returns a sentence that says which.
pub fn add(
    draft: &mut Draft,
    workbook: &Workbook,
    lesson: &Lesson,
    copy: Option<&Path>,
) -> Result<String> {
    let name = &lesson.name;
    ensure!(
        !lesson.is_bare(),
        "{name} has a loop of its own, so replays, `watch` and `ship` cannot work with it; \
         choose a later lesson"
    );
    let folder = copy.map_or_else(|| lesson.folder(), Path::to_owned);
    ensure!(
        folder.join("main.rs").is_file(),
        "{} has no main.rs",
        typed(&folder)
    );
    add_sources(draft, workbook, &folder)?;
    add_assets(draft, workbook)?;

    let is_changed = files::read_folder(&folder)? != *lesson.files()?;
    if is_changed {
        draft.add("replays/first_play.toml", inputs_only(lesson)?)?;
    } else {
        for (path, text) in files::read_folder(&lesson.replay_folder())? {
            draft.add(&format!("replays/{path}"), text)?;
        }
    }
    Ok(match copy {
        None => format!("It starts as lesson {name}."),
        Some(copy) => format!(
            "It starts as your copy, {}.\nTo start from the lesson itself, add `--original`.",
            typed(copy)
        ),
    })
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

/// The replay that takes the lesson's picture, less what it expects: a changed copy has
/// other rules.
fn inputs_only(lesson: &Lesson) -> Result<String> {
    let mut replay = files::read_toml(&lesson.replay_folder().join("golden.toml"))?;
    let steps = replay.remove("steps");
    let steps = steps
        .as_ref()
        .and_then(Value::as_array)
        .into_iter()
        .flatten();
    let inputs = steps.filter(|step| step.get("expect").or(step.get("heard")).is_none());
    let inputs: String = inputs.map(|step| format!("  {step},\n")).collect();
    Ok(format!(
        "# This fails only if the game panics. Add `expect` steps for your own rules.\n\
         {replay}steps = [\n{inputs}]\n"
    ))
}
