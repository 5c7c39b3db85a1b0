//! A lesson's gaps: the functions that a student may write before reading them.
//! `book/gaps/NN_slug/gaps.toml` names them, and their code is the lesson's own.

use std::ops::Range;

use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;

use crate::book::{Function, Items};
use crate::files::{self, Files};
use crate::replay::{Replay, Variety};
use crate::workbook::Lesson;

/// The environment variable that empties one gap of a [`Gaps::switchable`] program, by its item.
pub const EMPTY_GAP: &str = "EMPTY_GAP";
/// The warnings that a function with no body brings about, in itself and elsewhere.
const UNUSED: &str = "dead_code, unused_imports, unused_mut, unused_variables";
const MAX_GAPS: usize = 3;
/// The width that rustfmt keeps code to.
const LINE_WIDTH: usize = 100;

pub struct Gaps<'a> {
    pub lesson: &'a Lesson,
    /// In the order of `gaps.toml`.
    pub all: Vec<Gap>,
}

pub struct Gap {
    /// Within the lesson's folder.
    pub file: String,
    /// The function's name, such as `Boar::update`.
    pub item: String,
    pub task: String,
    pub hints: Vec<String>,
    /// Where it is in its file, as [`Lesson::files`] gives that.
    pub function: Function,
}

/// What `gaps.toml` holds.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Plan {
    #[serde(default)]
    gap: Vec<Planned>,
    /// Why the lesson has no gaps.
    none: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Planned {
    file: String,
    item: String,
    task: String,
    hints: Vec<String>,
}

impl Plan {
    fn of(lesson: &Lesson) -> Result<Self> {
        let path = format!("book/gaps/{}/gaps.toml", lesson.name);
        let file = lesson.gaps_folder().join("gaps.toml");
        ensure!(file.exists(), "there is no {path}");
        let plan: Self = toml::from_str(&files::read_text(&file)?).context(path.clone())?;
        let allowed = if plan.none.is_some() {
            0..=0
        } else {
            1..=MAX_GAPS
        };
        ensure!(
            allowed.contains(&plan.gap.len()),
            "{path} must have one to {MAX_GAPS} `[[gap]]`, or else `none = \"the reason\"`"
        );
        Ok(plan)
    }
}

impl<'a> Gaps<'a> {
    /// Whether `lesson` is meant to have gaps. This is quick, since it reads no Rust.
    pub fn exist(lesson: &Lesson) -> bool {
        let is_planned = lesson.gaps_folder().join("gaps.toml").exists();
        is_planned && !Plan::of(lesson).is_ok_and(|plan| plan.none.is_some())
    }

    /// Checks that `lesson` has gaps that can be used, or says why it has none.
    pub fn ensure_planned(lesson: &Lesson) -> Result<()> {
        if Plan::of(lesson)?.none.is_none() {
            Gaps::of(lesson)?.checks()?;
        }
        Ok(())
    }

    /// The gaps of `lesson` whose code differs between two versions of its files.
    pub fn changed(lesson: &Lesson, old: &Files, new: &Files) -> Vec<String> {
        let code = |files: &Files, gap: &Planned| {
            let source = files.get(&gap.file)?;
            let function = Items::parse(source).ok()?.function(&gap.item).ok()?;
            Some(source[function.comment.end..function.whole.end].to_owned())
        };
        let planned = Plan::of(lesson).map(|plan| plan.gap).unwrap_or_default();
        let changed = planned
            .into_iter()
            .filter(|it| code(old, it) != code(new, it));
        changed.map(|gap| gap.item).collect()
    }

    pub fn of(lesson: &'a Lesson) -> Result<Self> {
        let name = &lesson.name;
        ensure!(
            !lesson.is_bare(),
            "{name} writes its own loop, so it has no gaps"
        );
        let plan = Plan::of(lesson)?;
        if let Some(reason) = plan.none {
            bail!("{name} has no gaps: {reason}");
        }
        let all = plan.gap.into_iter().map(|planned| {
            let context = format!("the gap `{}` of {name}", planned.item);
            Gap::find(lesson, planned).context(context)
        });
        let all: Vec<Gap> = all.collect::<Result<_>>()?;
        for (index, gap) in all.iter().enumerate() {
            let is_repeated = all[..index].iter().any(|it| it.item == gap.item);
            ensure!(!is_repeated, "{name} has two gaps called `{}`", gap.item);
        }
        Ok(Self { lesson, all })
    }

    /// The replays that the filled gaps must pass.
    pub fn checks(&self) -> Result<Vec<Replay>> {
        Replay::all_in(
            &self.lesson.gaps_folder().join("checks"),
            Variety::SeedsAndRates,
        )
    }

    /// The functions' names as a phrase, such as "`jump` and `land`".
    pub fn names(&self) -> String {
        let names: Vec<String> = self.all.iter().map(|it| format!("`{}`", it.item)).collect();
        match names.split_last() {
            Some((last, others @ [_, ..])) => format!("{} and {last}", others.join(", ")),
            _ => names.concat(),
        }
    }

    /// The first hint of every gap, then the second of each, and so on.
    pub fn hints(&self) -> Vec<String> {
        let at = |level: usize| {
            let hint = |gap: &Gap| Some(format!("`{}`: {}", gap.item, gap.hints.get(level)?));
            self.all
                .iter()
                .filter_map(hint)
                .collect::<Vec<_>>()
                .join("\n\n")
        };
        (0..).map(at).take_while(|hint| !hint.is_empty()).collect()
    }

