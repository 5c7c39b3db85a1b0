//! The `use` lines of a file, merged as sets of paths: their order and wrapping mean nothing.

use std::collections::BTreeMap;

use super::markers;
use super::tokens::{mentions, words};

/// What is imported from where: `shared::` and `Vec2`.
type Import<'a> = (&'a str, &'a str);

pub struct Imports<'a> {
    /// From the first `use` line to the last.
    pub text: &'a str,
    /// Empty lines divide the groups.
    groups: Vec<Vec<Import<'a>>>,
    /// The code after them.
    body: &'a str,
}

impl<'a> Imports<'a> {
    /// `None` if there are none, or they have comments or nested lists.
    pub fn of(source: &'a str) -> Option<Self> {
        let start = if source.starts_with("use ") {
            0
        } else {
            source.find("\nuse ")? + 1
        };
        let (mut groups, mut body) = (vec![Vec::new()], &source[start..]);
        while let Some(rest) = body.trim_start_matches('\n').strip_prefix("use ") {
            if body.starts_with('\n') {
                groups.push(Vec::new());
            }
            let (path, rest) = rest.split_once(";\n")?;
            let (from, list) = path.split_at(path.find('{').or(path.rfind(':').map(|it| it + 1))?);
            let list = list
                .strip_prefix('{')
                .map_or(Some(list), |it| it.strip_suffix('}'))?;
            if list.contains(['{', '/']) {
                return None;
            }
            let names = list.split(',').map(str::trim).filter(|it| !it.is_empty());
            groups.last_mut()?.extend(names.map(|name| (from, name)));
            body = rest;
        }
        let text = &source[start..source.len() - body.len()];
        (!body.contains("\nuse ")).then_some(Self { text, groups, body })
    }

    fn has(&self, import: &Import) -> bool {
        self.groups.iter().flatten().any(|it| it == import)
    }

    /// Whether several names from one place have a line each.
    fn keeps_apart(&self, from: &str) -> bool {
        let names = self.groups.iter().flatten().filter(|it| it.0 == from);
        names.count() > 1 && !self.text.contains(&format!("use {from}{{"))
    }
}

/// The heir's `use` lines for its `merged` code. It gains none that this code does not need,
/// and loses none that it does. rustfmt sorts them afterwards.
pub fn merge([old, new, heir]: &[Imports; 3], merged: &str) -> String {
    let is_needed = |import: &Import| mentions(merged, name(import));
    // A trait is needed without being named.
    let is_named = |import: &Import| mentions(new.body, name(import));
    let mut groups = heir.groups.clone();
    for group in &mut groups {
        group.retain(|it| !old.has(it) || new.has(it) || is_needed(it) && !is_named(it));
    }
    for (index, group) in new.groups.iter().enumerate() {
        for import in group {
            let is_wanted = if old.has(import) {
                // A conflict shows old code, which needs what the heir has done without.
                markers(merged).is_empty()
                    && is_needed(import)
                    && !mentions(heir.body, name(import))
            } else {
                is_needed(import) || !is_named(import)
            };
            if !is_wanted || groups.iter().flatten().any(|it| name(it) == name(import)) {
                continue;
            }
            let with = |wanted: &Import| {
                let has_root = |it: &Import| words(it.0).next() == words(wanted.0).next();
                groups.iter().position(|it| it.iter().any(has_root))
            };
            let replaced = old.groups.get(index).into_iter().flatten();
            let was_there = |it: &Vec<Import>| replaced.clone().any(|was| it.contains(was));
            let place = with(import).or(group.iter().find_map(with));
            match place.or(heir.groups.iter().position(was_there)) {
                Some(place) => groups[place].push(*import),
                None => groups.insert(index.min(groups.len()), vec![*import]),
            }
        }
    }
    if groups == heir.groups {
        return heir.text.to_owned();
    }
    let is_apart = |from: &str| heir.keeps_apart(from) || new.keeps_apart(from);
    let groups = groups.iter().filter(|it| !it.is_empty());
    groups
        .map(|it| lines(it, is_apart))
        .collect::<Vec<_>>()
        .join("\n")
}

/// What the code calls an import.
fn name<'a>(&(from, name): &Import<'a>) -> &'a str {
    let parts = words(from).chain(words(name));
    parts.filter(|it| *it != "self").last().unwrap_or(name)
}

fn lines(group: &[Import], is_apart: impl Fn(&str) -> bool) -> String {
    let mut lists: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    for (from, name) in group {
        lists.entry(from).or_default().push(name);
    }
    let line = |(from, names): (&str, Vec<&str>)| match names[..] {
        ["self"] => format!("use {};\n", from.trim_end_matches(':')),
        _ if names.len() == 1 || is_apart(from) => names
            .iter()
            .map(|it| format!("use {from}{it};\n"))
            .collect(),
        _ => format!("use {from}{{{}}};\n", names.join(", ")),
    };
    lists.into_iter().map(line).collect()
}
