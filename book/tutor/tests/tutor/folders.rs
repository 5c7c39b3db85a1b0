//! `cargo lesson`, typed in one folder or another.

use std::fs;

use crate::fixture::{Fixture, Ran, assert_has, rules};

/// The playground's files as format 1 has them, with a copy of lesson 2.
const FIRST_CONFIG: &str = r#"[alias]
lesson = "run --quiet --manifest-path ../Cargo.toml --package frame-by-frame-tutor --"

[build]
target-dir = "../target"
"#;
const FIRST_MANIFEST: &str = r#"# Your copies of the lessons. `cargo lesson start` adds each one at the end.

[package]
name = "playground"
edition = "2024"

[workspace]

[dependencies.shared]
path = "../shared"

[dependencies.fixture]
path = ".."

[profile.dev]
debug = false

[[bin]]
name = "score"
path = "score/main.rs"
"#;

/// A workbook with the real alias, and a package that stands for the tutor's.
pub fn with_alias() -> Fixture {
    let workbook = Fixture::new();
    let config = include_str!("../../../../.cargo/config.toml");
    workbook.write(".cargo/config.toml", config);
    let members = "[workspace]\nmembers = [\"book/tutor\"]";
    let manifest = workbook.read("Cargo.toml").replace("[workspace]", members);
    workbook.write("Cargo.toml", &manifest);
    let package = "[package]\nname = \"frame-by-frame-tutor\"\nedition = \"2024\"\n";
    workbook.write("book/tutor/Cargo.toml", package);
    let tutor = env!("CARGO_BIN_EXE_tutor");
    let main = format!(
        "fn main() {{
            let ran = std::process::Command::new({tutor:?}).args(std::env::args().skip(1)).status();
            std::process::exit(ran.unwrap().code().unwrap());
        }}"
    );
    workbook.write("book/tutor/src/main.rs", &main);
    workbook
}

fn lesson(workbook: &Fixture, folder: &str, arguments: &str) -> Ran {
    let mut cargo = workbook.command(env!("CARGO"), &format!("lesson {arguments}"));
    Ran::of(
        cargo
            .current_dir(workbook.root.join(folder))
            .spawn()
            .unwrap(),
    )
}

fn add_first_playground(workbook: &Fixture, config: &str, manifest: &str) {
    workbook.write("playground/.cargo/config.toml", config);
    workbook.write("playground/Cargo.toml", manifest);
    let main = workbook.read("lessons/02_score/main.rs");
    workbook.write("playground/score/main.rs", &main);
    workbook.write("playground/score/rules.rs", &rules("10"));
    workbook.write("playground/score/.passed", "");
}

#[test]
fn it_works_from_every_folder_even_after_a_move() {
    let mut workbook = with_alias();
    lesson(&workbook, "lessons/02_score", "start 2");
    workbook.write("playground/score/art/hero/ten", "10");
    let score = r#"shared::load("playground/score/art/hero/ten")"#;
    workbook.write("playground/score/rules.rs", &rules(score));
    let elsewhere = workbook.root.with_file_name("moved");
    fs::rename(&workbook.root, &elsewhere).unwrap();
    workbook.root = elsewhere;

    for folder in [
        "playground/score/art/hero",
        "playground/score",
        "playground",
        "shared/src",
    ] {
        let ran = lesson(&workbook, folder, "check 2");
        assert_eq!(ran.status, 0, "in {folder}:\n{}{}", ran.out, ran.err);
    }
    let ran = lesson(&workbook, "playground/score", "run . --mine");
    assert_has(&ran.out, "score 10");
    assert_eq!(ran.status, 7);
}

#[test]
fn a_typed_path_starts_where_it_was_typed() {
    let workbook = with_alias();
    workbook.tutor("start 2");
    let out = lesson(&workbook, "playground/score", "check 2").out;
    assert_has(&out, "--replay ../../book/exercises/02_score/more.toml");
    assert_has(
        &lesson(&workbook, "playground/score", "check --dir ..").out,
        "0 passed, 1 failed",
    );

    let runners_flags = include_str!("../../../../shared/src/runner/flags.rs").lines();
    let file_flags: Vec<&str> = runners_flags
        .filter_map(|line| {
            line.trim()
                .strip_prefix("pub ")?
                .strip_suffix(": Option<PathBuf>,")
        })
        .collect();
    assert!(file_flags.contains(&"replay"));
    for flag in file_flags {
        let arguments = format!("run 2 --mine --{flag} a --{flag}=b --hz 30");
        let out = lesson(&workbook, "playground", &arguments).out;
        let wanted = format!(r#""playground/a", "--{flag}=playground/b", "--hz", "30"]"#);
        assert_has(&out.replace(r"\\", "/"), &wanted);
    }
}

#[test]
fn a_playground_of_format_1_is_brought_up_to_date() {
    for line_end in ["\n", "\r\n"] {
        let workbook = with_alias();
        let [config, manifest] = [FIRST_CONFIG, FIRST_MANIFEST]
            .map(|text| format!("{text}# My note.\n").replace('\n', line_end));
        add_first_playground(&workbook, &config, &manifest);

        assert_has(
            &lesson(&workbook, "playground", "list").out,
            "passed 1 of 2",
        );
        assert_eq!(lesson(&workbook, "playground/score", "check 2").status, 0);
        let members = format!("members = [\".cargo/tutor\"]{line_end}");
        assert_eq!(
            workbook.read("playground/Cargo.toml").replace(&members, ""),
            manifest
        );
        let (_, after_the_alias) = config.split_once("[build]").unwrap();
        assert_has(
            &workbook.read("playground/.cargo/config.toml"),
            after_the_alias,
        );
    }
}

#[test]
fn what_a_student_has_edited_is_not_upgraded() {
    let own_alias = FIRST_CONFIG.replace("--quiet ", "");
    let own_members = FIRST_MANIFEST.replace("[workspace]", "[workspace]\nmembers = []");
    for (config, manifest) in [(&*own_alias, FIRST_MANIFEST), (FIRST_CONFIG, &*own_members)] {
        let workbook = with_alias();
        add_first_playground(&workbook, config, manifest);
        assert_eq!(lesson(&workbook, "playground", "start 2").status, 0);
        assert_eq!(workbook.read("playground/.cargo/config.toml"), config);
        assert_eq!(workbook.read("playground/Cargo.toml"), manifest);
    }
}
