//! `use` lines are merged as sets, and follow what the code needs.

use crate::chain::{Chain, assert_has, carried};

/// A file that imports `names` from `shared`, and has a line for each of `used`.
fn file(names: &str, used: &[&str]) -> String {
    let lines = used.iter().map(|it| format!("    {it}::new();\n"));
    let lines: String = lines.collect();
    format!("use shared::{{{names}}};\n\nfn run() {{\n{lines}}}\n")
}

#[test]
fn one_side_adds_a_name_and_the_other_removes_its_neighbour() {
    let old = file("Color, Timer, Watch", &["Color", "Watch", "Timer"]);
    let child = file("Color, Watch", &["Color", "Watch"]);
    let new = file(
        "Color, Timer, Vec2, Watch",
        &["Vec2", "Color", "Watch", "Timer"],
    );
    let both = file("Color, Vec2, Watch", &["Vec2", "Color", "Watch"]);
    assert_eq!(carried(&old, &child, &new).0, both);
}

#[test]
fn a_name_that_both_add_is_there_once() {
    let old = file("Color, Key", &["Color", "Key"]);
    let child = file(
        "Color, Key, Sound, Vec2",
        &["Color", "Key", "Sound", "Vec2"],
    );
    let new = file("Color, Key, Vec2", &["Vec2", "Color", "Key"]);
    let both = file(
        "Color, Key, Sound, Vec2",
        &["Vec2", "Color", "Key", "Sound", "Vec2"],
    );
    assert_eq!(carried(&old, &child, &new).0, both);
}

#[test]
fn an_import_stays_while_the_child_needs_it() {
    let names = "Color, Key, Timer";
    let old = file(names, &["Timer", "Color", "Key"]);
    let child = file(names, &["Timer", "Color", "Key", "Timer"]);
    let (now, _) = carried(&old, &child, &file("Color, Key", &["Color", "Key"]));
    assert_eq!(now, file(names, &["Color", "Key", "Timer"]));
}

#[test]
fn a_line_that_a_rename_sorts_elsewhere_is_no_conflict() {
    let body = "\nfn run() {\n    go(Tank, Map);\n}\n";
    let old = format!("use crate::map::Map;\nuse crate::tank::Tank;\n{body}");
    let child = old
        .replace("tank::Tank;", "tank::{HEAVY, Tank};")
        .replace("go(", "go(HEAVY, ");
    let new =
        format!("use crate::tank::Tank;\nuse crate::yard::Yard;\n{body}").replace("Map", "Yard");
    let both = new
        .replace("tank::Tank;", "tank::{HEAVY, Tank};")
        .replace("go(", "go(HEAVY, ");
    assert_eq!(carried(&old, &child, &new).0, both);
}

#[test]
fn names_that_have_a_line_each_keep_them() {
    let head = "use crate::FIELD;\nuse crate::dial;\n\n";
    let old = format!("{head}{}", file("Color, Key", &["Color", "Key"]));
    let child = format!("{old}\nstruct Own;\n");
    let new = old.replace("Key", "Mouse");
    assert_eq!(carried(&old, &child, &new).0, child.replace("Key", "Mouse"));
}

#[test]
fn the_old_code_in_a_conflict_brings_no_import_back() {
    let old = file("Color, Key, Timer", &["Color", "Timer", "Key"]);
    let chain = Chain::of(&[&old, &file("Color, Key, Sound", &["Color", "Sound", "Key"])]);
    chain.edit(1, "Timer::new()", "Rc::new(Timer)");
    chain.expect(1, "carry 1");
    assert_has(&chain.rules(2), "use shared::{Color, Key, Sound};");
}