    /// The student's copy: each gap has its task for a comment, and `todo!()` for a body.
    pub fn blanked(&self) -> Result<Files> {
        let mut files = self.edited(|gap| {
            let Function { comment, body, .. } = &gap.function;
            vec![
                (comment.clone(), gap.comment()),
                (body.clone(), gap.empty_body()),
            ]
        })?;
        let mut lints = UNUSED.to_owned();
        if self.all.iter().any(|gap| gap.function.returns_iterator) {
            lints += ", unreachable_code";
        }
        let main = files.entry("main.rs".to_owned()).or_default();
        let header = main
            .split_inclusive('\n')
            .take_while(|it| it.starts_with("//!"));
        main.insert_str(
            header.map(str::len).sum(),
            &format!(
                "\n// Some code is unused until you fill the gaps. After that, delete these two lines.\n\
                 #![allow({lints})]\n"
            ),
        );
        Ok(files)
    }

    /// The lesson as it is, but with [`EMPTY_GAP`], so that one build can try each gap empty.
    pub fn switchable(&self) -> Result<Files> {
        self.edited(|gap| {
            let (item, inside) = (&gap.item, gap.function.body.start + 1);
            let switch = format!(
                "static IS_EMPTY: std::sync::LazyLock<bool> = std::sync::LazyLock::new(|| \
                 std::env::var({EMPTY_GAP:?}).is_ok_and(|it| it == {item:?})); \
                 if *IS_EMPTY {{ todo!({item:?}) }}"
            );
            vec![(inside..inside, switch)]
        })
    }

    /// The lesson's files, with some bytes replaced for each gap.
    fn edited(&self, edits: impl Fn(&Gap) -> Vec<(Range<usize>, String)>) -> Result<Files> {
        let mut files = self.lesson.files()?.clone();
        for (path, text) in &mut files {
            let here = self.all.iter().filter(|gap| gap.file == *path);
            let mut edits: Vec<_> = here.flat_map(&edits).collect();
            // From the end backwards, so that no edit moves the next one.
            edits.sort_by_key(|(range, _)| range.start);
            for (range, new) in edits.into_iter().rev() {
                text.replace_range(range, &new);
            }
        }
        Ok(files)
    }
}

impl Gap {
    fn find(lesson: &Lesson, planned: Planned) -> Result<Self> {
        let Planned {
            file,
            item,
            task,
            hints,
        } = planned;
        ensure!(!task.trim().is_empty(), "it has no task");
        ensure!(!hints.is_empty(), "it has no hints");
        let source = lesson.files()?.get(&file);
        let source = source.with_context(|| format!("the lesson has no file {file}"))?;
        let function = Items::parse(source)?.function(&item)?;
        ensure!(
            !function.is_const,
            "the compiler runs a `const fn`, so a copy could not compile without its body"
        );
        let hints = hints.iter().map(|hint| hint.trim().to_owned()).collect();
        Ok(Self {
            file,
            item,
            task,
            hints,
            function,
        })
    }

    /// The task as a doc comment.
    fn comment(&self) -> String {
        let start = format!("{}/// ", self.function.indent);
        let mut comment = String::new();
        for paragraph in &paragraphs(&self.task) {
            let hang = " ".repeat(list_marker(paragraph).unwrap_or_default());
            let options = textwrap::Options::new(LINE_WIDTH - start.len())
                .word_splitter(textwrap::WordSplitter::NoHyphenation)
                .subsequent_indent(&hang);
            for line in textwrap::wrap(paragraph, options) {
                comment += format!("{start}{line}").trim_end();
                comment.push('\n');
            }
        }
        comment
    }

    fn empty_body(&self) -> String {
        let (indent, item) = (&self.function.indent, &self.item);
        let mut body = format!("{{\n{indent}    todo!({item:?})");
        if self.function.returns_iterator {
            body += &format!(
                ";\n{indent}    // The compiler needs some iterator here. Replace this line too.\n\
                 {indent}    std::iter::empty()"
            );
        }
        body + &format!("\n{indent}}}")
    }
}

/// Joins the lines that only a narrow page broke. An empty line stays, and so does a list's row.
fn paragraphs(text: &str) -> Vec<String> {
    let mut paragraphs: Vec<String> = Vec::new();
    for line in text.trim().lines() {
        let words = line.trim();
        match paragraphs.last_mut() {
            Some(last) if !last.is_empty() && !words.is_empty() && list_marker(words).is_none() => {
                let ends_list =
                    list_marker(last).is_some() && last.ends_with('.') && !line.starts_with(' ');
                if ends_list {
                    paragraphs.extend([String::new(), words.to_owned()]);
                } else {
                    *last += &format!(" {words}");
                }
            }
            _ => paragraphs.push(words.to_owned()),
        }
    }
    paragraphs
}

/// The width of the `- ` or `1. ` that opens a row of a list.
fn list_marker(line: &str) -> Option<usize> {
    let (marker, _) = line.split_once(' ')?;
    let is_number = marker.len() == 2 && marker.ends_with('.') && marker[..1].parse::<u8>().is_ok();
    (marker == "-" || is_number).then_some(marker.len() + 1)
}
