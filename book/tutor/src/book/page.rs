//! One page of the book, with its directives expanded.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::directive::{Directive, Selection};
use super::html::{self, escape};
use super::{complete, diagram, listing, practice};
use crate::contents::Contents;
use crate::diff::{self, Kind, Row};
use crate::exercise::Exercise;
use crate::files;
use crate::gaps::Gaps;
use crate::project::Project;
use crate::step::Step;
use crate::topic::Topic;
use crate::workbook::{Lesson, Workbook};

#[derive(Default)]
pub struct Page {
    pub markdown: String,
    /// What is wrong with it, each with its place.
    pub problems: Vec<String>,
    /// The golden frames that it expects to find in `frames/`.
    pub frames: BTreeSet<PathBuf>,
    pub listings: Vec<Listed>,
}

/// The code that one `listing` or `changes` shows.
pub struct Listed {
    /// The directive's line in the page.
    pub line: usize,
    /// From the top of the workbook.
    pub path: String,
    pub rows: Vec<Row>,
}

/// What a page has shown of its lesson or its project.
#[derive(Default)]
pub(super) struct Shown {
    pub opening: bool,
    pub diff: bool,
    /// The line of its `{{#gaps}}`.
    pub gaps: Option<usize>,
    pub exercise: bool,
    pub stages: bool,
    pub hints: bool,
    pub files: BTreeSet<String>,
}

struct Expander<'a> {
    workbook: &'a Workbook,
    contents: &'a Contents,
    /// The step that the page teaches, if it is a lesson's chapter.
    step: Option<&'a Step<'a>>,
    /// The project that the page sets, if it does.
    project: Option<&'a Project>,
    /// The way from the page up to the top of the book.
    top: String,
    shown: Shown,
    has_arrowheads: bool,
    /// The number of the line that is being expanded.
    line: usize,
    listings: Vec<Listed>,
    frames: BTreeSet<PathBuf>,
}

impl Page {
    /// Expands `source`, which is the text of `book/src/{file}`.
    pub fn expand(workbook: &Workbook, contents: &Contents, file: &str, source: &str) -> Self {
        let mut page = Self::default();
        let lesson = workbook.lessons.iter().find(|it| it.chapter() == file);
        let step = lesson.and_then(|lesson| {
            Step::to(lesson, workbook)
                .inspect_err(|error| page.problems.push(format!("{error:#}")))
                .ok()
        });
        let mut expander = Expander {
            workbook,
            contents,
            step: step.as_ref(),
            project: workbook
                .projects
                .iter()
                .find(|it| Topic::Project(it).page() == file),
            top: "../".repeat(file.matches('/').count()),
            shown: Shown::default(),
            has_arrowheads: false,
            line: 0,
            listings: Vec::new(),
            frames: BTreeSet::new(),
        };

        for (number, line) in (1..).zip(source.lines()) {
            if !Directive::is_in(line) {
                page.markdown += &format!("{line}\n");
                continue;
            }
            expander.line = number;
            let expansion = expander.expand(line).unwrap_or_else(|error| {
                let problem = format!("book/src/{file}:{number}: {}: {error:#}", line.trim());
                let notice = format!("<p class=\"problem\">{}</p>", escape(&problem));
                page.problems.push(problem);
                notice
            });
            // The directive's indentation keeps the result inside a list item.
            let indent = &line[..line.len() - line.trim_start().len()];
            for line in format!("\n{expansion}\n\n").lines() {
                page.markdown += &format!("{indent}{line}\n");
            }
        }

        let mut faults = Vec::new();
        if let Some(step) = &step {
            faults = complete::not_shown(step, &expander.shown);
            faults.extend(complete::given_away(
                step.lesson,
                &expander.shown,
                &expander.listings,
            ));
        } else if expander.project.is_some() {
            faults = complete::not_shown_of_project(&expander.shown);
        }
        page.problems.extend(
            faults
                .iter()
                .map(|fault| format!("book/src/{file}: {fault}")),
        );
        page.frames = expander.frames;
        page.listings = expander.listings;
        page
    }
}

