//! Finding the items of a Rust file by name.

use std::ops::Range;

use anyhow::{Context, Result, bail};
use syn::spanned::Spanned;
use syn::{ImplItem, Item, ItemImpl, TraitItem};

/// The named items of one file.
pub struct Items {
    entries: Vec<Entry>,
}

struct Entry {
    /// The names that it answers to, the usual one first.
    names: Vec<String>,
    /// Counted from 0, with the comments and attributes above it.
    lines: Range<usize>,
}

impl Items {
    pub fn parse(source: &str) -> Result<Self> {
        let file = syn::parse_file(source).context("the file is not valid Rust")?;
        let mut items = Self {
            entries: Vec::new(),
        };
        items.add_all(&file.items);

        // The parser drops plain comments, but one right above an item is about that item.
        let lines: Vec<&str> = source.lines().map(str::trim_start).collect();
        for entry in &mut items.entries {
            let above = lines[..entry.lines.start].iter().rev();
            entry.lines.start -= above.take_while(|line| line.starts_with("// ")).count();
        }
        Ok(items)
    }

    /// The lines of the item called `name`, if the file has one.
    pub fn find(&self, name: &str) -> Result<Option<Range<usize>>> {
        let is_called = |entry: &&Entry| entry.names.iter().any(|it| same_name(it, name));
        let found: Vec<&Entry> = self.entries.iter().filter(is_called).collect();
        if found.len() > 1 {
            let exact = found.iter().filter_map(|entry| entry.names.last().cloned());
            let exact = exact.collect::<Vec<_>>().join("`, `");
            bail!("`{name}` could be any of `{exact}`");
        }
        Ok(found.first().map(|entry| entry.lines.clone()))
    }

    pub fn names(&self) -> String {
        let names = self.entries.iter().map(|entry| entry.names[0].as_str());
        names.collect::<Vec<_>>().join(", ")
    }

    fn add(&mut self, names: Vec<String>, item: &dyn Spanned) {
        let span = item.span();
        let lines = span.start().line - 1..span.end().line;
        self.entries.push(Entry { names, lines });
    }

    fn add_all(&mut self, items: &[Item]) {
        for item in items {
            if let Some(name) = name_of(item) {
                self.add(vec![name], item);
            }
            match item {
                Item::Impl(block) => self.add_impl(block),
                Item::Mod(module) => {
                    if let Some((_, items)) = &module.content {
                        self.add_all(items);
                    }
                }
                Item::Trait(declared) => {
                    for member in &declared.items {
                        let name = match member {
                            TraitItem::Fn(it) => &it.sig.ident,
                            TraitItem::Const(it) => &it.ident,
                            TraitItem::Type(it) => &it.ident,
                            _ => continue,
                        };
                        self.add(vec![format!("{}::{name}", declared.ident)], member);
                    }
                }
                _ => {}
            }
        }
    }

    fn add_impl(&mut self, block: &ItemImpl) {
        let owner = written(&block.self_ty);
        let implemented = block.trait_.as_ref().map(|(path, _)| written(path));
        let (short, exact) = match &implemented {
            Some(it) => (
                format!("impl {} for {}", plain(it), plain(&owner)),
                format!("impl {it} for {owner}"),
            ),
            None => (format!("impl {}", plain(&owner)), format!("impl {owner}")),
        };
        self.add(vec![short, exact], block);

        for member in &block.items {
            let name = match member {
                ImplItem::Fn(it) => &it.sig.ident,
                ImplItem::Const(it) => &it.ident,
                ImplItem::Type(it) => &it.ident,
                _ => continue,
            };
            let mut names = vec![format!("{}::{name}", plain(&owner))];
            names.push(match &implemented {
                Some(it) => format!("<{owner} as {it}>::{name}"),
                None => format!("<{owner}>::{name}"),
            });
            self.add(names, member);
        }
    }
}

fn name_of(item: &Item) -> Option<String> {
    let name = match item {
        Item::Const(it) => &it.ident,
        Item::Enum(it) => &it.ident,
        Item::Fn(it) => &it.sig.ident,
        Item::Macro(it) => it.ident.as_ref()?,
        Item::Mod(it) => return Some(format!("mod {}", it.ident)),
        Item::Static(it) => &it.ident,
        Item::Struct(it) => &it.ident,
        Item::Trait(it) => &it.ident,
        Item::Type(it) => &it.ident,
        _ => return None,
    };
    Some(name.to_string())
}

fn written(syntax: &dyn Spanned) -> String {
    syntax.span().source_text().unwrap_or_default()
}

/// `Mul` for `ops::Mul<f32>`.
fn plain(path: &str) -> &str {
    let path = path.split('<').next().unwrap_or(path);
    path.rsplit("::").next().unwrap_or(path)
}

fn same_name(one: &str, other: &str) -> bool {
    one.split_whitespace().eq(other.split_whitespace())
}
