//! The shape of the crate: imports go down the floors, and never round in a circle.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

/// From the lowest to the highest.
const FLOORS: [&str; 4] = ["basics", "primitives", "parts", "runner"];

/// A module's path, such as `["runner", "replay", "read"]`.
type Module = Vec<String>;

/// One mention, in the module `from`, of something in the crate.
#[derive(Debug)]
struct Import {
    from: Module,
    to: Module,
}

fn source() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

fn all_imports() -> Vec<Import> {
    let mut imports = Vec::new();
    for floor in FLOORS {
        collect(&source().join(floor), &[floor.to_owned()], &mut imports);
    }
    assert!(imports.len() > 100, "the imports were not found");
    imports
}

fn collect(folder: &Path, parent: &[String], imports: &mut Vec<Import>) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_string_lossy().into_owned();
        let mut module = parent.to_vec();
        module.extend((name != "mod").then_some(name));
        if path.is_dir() {
            collect(&path, &module, imports);
        } else if path.extension().is_some_and(|it| it == "rs") {
            let paths = paths_in(&fs::read_to_string(path).unwrap());
            imports.extend(paths.iter().map(|path| Import {
                from: module.clone(),
                to: resolve(path, &module),
            }));
        }
    }
}

/// Each path that starts with `crate::` or `super::`, with `a::{b, c}` as two.
fn paths_in(text: &str) -> Vec<String> {
    let before_tests = text.split("mod tests {").next().unwrap();
    let lines = before_tests
        .lines()
        .map(|line| line.split("//").next().unwrap());
    // Neither a macro's paths nor a visibility is an import.
    let code = lines.collect::<Vec<_>>().join(" ");
    let code = code.replace("$crate::", "").replace("(in super::", "");

    let mut paths = Vec::new();
    let starts = code
        .match_indices("crate::")
        .chain(code.match_indices("super::"));
    for (start, _) in starts.filter(|&(start, _)| !code[..start].ends_with("::")) {
        let is_in_path = |it: char| it.is_alphanumeric() || "_:".contains(it);
        let rest = code[start..].trim_start_matches(is_in_path);
        let path = &code[start..code.len() - rest.len()];
        match rest.strip_prefix('{').and_then(|rest| rest.split_once('}')) {
            Some((names, _)) => {
                let names = names.split(',').map(str::trim).filter(|it| !it.is_empty());
                paths.extend(names.map(|name| format!("{path}{name}")));
            }
            None => paths.push(path.to_owned()),
        }
    }
    paths
}

fn resolve(path: &str, from: &Module) -> Module {
    let mut module = from.clone();
    for part in path.split("::") {
        match part {
            "crate" => module.clear(),
            "super" => drop(module.pop()),
            name => module.push(name.to_owned()),
        }
    }
    module
}

fn floor_of(module: &Module) -> Option<usize> {
    FLOORS.iter().position(|floor| *floor == module[0])
}

#[test]
fn every_module_is_on_a_floor() {
    for entry in fs::read_dir(source()).unwrap() {
        let name = entry.unwrap().file_name().to_string_lossy().into_owned();
        let is_hidden = name.starts_with('.');
        assert!(
            is_hidden || name == "lib.rs" || FLOORS.contains(&&*name),
            "{name}"
        );
    }
}

#[test]
fn nothing_imports_from_a_higher_floor_or_through_the_root() {
    for import in all_imports() {
        let floor = floor_of(&import.to);
        assert!(floor.is_some(), "through the root: {import:?}");
        assert!(floor <= floor_of(&import.from), "from above: {import:?}");
    }
}

/// A folder counts as one module to those beside it. The files inside it may use
/// what its `mod.rs` declares, since that is how a large type is spread out.
#[test]
fn no_modules_import_each_other_in_a_circle() {
    let mut arrows = BTreeSet::new();
    for Import { from, to } in all_imports() {
        if let Some(fork) = from.iter().zip(&to).position(|(a, b)| a != b) {
            arrows.insert((from[..=fork].join("::"), to[..=fork].join("::")));
        }
    }
    // An arrow to a module that imports nothing is in no circle. Take those
    // away for as long as there are any, and only what leads to a circle is left.
    loop {
        let importers: BTreeSet<String> = arrows.iter().map(|(from, _)| from.clone()).collect();
        let count = arrows.len();
        arrows.retain(|(_, to)| importers.contains(to));
        if arrows.len() == count {
            break;
        }
    }
    assert!(arrows.is_empty(), "{arrows:#?}");
}
