//! Renamed items. No merge can reach a use of the old name in code that the heir added.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use syn::spanned::Spanned;
use syn::{Fields, Ident, ImplItem, Item, Signature, TraitItem};

use super::compare::hunks;
use super::tokens::{mentions, texts, tokens, words};
use crate::files::Files;

/// Each old name with its new one.
pub type Renames = BTreeMap<String, Rename>;

#[derive(Clone)]
pub struct Rename {
    pub to: String,
    /// Whether the lesson has no trace of the old name left.
    is_gone: bool,
    /// What stood before the old name where the lesson changed it: `world.` or `Rock:`.
    owners: BTreeSet<String>,
}

#[derive(Clone)]
pub struct Declaration {
    name: String,
    /// Its kind, what it belongs to, and its type. A mere rename changes none of them.
    shape: String,
}

pub fn uses(files: &Files, name: &str) -> bool {
    files.values().any(|source| mentions(source, name))
}

/// The names that `old` declares more often than `new` does.
pub fn lost(old: &Files, new: &Files) -> BTreeSet<String> {
    let (before, now) = (declared(old), declared(new));
    let names = before.iter().map(|it| it.name.clone());
    names
        .filter(|it| count(&before, it) > count(&now, it))
        .collect()
}

/// The names no longer declared, where one new name of the same shape always stands instead.
pub fn renames(old: &Files, new: &Files) -> Renames {
    let (before, now) = (declared(old), declared(new));
    let mut successors: BTreeMap<&str, BTreeSet<&str>> = BTreeMap::new();
    for (path, old_text) in old {
        let Some(new_text) = new.get(path) else {
            continue;
        };
        let [old_code, new_code] = [old_text, new_text].map(|text| {
            let mut code = texts(&tokens(text));
            code.retain(|token| !token.starts_with("//"));
            code
        });
        for hunk in hunks(&old_code, &new_code) {
            if let ([was], [is]) = (&old_code[hunk.old], &new_code[hunk.new])
                && count(&before, was) > 0
                && count(&now, was) == 0
                && count(&now, is) > count(&before, is)
            {
                successors.entry(was).or_default().insert(is);
            }
        }
    }
    successors.retain(|_, names| names.len() == 1);

    let successor = |word: &str| successors.get(word).and_then(|it| it.first().copied());
    let is_alike = |was: &Declaration, is: &Declaration| {
        let shape = words(&was.shape).map(|word| successor(word).unwrap_or(word));
        successor(&was.name) == Some(&is.name) && shape.eq(words(&is.shape))
    };
    let mut renames = Renames::new();
    for was in &before {
        if let Some(is) = now.iter().find(|is| is_alike(was, is)) {
            let mut owners = &owners(old, &was.name) - &owners(new, &was.name);
            // The lesson may say `Self::` alone, where an heir names the type.
            if let ["fn" | "variant", owner, ..] = was.shape.split(' ').collect::<Vec<_>>()[..] {
                owners.insert(format!("{owner}:"));
            }
            let rename = Rename {
                to: is.name.clone(),
                is_gone: !uses(new, &was.name),
                owners,
            };
            renames.insert(was.name.clone(), rename);
        }
    }
    renames
}

/// The word and the sign before a member's name. A module is no owner.
fn owner(before: &[&str]) -> Option<String> {
    let word = || before.iter().rev().find_map(|it| words(it).next());
    match before {
        [.., ".", "."] => None,
        [.., "."] => Some(format!("{}.", word()?)),
        [.., ":", ":"] if word()?.starts_with(char::is_uppercase) => Some(format!("{}:", word()?)),
        _ => None,
    }
}

fn owners(files: &Files, name: &str) -> BTreeSet<String> {
    let mut found = BTreeSet::new();
    for texts in files.values().map(|it| texts(&tokens(it))) {
        let places = (0..texts.len()).filter(|&it| texts[it] == name);
        found.extend(places.filter_map(|it| owner(&texts[..it])));
    }
    found
}

/// Renames in code, between a comment's backticks and between a format string's braces.
/// Types are not known here, so a member is renamed only after an owner that the lesson had.
pub fn rename(source: &str, renames: &Renames) -> String {
    let tokens = tokens(source);
    let texts = texts(&tokens);
    let mut renamed = String::new();
    for (index, token) in tokens.iter().enumerate() {
        let brackets: &[_] = match token.text {
            text if text.starts_with("//") => &[("`", "`"), ("`", "::"), ("::", "`")],
            text if text.starts_with('"') => &[("{", "}"), ("{", ":")],
            _ => &[],
        };
        let is_meant = |rename: &&Rename| match owner(&texts[..index]) {
            Some(owner) => rename.owners.contains(&owner),
            None => rename.is_gone,
        };
        let rename = renames.get(token.text).filter(is_meant);
        let mut text = rename.map_or(token.text, |it| &it.to).to_owned();
        for (open, close) in brackets {
            for (was, is) in renames.iter().filter(|(_, it)| it.is_gone) {
                let is = format!("{open}{}{close}", is.to);
                text = text.replace(&format!("{open}{was}{close}"), &is);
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

pub fn count(declared: &[Declaration], name: &str) -> usize {
    declared.iter().filter(|it| it.name == name).count()
}

/// Items, methods, fields and variants. A trait's methods count once, in the trait.
pub fn declared(files: &Files) -> Vec<Declaration> {
    fn text(node: &impl Spanned) -> String {
        node.span().source_text().unwrap_or_default()
    }
    fn function(owner: &str, it: Signature) -> (Ident, String) {
        (it.ident, format!("fn {owner} {}", it.inputs.len()))
    }
    fn fields(owner: &Ident, fields: Fields) -> Vec<(Ident, String)> {
        let field = |it: syn::Field| Some((it.ident?, format!("field {owner} {}", text(&it.ty))));
        fields.into_iter().filter_map(field).collect()
    }
    let parsed = files.values().filter_map(|it| syn::parse_file(it).ok());
    let mut found = Vec::new();
    for item in parsed.flat_map(|file| file.items) {
        match item {
            Item::Const(it) => found.push((it.ident, format!("const {}", text(&it.ty)))),
            Item::Static(it) => found.push((it.ident, format!("static {}", text(&it.ty)))),
            Item::Fn(it) => found.push(function("", it.sig)),
            Item::Type(it) => found.push((it.ident, "type".into())),
            Item::Struct(it) => {
                found.extend(fields(&it.ident, it.fields));
                found.push((it.ident, "type".into()));
            }
            Item::Enum(it) => {
                for variant in it.variants {
                    found.extend(fields(&variant.ident, variant.fields));
                    found.push((variant.ident, format!("variant {}", it.ident)));
                }
                found.push((it.ident, "type".into()));
            }
            Item::Trait(it) => {
                for item in it.items {
                    if let TraitItem::Fn(method) = item {
                        found.push(function(&it.ident.to_string(), method.sig));
                    }
                }
                found.push((it.ident, "trait".into()));
            }
            Item::Impl(it) if it.trait_.is_none() => {
                let owner = text(&it.self_ty);
                found.extend(it.items.into_iter().filter_map(|item| match item {
                    ImplItem::Const(it) => Some((it.ident, format!("const {owner}"))),
                    ImplItem::Fn(it) => Some(function(&owner, it.sig)),
                    _ => None,
                }));
            }
            _ => {}
        }
    }
    let declaration = |(name, shape): (Ident, String)| Declaration {
        name: name.to_string(),
        shape,
    };
    found.into_iter().map(declaration).collect()
}
