//! The small, wrong changes that can be made to a function.

use std::ops::Range;

use anyhow::{Context, Result};
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{BinOp, Block, Expr, Lit, Signature, Stmt, UnOp};

/// An operator, and what is typed in its place. Most are a wrong sign.
const OPERATORS: [(&str, &[&str]); 17] = [
    ("+", &["-"]),
    ("-", &["+"]),
    ("*", &["/"]),
    ("/", &["*"]),
    ("%", &["/"]),
    ("+=", &["-=", "="]),
    ("-=", &["+=", "="]),
    ("*=", &["/="]),
    ("/=", &["*="]),
    ("==", &["!="]),
    ("!=", &["=="]),
    ("<", &[">", "<="]),
    ("<=", &[">=", "<"]),
    (">", &["<", ">="]),
    (">=", &["<=", ">"]),
    ("&&", &["||"]),
    ("||", &["&&"]),
];

/// Fields, methods and constants that are each taken for the other.
const CONFUSED: [(&str, &str); 13] = [
    ("x", "y"),
    ("X", "Y"),
    ("width", "height"),
    ("left", "right"),
    ("top", "bottom"),
    ("Left", "Right"),
    ("Up", "Down"),
    ("min", "max"),
    ("sin", "cos"),
    ("floor", "ceil"),
    ("any", "all"),
    ("is_down", "was_pressed"),
    ("was_released", "was_pressed"),
];

pub struct Function {
    /// In bytes of the file, with the braces.
    pub body: Range<usize>,
    pub returns_an_iterator: bool,
    pub mutations: Vec<Mutation>,
}

pub struct Mutation {
    /// In bytes of the file.
    pub place: Range<usize>,
    pub replacement: String,
}

impl Mutation {
    /// The part `around` it of the file, with this change made.
    pub fn applied(&self, source: &str, around: Range<usize>) -> String {
        let before = &source[around.start..self.place.start];
        let after = &source[self.place.end..around.end];
        format!("{before}{}{after}", self.replacement)
    }
}

/// The functions of a file, less its tests and those that the compiler itself runs.
pub fn functions(source: &str) -> Result<Vec<Function>> {
    let mut finder = Functions(Vec::new());
    finder.visit_file(&syn::parse_file(source).context("the file is not valid Rust")?);
    Ok(finder.0)
}

struct Functions(Vec<Function>);

impl Functions {
    fn add(&mut self, signature: &Signature, body: &Block) {
        if signature.constness.is_none() {
            let mut mutator = Mutator(Vec::new());
            mutator.visit_block(body);
            self.0.push(Function {
                body: body.span().byte_range(),
                returns_an_iterator: text(&signature.output).starts_with("-> impl Iterator"),
                mutations: mutator.0,
            });
        }
    }
}

impl Visit<'_> for Functions {
    fn visit_item_fn(&mut self, function: &syn::ItemFn) {
        self.add(&function.sig, &function.block);
    }

    fn visit_impl_item_fn(&mut self, function: &syn::ImplItemFn) {
        self.add(&function.sig, &function.block);
    }

    fn visit_trait_item_fn(&mut self, function: &syn::TraitItemFn) {
        if let Some(body) = &function.default {
            self.add(&function.sig, body);
        }
    }

    fn visit_item_mod(&mut self, module: &syn::ItemMod) {
        if module.ident != "tests" {
            visit::visit_item_mod(self, module);
        }
    }
}

struct Mutator(Vec<Mutation>);

impl Mutator {
    fn replace(&mut self, syntax: &dyn Spanned, replacement: impl Into<String>) {
        self.0.push(Mutation {
            place: syntax.span().byte_range(),
            replacement: replacement.into(),
        });
    }

    fn confuse(&mut self, name: &dyn Spanned) {
        let word = text(name);
        let mut both_ways = CONFUSED.iter().flat_map(|&(a, b)| [(a, b), (b, a)]);
        if let Some((_, other)) = both_ways.find(|(it, _)| *it == word) {
            self.replace(name, other);
        }
    }

    fn negate(&mut self, condition: &Expr) {
        // These have their opposites among the other mutations.
        let is_covered = match condition {
            Expr::Binary(it) => !matches!(it.op, BinOp::And(_) | BinOp::Or(_)),
            other => matches!(other, Expr::Unary(_) | Expr::Let(_)),
        };
        if !is_covered {
            self.replace(condition, format!("!({})", text(condition)));
        }
    }

    fn change_operator(&mut self, binary: &syn::ExprBinary) {
        let written = text(&binary.op);
        for (_, others) in OPERATORS.iter().filter(|(it, _)| *it == written) {
            for other in *others {
                self.replace(&binary.op, *other);
            }
        }
    }

