//! A git repository of a few small lessons, all of them carried and committed.

use std::fs;
use std::path::Path;
use std::process::Command;

use tempfile::TempDir;

pub const RULES: &str = "\
const SPEED: f32 = 2.0;

pub fn step(place: f32, wind: f32) -> f32 {
    let push = wind * 0.5;
    let moved = place + SPEED + push;
    let kept = moved.min(100.0);
    kept.round()
}
";

pub struct Chain {
    folder: TempDir,
}

pub fn name(lesson: usize) -> String {
    format!("{lesson:02}_game")
}

pub fn path(lesson: usize, file: &str) -> String {
    format!("lessons/{}/{file}", name(lesson))
}

#[track_caller]
pub fn assert_has(text: &str, wanted: &str) {
    assert!(text.contains(wanted), "no {wanted:?} in:\n{text}");
}

/// Turns a lesson from `old` into `new`. Returns what becomes of its `child`, and what is said.
#[track_caller]
pub fn carried(old: &str, child: &str, new: &str) -> (String, String) {
    let chain = Chain::of(&[old, child]);
    chain.write(&path(1, "rules.rs"), new);
    let said = chain.carry(1);
    (chain.rules(2), said)
}

impl Chain {
    /// Lessons from 1 up, each the child of the one before, with these as their `rules.rs`.
    pub fn of(rules: &[&str]) -> Self {
        let chain = Self {
            folder: TempDir::new().unwrap(),
        };
        chain.write("book/book.toml", "");
        chain.write("book/src/SUMMARY.md", "- [One](01_game.md)\n");
        chain.write(".gitignore", "target/\n");
        chain.git("init");
        chain.commit();
        for (lesson, text) in (1..).zip(rules) {
            chain.add(lesson, (lesson > 1).then(|| lesson - 1), text);
        }
        chain.settle();
        chain
    }

    pub fn add(&self, lesson: usize, parent: Option<usize>, rules: &str) {
        let parent = parent.map_or("none".to_owned(), name);
        let main = format!("//! A game.\n//! Parent: {parent}\n\nmod rules;\n\nfn main() {{}}\n");
        self.write(&path(lesson, "main.rs"), &main);
        self.write(&path(lesson, "rules.rs"), rules);
    }

    /// Gives a lesson a solution that turns its `rules.rs` into `solved`. Returns its path.
    pub fn solve(&self, lesson: usize, solved: &str) -> String {
        let rules = self.rules(lesson);
        let patch = diffy::DiffOptions::new()
            .set_original_filename("a/rules.rs")
            .set_modified_filename("b/rules.rs")
            .create_patch(&rules, solved);
        self.write(&patch_path(lesson), &patch.to_string());
        patch_path(lesson)
    }

    /// The `rules.rs` of a lesson's solution.
    pub fn solved(&self, lesson: usize) -> String {
        let patch = self.read(&patch_path(lesson));
        diffy::apply(
            &self.rules(lesson),
            &diffy::Patch::from_str(&patch).unwrap(),
        )
        .unwrap()
    }

    /// Takes each lesson as it is now, and commits.
    pub fn settle(&self) {
        let count = fs::read_dir(self.root().join("lessons")).unwrap().count();
        for lesson in 1..=count {
            self.expect(0, &format!("carry {lesson} --only-here"));
        }
        self.commit();
    }

    pub fn commit(&self) {
        self.git("add --all");
        self.git("-c user.name=A -c user.email=a@example.com -c commit.gpgsign=false commit -m A");
    }

    pub fn root(&self) -> &Path {
        self.folder.path()
    }

    pub fn write(&self, path: &str, text: &str) {
        let path = self.root().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.root().join(path)).unwrap()
    }

    pub fn has(&self, path: &str) -> bool {
        self.root().join(path).exists()
    }

    pub fn remove(&self, path: &str) {
        fs::remove_file(self.root().join(path)).unwrap();
    }

    pub fn rules(&self, lesson: usize) -> String {
        self.read(&path(lesson, "rules.rs"))
    }

    #[track_caller]
    pub fn replace(&self, path: &str, old: &str, new: &str) {
        let text = self.read(path);
        assert_has(&text, old);
        self.write(path, &text.replace(old, new));
    }

    #[track_caller]
    pub fn edit(&self, lesson: usize, old: &str, new: &str) {
        self.replace(&path(lesson, "rules.rs"), old, new);
    }

    #[track_caller]
    pub fn carry(&self, lesson: usize) -> String {
        self.expect(0, &format!("carry {lesson}"))
    }

    /// All that the tutor prints, as it ends with `status`.
    #[track_caller]
    pub fn expect(&self, status: i32, arguments: &str) -> String {
        self.run(env!("CARGO_BIN_EXE_tutor"), arguments, status)
    }

    pub fn git(&self, arguments: &str) -> String {
        self.run("git", arguments, 0)
    }

    #[track_caller]
    fn run(&self, program: &str, arguments: &str, status: i32) -> String {
        let output = Command::new(program)
            .args(arguments.split_whitespace())
            .current_dir(self.root())
            .env("GIT_CEILING_DIRECTORIES", self.root().parent().unwrap())
            .env_remove("CLICOLOR_FORCE")
            .output()
            .unwrap();
        let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert_eq!(output.status.code(), Some(status), "{arguments}:\n{text}");
        text
    }
}

fn patch_path(lesson: usize) -> String {
    format!("book/exercises/{}/solution.patch", name(lesson))
}
