//! The `dist` folder, where only our own earlier files are ever replaced.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::files;
use crate::terminal::{GREEN, paint, say, typed};

/// Has a line for each file that was ever shipped: its checksum and its name.
const RECORD: &str = ".shipped";

pub struct Dist {
    folder: PathBuf,
    record: String,
    waiting: Vec<File>,
}

struct File {
    name: String,
    bytes: Vec<u8>,
    is_program: bool,
}

impl Dist {
    pub fn open(game: &Path) -> Result<Self> {
        let folder = game.join("dist");
        ensure!(
            folder.is_dir() || !folder.exists(),
            "{} is not a folder; move it away",
            typed(&folder)
        );
        let record = folder.join(RECORD);
        let record = record.exists().then(|| files::read_text(&record));
        Ok(Self {
            folder,
            record: record.transpose()?.unwrap_or_default(),
            waiting: Vec::new(),
        })
    }

    /// Checks that to write `name` would lose nothing of the student's.
    pub fn check_free(&self, name: &str) -> Result<()> {
        let path = self.folder.join(name);
        let is_ours = |bytes: Vec<u8>| self.record.contains(&record_line(name, &bytes));
        ensure!(
            !path.exists() || fs::read(&path).is_ok_and(is_ours),
            "{} was not made by `cargo lesson ship`, or has been changed since; move it away",
            typed(&path)
        );
        Ok(())
    }

    pub fn add(&mut self, name: String, bytes: Vec<u8>) {
        self.waiting.push(File {
            name,
            bytes,
            is_program: false,
        });
    }

    /// It is replaced first. Windows refuses that while it runs, and then nothing changes.
    pub fn add_program(&mut self, name: String, bytes: Vec<u8>) {
        let program = File {
            name,
            bytes,
            is_program: true,
        };
        self.waiting.insert(0, program);
    }

    /// Writes every file under another name first, so that a full disk spoils nothing.
    pub fn write(mut self) -> Result<()> {
        let draft = |name: &str| self.folder.join(format!("{RECORD}-{name}"));
        for file in &self.waiting {
            // Minutes may have passed since the first look.
            self.check_free(&file.name)?;
            files::update(&draft(&file.name), &file.bytes)?;
            if file.is_program {
                let_run(&draft(&file.name))?;
            }
            let line = record_line(&file.name, &file.bytes);
            if !self.record.contains(&line) {
                self.record.push_str(&line);
            }
        }
        files::update(&draft("record"), &self.record)?;
        fs::rename(draft("record"), self.folder.join(RECORD))?;

        for file in &self.waiting {
            let path = self.folder.join(&file.name);
            fs::rename(draft(&file.name), &path)
                .with_context(|| format!("cannot replace {}; is it open?", typed(&path)))?;
            let megabytes = file.bytes.len() as f64 / 1e6;
            let shipped = paint(GREEN.bold(), "Shipped");
            say(format!("{shipped} {} ({megabytes:.1} MB)", typed(&path)));
        }
        Ok(())
    }
}

fn record_line(name: &str, bytes: &[u8]) -> String {
    format!("{:08x} {name}\n", crc32fast::hash(bytes))
}

#[cfg(unix)]
fn let_run(program: &Path) -> std::io::Result<()> {
    use std::os::unix::fs::PermissionsExt;
    fs::set_permissions(program, fs::Permissions::from_mode(0o755))
}

/// Windows goes by the name alone.
#[cfg(not(unix))]
fn let_run(_: &Path) -> std::io::Result<()> {
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ship(game: &Path, text: &str) -> Result<()> {
        let mut dist = Dist::open(game)?;
        dist.add_program("catch".into(), text.into());
        dist.add("catch-web.zip".into(), text.into());
        dist.write()
    }

    #[test]
    fn it_replaces_its_own_files_and_stops_whole_at_one_that_was_changed() {
        let game = tempfile::tempdir().unwrap();
        let path = |name| game.path().join("dist").join(name);
        let read = |name| fs::read_to_string(path(name)).unwrap();
        ship(game.path(), "first").unwrap();
        fs::write(path("notes.txt"), "mine").unwrap();
        ship(game.path(), "second").unwrap();
        assert_eq!([read("catch"), read("notes.txt")], ["second", "mine"]);

        fs::write(path("catch-web.zip"), "edited").unwrap();
        let refusal = ship(game.path(), "third").unwrap_err().to_string();
        assert!(refusal.contains("catch-web.zip"), "{refusal}");
        assert_eq!([read("catch"), read("catch-web.zip")], ["second", "edited"]);
    }
}