    fn change_literal(&mut self, literal: &Lit) {
        let wrong = match literal {
            Lit::Bool(it) => Some((!it.value).to_string()),
            Lit::Int(it) => (it.base10_parse::<u64>().ok())
                .map(|n| format!("{}{}", if n < 10 { n + 1 } else { n / 2 }, it.suffix())),
            Lit::Float(it) => (it.base10_parse::<f32>().ok())
                .map(|n| format!("{:?}{}", if n == 0.0 { 1.0 } else { n * 1.5 }, it.suffix())),
            _ => None,
        };
        if let Some(wrong) = wrong {
            self.replace(literal, wrong);
        }
    }

    /// The last word of a path, a field or a method call.
    fn change_name(&mut self, whole: &Expr, name: &dyn Spanned) {
        let word = text(name);
        self.confuse(name);
        if word == "dt" {
            self.replace(whole, "1.0_f32");
        } else if word.len() > 1 && word.contains(char::is_uppercase) && word == word.to_uppercase()
        {
            self.replace(whole, format!("mutant::wrong({})", text(whole)));
        }
    }
}

impl Visit<'_> for Mutator {
    fn visit_stmt(&mut self, statement: &Stmt) {
        match statement {
            Stmt::Item(_) => return,
            Stmt::Expr(_, Some(_)) | Stmt::Expr(Expr::ForLoop(_) | Expr::While(_), None) => {
                self.replace(statement, "");
            }
            Stmt::Expr(Expr::If(it), None) if it.else_branch.is_none() => {
                self.replace(statement, "");
            }
            _ => {}
        }
        visit::visit_stmt(self, statement);
    }

    fn visit_expr(&mut self, expression: &Expr) {
        match expression {
            Expr::Binary(it) => self.change_operator(it),
            Expr::Unary(it) if !matches!(it.op, UnOp::Deref(_)) => self.replace(&it.op, ""),
            Expr::Lit(it) => self.change_literal(&it.lit),
            Expr::If(it) => self.negate(&it.cond),
            Expr::While(it) => self.negate(&it.cond),
            Expr::Field(it) => self.change_name(expression, &it.member),
            Expr::MethodCall(it) => self.confuse(&it.method),
            Expr::Path(it) => {
                if let Some(last) = it.path.segments.last() {
                    self.change_name(expression, &last.ident);
                }
            }
            Expr::Call(it) if text(&it.func).ends_with("vec2") && it.args.len() == 2 => {
                let (x, y) = (text(&it.args[0]), text(&it.args[1]));
                if x != y {
                    self.replace(it, format!("{}({y}, {x})", text(&it.func)));
                }
            }
            _ => {}
        }
        visit::visit_expr(self, expression);
    }
}

fn text(syntax: &dyn Spanned) -> String {
    syntax.span().source_text().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn mutants(body: &str) -> Vec<String> {
        let source = format!("// é\nfn f() {{{body}}}");
        let function = functions(&source).unwrap().remove(0);
        let inside = function.body.start + 1..function.body.end - 1;
        let apply = |it: &Mutation| it.applied(&source, inside.clone());
        function.mutations.iter().map(apply).collect()
    }

    #[test]
    fn a_move_gets_each_of_a_beginners_slips() {
        let expected = [
            "",
            "p.x -= SPEED * ctx.dt;",
            "p.x = SPEED * ctx.dt;",
            "p.y += SPEED * ctx.dt;",
            "p.x += SPEED / ctx.dt;",
            "p.x += mutant::wrong(SPEED) * ctx.dt;",
            "p.x += SPEED * 1.0_f32;",
        ];
        assert_eq!(mutants("p.x += SPEED * ctx.dt;"), expected);
    }

    #[test]
    fn held_and_pressed_are_taken_for_each_other() {
        assert_eq!(mutants("i.is_down(k)"), ["i.was_pressed(k)"]);
        assert_eq!(mutants("i.was_pressed(k)"), ["i.is_down(k)"]);
    }

    #[test]
    fn a_condition_is_turned_round_once() {
        assert_eq!(mutants("if a {}"), ["", "if !(a) {}"]);
        assert_eq!(mutants("if !a {}"), ["", "if a {}"]);
        assert_eq!(mutants("if a == b {} else {}"), ["if a != b {} else {}"]);
    }

    #[test]
    fn numbers_change_and_axes_swap() {
        let expected = ["vec2(2.0, 0.0)", "vec2(1.0, 2.0)", "vec2(0.0, 3.0)"];
        assert_eq!(mutants("vec2(0.0, 2.0)"), expected);
        assert_eq!(mutants("[3, 255_u8]"), ["[4, 255_u8]", "[3, 127u8]"]);
    }

    #[test]
    fn tests_and_const_functions_are_left_alone() {
        let source = "const fn a() { 1 } mod tests { fn b() { 2 } } impl A { fn c() { 3 } }";
        let found = functions(source).unwrap();
        let bodies: Vec<&str> = found.into_iter().map(|it| &source[it.body]).collect();
        assert_eq!(bodies, ["{ 3 }"]);
    }
}
