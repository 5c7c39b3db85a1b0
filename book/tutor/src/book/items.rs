//! Finding the items of a Rust file by name.

use std::ops::Range;

use anyhow::{Context, Result, bail};
use proc_macro2::Span;
use syn::spanned::Spanned;
use syn::{Block, ImplItem, Item, ItemImpl, Signature, TraitItem};

/// The named items of one file.
pub struct Items<'a> {
    source: &'a str,
    entries: Vec<Entry>,
}

struct Entry {
    /// The names that it answers to, the usual one first.
    names: Vec<String>,
    /// Counted from 0, with the comments and attributes above it.
    lines: Range<usize>,
    /// If it is a function with a body.
    code: Option<Code>,
}

struct Code {
    body: Span,
    is_const: bool,
    output: Span,
}

impl Code {
    fn of(signature: &Signature, block: &Block) -> Self {
        Self {
            body: block.brace_token.span.join(),
            is_const: signature.constness.is_some(),
            output: signature.output.span(),
        }
    }
}

/// A function's place in its file. Each range is of bytes.
pub struct Function {
    /// Its whole lines, with the comments and attributes above it.
    pub whole: Range<usize>,
    /// The lines of comment that it opens with, if any.
    pub comment: Range<usize>,
    /// With its braces.
    pub body: Range<usize>,
    /// The spaces before its first line.
    pub indent: String,
    pub is_const: bool,
    /// Whether it returns `impl Iterator`, a type that only its body gives.
    pub returns_iterator: bool,
}

impl<'a> Items<'a> {
    pub fn parse(source: &'a str) -> Result<Self> {
        let file = syn::parse_file(source).context("the file is not valid Rust")?;
        let mut items = Self {
            source,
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
        Ok(self.entry(name)?.map(|entry| entry.lines.clone()))
    }

    pub fn function(&self, name: &str) -> Result<Function> {
        let entry = self.entry(name)?.with_context(|| self.missing(name))?;
        let code = entry.code.as_ref().context("it is not a function")?;
        let lines = || self.source.split_inclusive('\n');
        let offset = |line: usize| lines().take(line).map(str::len).sum();
        let own = lines().skip(entry.lines.start);
        let comments = own
            .take_while(|it| it.trim_start().starts_with("//"))
            .count();
        let start = offset(entry.lines.start);
        Ok(Function {
            whole: start..offset(entry.lines.end),
            comment: start..offset(entry.lines.start + comments),
            body: code.body.byte_range(),
            indent: self.source[start..]
                .chars()
                .take_while(|it| *it == ' ')
                .collect(),
            is_const: code.is_const,
            returns_iterator: self.source[code.output.byte_range()].starts_with("-> impl Iterator"),
        })
    }

    fn entry(&self, name: &str) -> Result<Option<&Entry>> {
        let is_called = |entry: &&Entry| entry.names.iter().any(|it| same_name(it, name));
        let found: Vec<&Entry> = self.entries.iter().filter(is_called).collect();
        if found.len() > 1 {
            let exact = found.iter().filter_map(|entry| entry.names.last().cloned());
            let exact = exact.collect::<Vec<_>>().join("`, `");
            bail!("`{name}` could be any of `{exact}`");
        }
        Ok(found.first().copied())
    }

    /// What to say when the file has no item called `name`.
    pub fn missing(&self, name: &str) -> String {
        let names = self.entries.iter().map(|entry| entry.names[0].as_str());
        let names = names.collect::<Vec<_>>().join(", ");
        format!("the file has no `{name}`; it has {names}")
    }

    fn add(&mut self, names: Vec<String>, item: &dyn Spanned, code: Option<Code>) {
        let span = item.span();
        let lines = span.start().line - 1..span.end().line;
        self.entries.push(Entry { names, lines, code });
    }

    fn add_all(&mut self, items: &[Item]) {
        for item in items {
            if let Some(name) = name_of(item) {
                let code = match item {
                    Item::Fn(it) => Some(Code::of(&it.sig, &it.block)),
                    _ => None,
                };
                self.add(vec![name], item, code);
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
                        let (name, code) = match member {
                            TraitItem::Fn(it) => (
                                &it.sig.ident,
                                it.default.as_ref().map(|block| Code::of(&it.sig, block)),
                            ),
                            TraitItem::Const(it) => (&it.ident, None),
                            TraitItem::Type(it) => (&it.ident, None),
                            _ => continue,
                        };
                        self.add(vec![format!("{}::{name}", declared.ident)], member, code);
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
        self.add(vec![short, exact], block, None);

        for member in &block.items {
            let (name, code) = match member {
                ImplItem::Fn(it) => (&it.sig.ident, Some(Code::of(&it.sig, &it.block))),
                ImplItem::Const(it) => (&it.ident, None),
                ImplItem::Type(it) => (&it.ident, None),
                _ => continue,
            };
            let mut names = vec![format!("{}::{name}", plain(&owner))];
            names.push(match &implemented {
                Some(it) => format!("<{owner} as {it}>::{name}"),
                None => format!("<{owner}>::{name}"),
            });
            self.add(names, member, code);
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
