//! The syntax of `{{#name arguments}}`.

use anyhow::{Context, Result, bail, ensure};

use super::excerpt::Excerpt;

pub enum Directive<'a> {
    Lesson { description: &'a str },
    Picture { lesson: &'a str },
    Listing(Selection<'a>),
    Changes(Selection<'a>),
    Diff,
    Diagram { name: &'a str },
    Gaps,
    Exercise,
    Project { description: &'a str },
    Stages,
    Hints,
}

/// Some code to show: a file, narrowed to some of its items, narrowed to some of their lines.
pub struct Selection<'a> {
    pub file: &'a str,
    pub items: Vec<&'a str>,
    pub excerpt: Option<Excerpt<'a>>,
}

impl<'a> Directive<'a> {
    pub fn is_in(line: &str) -> bool {
        line.contains("{{#")
    }

    pub fn parse(line: &'a str) -> Result<Self> {
        let inside = line
            .trim()
            .strip_prefix("{{#")
            .and_then(|rest| rest.strip_suffix("}}"))
            .context("a directive must be alone on its line, between `{{#` and `}}`")?;
        Ok(match first_word(inside) {
            ("lesson", description) => Self::Lesson { description },
            ("picture", lesson) => Self::Picture { lesson },
            ("listing", rest) => Self::Listing(Selection::parse(rest)?),
            ("changes", rest) => Self::Changes(Selection::parse(rest)?),
            ("diagram", name) => Self::Diagram { name },
            ("diff", "") => Self::Diff,
            ("gaps", "") => Self::Gaps,
            ("exercise", "") => Self::Exercise,
            ("project", description) => Self::Project { description },
            ("stages", "") => Self::Stages,
            ("hints", "") => Self::Hints,
            (name @ ("diff" | "gaps" | "exercise" | "stages" | "hints"), _) => {
                bail!("`{name}` takes no arguments")
            }
            (name, _) => bail!("there is no directive `{name}`; book/AUTHORING.md lists them"),
        })
    }
}

impl<'a> Selection<'a> {
    fn parse(arguments: &'a str) -> Result<Self> {
        let (arguments, excerpt) = match arguments.split_once(" from \"") {
            Some((before, quotes)) => (before, Some(Excerpt::parse(quotes)?)),
            None => (arguments, None),
        };
        let (file, items) = first_word(arguments);
        ensure!(!file.is_empty(), "name a file");
        let items = items.split(',').map(str::trim).filter(|it| !it.is_empty());
        Ok(Self {
            file,
            items: items.collect(),
            excerpt,
        })
    }

    /// Where in its file the code sits, when the code itself does not say.
    pub fn place(&self) -> Option<String> {
        if let ([item], Some(_)) = (&self.items[..], &self.excerpt) {
            return Some(format!("in {item}"));
        }
        let methods = self.items.iter().filter_map(|item| item.rsplit_once("::"));
        let mut owners: Vec<&str> = methods.map(|(owner, _)| owner).collect();
        owners.dedup();
        (!owners.is_empty()).then(|| format!("in {}", owners.join(" and ")))
    }
}

fn first_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.trim().split_once(' ').unwrap_or((text.trim(), ""));
    (word, rest.trim())
}
