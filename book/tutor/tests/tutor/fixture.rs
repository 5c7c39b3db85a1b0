//! A workbook of three lessons, whose "games" are a function from a seed to a score.

use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

const MANIFEST: &str = r#"
[package]
name = "fixture"
edition = "2024"

[lib]
name = "assets"
path = "assets/lib.rs"

[dependencies]
shared.workspace = true

[workspace]
exclude = ["playground"]
package.edition = "2024"
dependencies.shared = { path = "shared" }

[profile.dev]
debug = false

[[example]]
name = "02_score"
path = "lessons/02_score/main.rs"

[[example]]
name = "03_bonus"
path = "lessons/03_bonus/main.rs"
"#;

const SUMMARY: &str = "# Summary

[Welcome](welcome.md)

# The loop

- [A window](01_window.md)

# Games

- [Keeping score](02_score.md)
- [A <bonus>](03_bonus.md)
";

pub const PROJECT_PICTURE: &str = "book/src/frames/project_pong.png";

pub struct Fixture {
    pub root: PathBuf,
    _folder: TempDir,
}

/// What a command did.
pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

/// A `rules.rs` whose score is `expression`.
pub fn rules(expression: &str) -> String {
    format!("pub fn score(_seed: u64) -> u64 {{\n    {expression}\n}}\n")
}

/// A whole `main.rs` whose score is `expression`.
pub fn game(expression: &str) -> String {
    format!("fn main() {{\n    shared::run(|_| {{ {expression} }});\n}}\n")
}

pub fn replay(purpose: &str, score: u64) -> String {
    format!("# {purpose}\nsteps = [{{ at = 2500, expect = \"score\", is = {score} }}]\n")
}

#[track_caller]
pub fn assert_has(text: &str, wanted: &str) {
    assert!(text.contains(wanted), "no {wanted:?} in:\n{text}");
}

#[track_caller]
pub fn assert_lacks(text: &str, unwanted: &str) {
    assert!(!text.contains(unwanted), "{unwanted:?} is in:\n{text}");
}

impl Fixture {
    /// A workbook whose student has a copy of lesson 2, in `playground/score`.
    pub fn started() -> Self {
        let workbook = Self::new();
        assert_eq!(workbook.tutor("start 2").status, 0);
        workbook
    }

    /// Checks that copy, once its score is the expression `score`.
    pub fn check(&self, score: &str) -> Ran {
        self.write("playground/score/rules.rs", &rules(score));
        self.tutor("check 2")
    }

    pub fn new() -> Self {
        let folder = TempDir::new().unwrap();
        let fixture = Self {
            root: folder.path().join("游戏 练习"),
            _folder: folder,
        };
        let write = |path: &str, text: &str| fixture.write(path, text);
        write("Cargo.toml", MANIFEST);
        write("Cargo.lock", "version = 4\n");
        write("assets/lib.rs", "");
        write(
            "shared/Cargo.toml",
            "[package]\nname = \"shared\"\nedition = \"2024\"\n",
        );
        write("shared/src/lib.rs", include_str!("fixture/runner.rs"));
        write("book/book.toml", "");
        write("book/src/SUMMARY.md", SUMMARY);
        write("book/src/welcome.md", "# Welcome\n");
        write(
            "lessons/01_window/main.rs",
            "//! Parent: none\nfn main() {}\n",
        );
        write("tests/golden/01_window.png", "a window");
        write(
            "book/src/01_window.md",
            "{{#lesson}}\n{{#listing main.rs}}\n{{#diff}}\n",
        );
        fixture.add_game("02_score", "01_window", 1);
        fixture.add_game("03_bonus", "02_score", 2);
        fixture
    }

    /// Adds a lesson that scores `score`, and an exercise to make that ten times as much.
    fn add_game(&self, name: &str, parent: &str, score: u64) {
        let goal = score * 10;
        let main = format!(
            "//! A game.\n//! Parent: {parent}\n\nmod rules;\n\n\
             fn main() {{\n    shared::run(rules::score);\n}}\n"
        );
        let patch = format!(
            "--- a/rules.rs\n+++ b/rules.rs\n@@ -1,3 +1,3 @@\n \
             pub fn score(_seed: u64) -> u64 {{\n-    {score}\n+    {goal}\n }}\n"
        );
        let chapter = "{{#lesson}}\n{{#listing main.rs main}}\n{{#changes rules.rs}}\n\
                       {{#exercise}}\n{{#diff}}\n";
        for (path, text) in [
            ("lessons/*/main.rs", main),
            ("lessons/*/rules.rs", rules(&score.to_string())),
            ("tests/golden/*.png", format!("a picture of {name}")),
            ("tests/replays/*/golden.toml", replay("It scores.", score)),
            ("book/src/*.md", chapter.into()),
            (
                "book/gaps/*/gaps.toml",
                "none = \"It only counts.\"\n".into(),
            ),
            (
                "book/exercises/*/task.md",
                format!("# Tenfold\n\nScore {goal}.\n"),
            ),
            (
                "book/exercises/*/hints.md",
                "Think.\n---\nMultiply.\n".into(),
            ),
            (
                "book/exercises/*/more.toml",
                replay("It scores more.", goal),
            ),
            ("book/exercises/*/solution.patch", patch),
        ] {
            self.write(&path.replace('*', name), &text);
        }
    }

