//! Renamed items. No merge can reach a use of the old name in code that the heir added.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use syn::{Fields, ImplItem, Item};

use super::compare::hunks;
use super::tokens::{texts, tokens};
use crate::files::Files;

/// Each old name with its new one.
pub type Renames = BTreeMap<String, String>;

/// The names that `old` declares and `new` has no trace of.
pub fn gone(old: &Files, new: &Files) -> BTreeSet<String> {
    let mut names = BTreeSet::from_iter(declared(old));
    for token in new.values().flat_map(|text| tokens(text)) {
        names.remove(token.text);
    }
    names
}

pub fn is_in(source: &str, name: &str) -> bool {
    tokens(source).iter().any(|token| token.text == name)
}

pub fn uses(files: &Files, name: &str) -> bool {
    files.values().any(|source| is_in(source, name))
}

/// Whether `name` is a function's, or a method's.
pub fn calls(files: &Files, name: &str) -> bool {
    let is_call = |pair: &[&str]| pair == [name, "("];
    files
        .values()
        .any(|it| texts(&tokens(it)).windows(2).any(is_call))
}

/// The names that are gone, and that one newly declared name always stands in place of.
pub fn renames(old: &Files, new: &Files) -> Renames {
    let (gone, declared_before, declared_now) = (gone(old, new), declared(old), declared(new));
    let is_fresh = |name| count(&declared_now, name) > count(&declared_before, name);
    let mut successors: BTreeMap<&str, BTreeSet<&str>> = BTreeMap::new();
    for (path, old_text) in old {
        let Some(new_text) = new.get(path) else {
            continue;
        };
        let [before, after] = [old_text, new_text].map(|text| {
            let mut code = texts(&tokens(text));
            code.retain(|token| !token.starts_with("//"));
            code
        });
        for hunk in hunks(&before, &after) {
            if let ([was], [is]) = (&before[hunk.old], &after[hunk.new])
                && gone.contains(*was)
                && is_fresh(is)
            {
                successors.entry(was).or_default().insert(is);
            }
        }
    }
    let certain = successors.into_iter().filter(|(_, names)| names.len() == 1);
    certain
        .filter_map(|(was, names)| Some((was.to_owned(), (*names.first()?).to_owned())))
        .collect()
}

/// Renames in code, between a comment's backticks and between a format string's braces.
pub fn rename(source: &str, renames: &Renames) -> String {
    let mut renamed = String::new();
    for token in tokens(source) {
        let brackets: &[_] = match token.text {
            text if text.starts_with("//") => &[("`", "`"), ("`", "::"), ("::", "`")],
            text if text.starts_with('"') => &[("{", "}"), ("{", ":")],
            _ => &[],
        };
        let mut text = renames
            .get(token.text)
            .map_or(token.text, |it| it)
            .to_owned();
        for (open, close) in brackets {
            for (was, is) in renames {
                text = text.replace(
                    &format!("{open}{was}{close}"),
                    &format!("{open}{is}{close}"),
                );
            }
        }
        renamed.extend([token.space, &text]);
    }
    renamed
}

/// Follows a file's new name in `mod` lines and in paths. A variable may be called the same.
pub fn rename_module(source: &str, from: &str, to: &str) -> String {
    let [was, is] = [from, to].map(|path| Path::new(path).file_stem().and_then(|it| it.to_str()));
    let tokens = tokens(source);
    let texts = texts(&tokens);
    let mut renamed = String::new();
    for (index, token) in tokens.iter().enumerate() {
        let is_module = match (&texts[..index], &texts[index + 1..]) {
            ([.., "mod"] | [.., "crate" | "super", ":", ":"], _) => true,
            ([.., ":", ":"], _) => false,
            (_, after) => after.starts_with(&[":", ":"]),
        };
        let name = is.filter(|_| is_module && was == Some(token.text));
        renamed.extend([token.space, name.unwrap_or(token.text)]);
    }
    renamed
}

pub fn count(names: &[String], name: &str) -> usize {
    names.iter().filter(|it| *it == name).count()
}

/// The names of items, methods, fields and variants.
pub fn declared(files: &Files) -> Vec<String> {
    let of_fields = |fields: Fields| fields.into_iter().filter_map(|field| field.ident);
    let parsed = files.values().filter_map(|it| syn::parse_file(it).ok());
    let mut names = Vec::new();
    for item in parsed.flat_map(|file| file.items) {
        match item {
            Item::Const(it) => names.push(it.ident),
            Item::Static(it) => names.push(it.ident),
            Item::Fn(it) => names.push(it.sig.ident),
            Item::Trait(it) => names.push(it.ident),
            Item::Type(it) => names.push(it.ident),
            Item::Struct(it) => names.extend(of_fields(it.fields).chain([it.ident])),
            Item::Enum(it) => {
                names.push(it.ident);
                for variant in it.variants {
                    names.extend(of_fields(variant.fields).chain([variant.ident]));
                }
            }
            Item::Impl(it) => names.extend(it.items.into_iter().filter_map(|item| match item {
                ImplItem::Const(it) => Some(it.ident),
                ImplItem::Fn(it) => Some(it.sig.ident),
                _ => None,
            })),
            _ => {}
        }
    }
    names.iter().map(ToString::to_string).collect()
}
