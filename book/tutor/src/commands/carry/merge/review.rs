//! A look at a finished merge, for what can be wrong though no lines were in conflict.

use std::collections::BTreeSet;

use syn::Item;
use syn::spanned::Spanned;

use super::tokens::{mentions, texts, tokens};
use crate::files::Files;

/// Takes out the constants and functions that arrived without the code that uses them.
pub fn drop_unused(merged: &mut Files, heir: &Files, new: &Files) {
    while let Some((path, text)) = without_one_unused(merged, heir, new) {
        merged.insert(path, text);
    }
}

fn without_one_unused(merged: &Files, heir: &Files, new: &Files) -> Option<(String, String)> {
    let is_mixed = |path: &String| ![heir.get(path), new.get(path)].contains(&merged.get(path));
    for (path, text) in merged.iter().filter(|(path, _)| is_mixed(path)) {
        for item in syn::parse_file(text).map(|it| it.items).unwrap_or_default() {
            let name = match &item {
                Item::Const(it) => it.ident.to_string(),
                Item::Fn(it) => it.sig.ident.to_string(),
                _ => continue,
            };
            let uses = |files: &Files| {
                let lines = files.values().flat_map(|text| text.lines());
                let uses = lines.filter(|it| !it.starts_with("use ") && mentions(it, &name));
                uses.count()
            };
            // The declaration counts as one.
            if uses(heir) == 0 && uses(merged) == 1 && uses(new) > 1 {
                let mut lines: Vec<&str> = text.split_inclusive('\n').collect();
                lines.drain(item.span().start().line - 1..item.span().end().line);
                return Some((path.clone(), lines.concat()));
            }
        }
    }
    None
}

/// A note for each function whose statements are neither the heir's nor the lesson's. Only a
/// person can tell whether they are in the right order, and in the right function.
pub fn mixed_functions(merged: &Files, heir: &Files, new: &Files) -> Vec<String> {
    let sources = heir.values().chain(new.values());
    let known: BTreeSet<_> = sources.flat_map(|text| outlines(text)).collect();
    let mut notes = Vec::new();
    for (path, text) in merged {
        let mixed = outlines(text).into_iter().filter(|it| !known.contains(it));
        notes.extend(mixed.map(|(name, _)| {
            format!("{path}: `{name}` has statements from both sides, so check their places")
        }));
    }
    notes.dedup();
    notes
}

/// Each function's name, with the braces and semicolons of its body.
fn outlines(source: &str) -> Vec<(&str, String)> {
    let texts = texts(&tokens(source));
    let mut found = Vec::new();
    for start in (1..texts.len()).filter(|it| texts[it - 1] == "fn") {
        let (mut outline, mut depth) = (String::new(), 0);
        for &sign in texts[start..]
            .iter()
            .filter(|it| ["{", "}", ";"].contains(it))
        {
            match sign {
                "{" => depth += 1,
                "}" => depth -= 1,
                _ => {}
            }
            outline += sign;
            if depth <= 0 && sign == "}" {
                break;
            }
        }
        found.push((texts[start], outline));
    }
    found
}
