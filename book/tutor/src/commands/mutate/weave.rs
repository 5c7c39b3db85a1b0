//! All the mutants of a game in one program, so that they cost one build.
//!
//! A function's body becomes a `match`, with the original in the first arm and a mutant in
//! each of the others. `inside.rs` chooses among them as the program runs.

use std::collections::BTreeSet;
use std::ops::Range;

use anyhow::Result;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};

use super::mutations::{Function, Mutation};
use crate::files::Files;

const OPENS: &str = "/* mutant ";
const CLOSES: &str = "/* end */";
/// These would each cost a round of building, or a page of messages for every mutant.
const ALLOWED: &str = "#![allow(warnings, arithmetic_overflow, unconditional_panic)]";

/// A function to mutate. Its mutants are numbered from `first`.
pub struct Target {
    pub file: String,
    pub function: Function,
    pub first: usize,
}

impl Target {
    pub fn mutants(&self) -> impl Iterator<Item = (usize, &Mutation)> {
        (self.first..).zip(&self.function.mutations)
    }

    fn as_match(&self, source: &str, refused: &BTreeSet<usize>) -> String {
        let body = &self.function.body;
        // Each arm's closures have types of their own, and a function has one return type.
        let tail = if self.function.returns_an_iterator {
            ".collect::<Vec<_>>().into_iter()"
        } else {
            ""
        };
        let mut arms = String::new();
        for (number, mutation) in self.mutants().filter(|(it, _)| !refused.contains(it)) {
            let mutated = mutation.applied(source, body.clone());
            arms += &format!("{OPENS}{number} */ {number} => {mutated}{tail},\n{CLOSES}\n");
        }
        let original = &source[body.clone()];
        format!(
            "{{ use crate::mutant; match mutant::chosen() {{\n\
             n if !({}..{}).contains(&n) => {original}{tail},\n\
             {arms}_ => unreachable!() }} }}",
            self.first,
            self.first + self.function.mutations.len(),
        )
    }
}

/// The game's files with every mutant in them that is not `refused`.
pub fn weave(files: &Files, targets: &[Target], refused: &BTreeSet<usize>) -> Result<Files> {
    let mut woven = files.clone();
    for (file, source) in woven.iter_mut().filter(|(it, _)| it.ends_with(".rs")) {
        // From the end, so that the places that are still to come do not move.
        for target in targets.iter().rev().filter(|it| it.file == *file) {
            let arms = target.as_match(&files[file], refused);
            source.replace_range(target.function.body.clone(), &arms);
        }
        count_laps(source)?;
        *source = source.replace("shared::run(", "crate::mutant::run!(");
    }
    let main = woven.entry("main.rs".into()).or_default();
    *main = format!("{ALLOWED}\n{main}\nmod mutant;\n");
    woven.insert("mutant.rs".into(), include_str!("inside.rs").into());
    Ok(woven)
}

/// The mutant whose arm has the given line of a woven file, counted from 1.
pub fn mutant_at(woven: &str, line: usize) -> Option<usize> {
    let above: Vec<&str> = woven.lines().take(line).collect();
    let is_mark = |it: &&&str| it.starts_with(OPENS) || it.starts_with(CLOSES);
    let mark = above.iter().rev().find(is_mark)?.strip_prefix(OPENS)?;
    mark.split(' ').next()?.parse().ok()
}

fn count_laps(source: &mut String) -> Result<()> {
    let mut loops = Loops(Vec::new());
    loops.visit_file(&syn::parse_file(source)?);
    loops.0.sort_by_key(|body| body.start);
    for body in loops.0.iter().rev() {
        source.insert_str(body.start + 1, "crate::mutant::lap();");
    }
    Ok(())
}

/// The bodies of the loops that might never end.
struct Loops(Vec<Range<usize>>);

impl Visit<'_> for Loops {
    fn visit_expr(&mut self, expression: &syn::Expr) {
        match expression {
            syn::Expr::Loop(it) => self.0.push(it.body.span().byte_range()),
            syn::Expr::While(it) => self.0.push(it.body.span().byte_range()),
            _ => {}
        }
        visit::visit_expr(self, expression);
    }

    // Constants, and the functions that make them, are worked out by the compiler.
    fn visit_item_const(&mut self, _: &syn::ItemConst) {}

    fn visit_item_fn(&mut self, function: &syn::ItemFn) {
        if function.sig.constness.is_none() {
            visit::visit_item_fn(self, function);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::mutations::functions;
    use super::*;

    #[test]
    fn a_line_leads_to_its_mutant_and_a_refused_one_is_left_out() {
        let source = "fn f() {\nwhile a < b {\n}\n}";
        let targets = [Target {
            file: "main.rs".into(),
            function: functions(source).unwrap().remove(0),
            first: 1,
        }];
        let files = Files::from([("main.rs".into(), source.into())]);
        let woven = &weave(&files, &targets, &BTreeSet::from([2])).unwrap()["main.rs"];
        let line_of = |code| woven.lines().position(|it| it.contains(code)).unwrap() + 1;

        assert_eq!(mutant_at(woven, line_of("a < b")), None);
        assert_eq!(
            mutant_at(woven, line_of("a <= b {crate::mutant::lap();")),
            Some(3)
        );
        assert_eq!(mutant_at(woven, line_of("unreachable")), None);
        assert!(!woven.contains("a > b"));
    }
}