impl<'a> Expander<'a> {
    fn expand(&mut self, line: &str) -> Result<String> {
        match Directive::parse(line)? {
            Directive::Lesson { description } => self.opening(description),
            Directive::Picture { lesson } => self.picture(lesson),
            Directive::Listing(selection) => self.listing(&selection),
            Directive::Changes(selection) => self.changes(&selection),
            Directive::Diagram { name } => self.diagram(name),
            Directive::Gaps => self.gaps(),
            Directive::Exercise => self.exercise(),
            Directive::Project { description } => self.project_opening(description),
            Directive::Stages => {
                self.shown.stages = true;
                Ok(practice::stages(&self.project()?.stages()?))
            }
            Directive::Hints => {
                self.shown.hints = true;
                practice::project_hints(self.project()?)
            }
            Directive::Diff => {
                self.shown.diff = true;
                Ok(html::folded_diff(self.step()?))
            }
        }
    }

    fn step(&self) -> Result<&'a Step<'a>> {
        self.step.context("this page has no lesson")
    }

    fn project(&self) -> Result<&'a Project> {
        self.project.context("this page has no project")
    }

    /// A picture, which `theme/play.js` turns into the game in a book that has the games.
    fn screen(&self, topic: Topic, picture: &str) -> String {
        let game = if topic.is_bare() {
            String::new()
        } else {
            let name = escape(&topic.example());
            format!(" data-game=\"{}play/{name}/index.html\"", self.top)
        };
        format!("<div class=\"screen\"{game}>{picture}</div>")
    }

    fn project_opening(&mut self, description: &str) -> Result<String> {
        self.shown.opening = true;
        let project = self.project()?;
        let file = format!("frames/{}.png", project.example());
        let path = format!("book/src/{file}");
        ensure!(
            self.workbook.root.join(&path).is_file(),
            "there is no {path}"
        );
        let alt = if description.is_empty() {
            "The finished game."
        } else {
            description
        };
        let picture = format!(
            "<img src=\"{}{}\" alt=\"{}\">",
            self.top,
            escape(&file),
            escape(alt)
        );
        Ok(format!(
            "<figure class=\"opening\">{}</figure>\n\n{}",
            self.screen(Topic::Project(project), &picture),
            practice::project(project)
        ))
    }

    fn opening(&mut self, description: &str) -> Result<String> {
        self.shown.opening = true;
        let step = self.step()?;
        let frame = self.frame(step.lesson, description)?;
        let origin = match step.parent {
            Some(parent) => format!(
                "Builds on {}",
                self.link(parent, &escape(self.contents.title(Topic::Lesson(parent))))
            ),
            None => "A fresh start".to_owned(),
        };
        let screen = self.screen(Topic::Lesson(step.lesson), &frame);
        Ok(format!(
            "<figure class=\"opening\">{screen}\
             <pre><code class=\"language-plaintext\">cargo run --example {}</code></pre>\
             <figcaption><span>{origin}</span> <span>{} lines</span></figcaption></figure>",
            escape(&step.lesson.name),
            html::size(&step.size())
        ))
    }

    fn picture(&mut self, name: &str) -> Result<String> {
        let lesson = self.workbook.named(name).context("no such lesson")?;
        let frame = self.frame(lesson, "")?;
        Ok(format!(
            "<figure class=\"picture\">{}<figcaption>{}</figcaption></figure>",
            self.link(lesson, &frame),
            self.link(lesson, &escape(self.contents.title(Topic::Lesson(lesson))))
        ))
    }

    fn frame(&mut self, lesson: &Lesson, description: &str) -> Result<String> {
        let golden = lesson.golden_frame();
        let path = self.workbook.relative(&golden);
        ensure!(golden.is_file(), "there is no {path}");
        self.frames.insert(golden);

        let alt = if description.is_empty() {
            let header = lesson.header()?;
            let ends = ["New:", "Controls:", "Parent:"];
            let is_summary =
                |line: &String| !line.is_empty() && !ends.iter().any(|it| line.starts_with(it));
            let summary: Vec<String> = header.into_iter().take_while(is_summary).collect();
            format!("A frame of the lesson. {}", summary.join(" "))
        } else {
            description.to_owned()
        };
        let [name, alt] = [&lesson.name, &alt].map(|text| escape(text));
        let top = &self.top;
        Ok(format!(
            "<img src=\"{top}frames/{name}.png\" alt=\"{alt}\">"
        ))
    }

    fn link(&self, lesson: &Lesson, inner_html: &str) -> String {
        let chapter = escape(&lesson.chapter());
        format!("<a href=\"{}{chapter}\">{inner_html}</a>", self.top)
    }

    /// The step and the path within its lesson, if `file` is or was one of the lesson's own.
    fn own_file<'f>(&mut self, file: &'f str) -> Option<(&'a Step<'a>, &'f str)> {
        let step = self.step?;
        let folder = format!("lessons/{}/", step.lesson.name);
        let file = file.strip_prefix(&folder).unwrap_or(file);
        step.after.get(file).or(step.before.get(file))?;
        self.shown.files.insert(file.to_owned());
        Some((step, file))
    }

    fn listing(&mut self, selection: &Selection) -> Result<String> {
        let (path, before) = match self.own_file(selection.file) {
            Some((step, file)) => (step.lesson.folder().join(file), step.before.get(file)),
            None => (self.workbook.root.join(selection.file), None),
        };
        ensure!(path.is_file(), "there is no file {}", selection.file);
        let source = files::read_text(&path)?;
        let rows = listing::listing(selection, &source, before.map(String::as_str))?;

        let mut notes = Vec::from_iter(selection.place());
        if diff::count(&rows, Kind::Added) > 0 {
            notes.push("new lines marked".to_owned());
        }
        let path = self.workbook.relative(&path);
        Ok(self.figure("listing", path, &notes, rows))
    }

    fn changes(&mut self, selection: &Selection) -> Result<String> {
        let (step, file) = self
            .own_file(selection.file)
            .with_context(|| format!("this page's lesson has no file {}", selection.file))?;
        let parent = step.parent.context("the lesson has no parent")?;
        let [old, new] = [step.before, step.after].map(|it| it.get(file).map_or("", |it| it));
        let rows = listing::changes(selection, old, new)?;

        let mut notes = Vec::from_iter(selection.place());
        notes.push(format!("since lesson {}", parent.number));
        let path = format!("lessons/{}/{file}", step.lesson.name);
        Ok(self.figure("changes", path, &notes, rows))
    }

    fn figure(&mut self, class: &str, path: String, notes: &[String], rows: Vec<Row>) -> String {
        let figure = html::figure(class, &path, &notes.join(" · "), &rows);
        let line = self.line;
        self.listings.push(Listed { line, path, rows });
        figure
    }

    fn diagram(&mut self, name: &str) -> Result<String> {
        let path = Path::new("book/src/diagrams").join(format!("{name}.svg"));
        let mut figure = diagram::figure(&files::read_text(&self.workbook.root.join(path))?)?;
        if !std::mem::replace(&mut self.has_arrowheads, true) {
            figure += &diagram::arrowheads();
        }
        Ok(figure)
    }

    fn exercise(&mut self) -> Result<String> {
        self.shown.exercise = true;
        Ok(practice::exercise(&Exercise::of(self.step()?.lesson)?))
    }

    fn gaps(&mut self) -> Result<String> {
        self.shown.gaps.get_or_insert(self.line);
        Ok(practice::gaps(&Gaps::of(self.step()?.lesson)?))
    }
}