    /// Makes `score` a gap of lesson 2.
    pub fn with_gaps(self) -> Self {
        self.write(
            "book/gaps/02_score/gaps.toml",
            "[[gap]]\nfile = \"rules.rs\"\nitem = \"score\"\ntask = \"Gives one point.\"\n\
             hints = [\"Count.\", \"Stop at one.\"]\n",
        );
        self.write(
            "book/gaps/02_score/checks/one.toml",
            &replay("It scores one.", 1),
        );
        let chapter = self.read("book/src/02_score.md");
        self.write(
            "book/src/02_score.md",
            &chapter.replace("{{#changes", "{{#gaps}}\n{{#changes"),
        );
        self
    }

    /// Adds the project `pong` after lesson 2. Its stages want a tenth of the rate as the score.
    pub fn with_project(self) -> Self {
        let write =
            |path: &str, text: &str| self.write(&format!("book/projects/pong/{path}"), text);
        write("start/main.rs", &game("0"));
        write("solution/main.rs", &game("shared::hz() / 10"));
        write("hints.md", "Look at the rate.\n---\nDivide it.\n");
        for (stage, title, score) in [("1_slow", "Slow", 3), ("2_fast", "Fast", 12)] {
            write(
                &format!("stages/{stage}/task.md"),
                &format!("# {title}\n\nScore <kbd>{score}</kbd>.\n"),
            );
            let check = replay(&format!("It scores {score}."), score);
            write(
                &format!("stages/{stage}/score.toml"),
                &format!("{check}hz = {score}0\n"),
            );
        }
        self.write(
            "book/src/project_pong.md",
            "{{#project}}\n{{#stages}}\n{{#hints}}\n",
        );
        self.write(PROJECT_PICTURE, "a picture");
        self.write(
            "book/src/SUMMARY.md",
            &SUMMARY.replace("- [A <", "- [Pong](project_pong.md)\n- [A <"),
        );
        let example =
            "[[example]]\nname = \"project_pong\"\npath = \"book/projects/pong/solution/main.rs\"";
        self.write("Cargo.toml", &format!("{MANIFEST}\n{example}\n"));
        self
    }

    pub fn write(&self, path: &str, text: &str) {
        let path = self.root.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.root.join(path)).unwrap()
    }

    pub fn remove(&self, path: &str) {
        fs::remove_file(self.root.join(path)).unwrap();
    }

    pub fn rename(&self, from: &str, to: &str) {
        fs::rename(self.root.join(from), self.root.join(to)).unwrap();
    }

    /// Saves every text file again as Notepad would.
    pub fn use_windows_line_ends(&self) {
        for entry in walkdir::WalkDir::new(&self.root) {
            let path = entry.unwrap().into_path();
            if path.is_file() && !path.ends_with("Cargo.lock") {
                let text = fs::read_to_string(&path).unwrap().replace('\n', "\r\n");
                fs::write(path, format!("\u{feff}{text}")).unwrap();
            }
        }
    }

    pub fn tutor(&self, arguments: &str) -> Ran {
        self.run(env!("CARGO_BIN_EXE_tutor"), arguments, "")
    }

    pub fn cargo(&self, arguments: &str) -> Ran {
        self.run(env!("CARGO"), arguments, "")
    }

    /// What the preprocessor makes of `source`, as the page `file`.
    pub fn preprocess(&self, command: &str, file: &str, source: &str) -> Ran {
        let page = json!({"Chapter": {"path": file, "content": source, "sub_items": []}});
        let part = json!({"Chapter": {"path": null, "content": "", "sub_items": [page]}});
        let input = json!([{"root": self.root.join("book")}, {"items": ["Separator", part]}]);
        let mut ran = self.run(env!("CARGO_BIN_EXE_tutor"), command, &input.to_string());
        if ran.status == 0 {
            let book: Value = serde_json::from_str(&ran.out).unwrap();
            let page = &book["items"][1]["Chapter"]["sub_items"][0]["Chapter"];
            ran.out = page["content"].as_str().unwrap().to_owned();
        }
        ran
    }

    /// The HTML for `source` in the last lesson's chapter, which need not be complete.
    pub fn render(&self, source: &str) -> String {
        let ran = self.preprocess("preprocess --draft", "03_bonus.md", source);
        assert_lacks(&ran.out, "class=\"problem\"");
        ran.out
    }

    /// Why the build fails with `directive` at the top of the last lesson's chapter.
    pub fn refusal(&self, directive: &str) -> String {
        let source = format!("{directive}\n{}", self.read("book/src/03_bonus.md"));
        let ran = self.preprocess("preprocess", "03_bonus.md", &source);
        assert_eq!(ran.status, 2, "the build should fail");
        ran.err
    }

    fn run(&self, program: &str, arguments: &str, input: &str) -> Ran {
        let mut child = self.command(program, arguments).spawn().unwrap();
        let stdin = child.stdin.as_mut().unwrap();
        stdin.write_all(input.as_bytes()).unwrap();
        Ran::of(child)
    }

    /// A command to be typed at the top of the workbook, with all three streams piped.
    pub fn command(&self, program: &str, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command
            .args(arguments.split_whitespace())
            .current_dir(&self.root)
            .env("CARGO_TARGET_DIR", self.root.join("target"))
            .env("CARGO_TERM_COLOR", "never")
            .env_remove("CLICOLOR_FORCE")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
    }
}

impl Ran {
    /// Closes the child's input, and waits for it to end.
    pub fn of(child: Child) -> Self {
        let output = child.wait_with_output().unwrap();
        Self {
            status: output.status.code().unwrap(),
            out: String::from_utf8(output.stdout).unwrap(),
            err: String::from_utf8(output.stderr).unwrap(),
        }
    }
}
