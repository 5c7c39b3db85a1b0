//! A file that grows at its end, and is whole after every write.
//!
//! It has a *body*, which only gets longer, an *ending*, which each write
//! replaces, and a last line with a checksum, by which any edit shows.

use std::fs::{self, File, Metadata};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::Path;
use std::time::SystemTime;

use crc32fast::Hasher;

use crate::runner::files::Draft;

const SEAL: &str = "# Made by --record, which will replace this file only if it is not edited. ";

pub struct Tape {
    file: File,
    body_length: u64,
    body_checksum: Hasher,
    /// The ending and the seal, as they are in the file.
    tail: String,
    /// When we last wrote.
    modified: Option<SystemTime>,
}

impl Tape {
    /// Puts a new tape in the place of the file at `path`, calling `make_way`
    /// when only that last step is left.
    pub fn create(
        path: &Path,
        body: &str,
        ending: &str,
        make_way: impl FnOnce() -> io::Result<()>,
    ) -> io::Result<Self> {
        let mut body_checksum = Hasher::new();
        body_checksum.update(body.as_bytes());
        let tail = sealed(ending, &body_checksum);
        let draft = Draft::holding(path, [body, &tail].concat().as_bytes())?;
        make_way()?;
        let file = draft.commit()?;
        Ok(Self {
            modified: modified(file.metadata()),
            file,
            body_length: body.len() as u64,
            body_checksum,
            tail,
        })
    }

    /// Adds to the body. The two parts together must be no shorter than the
    /// old ending. After a failure the file is as it was.
    pub fn extend(&mut self, more: &str, ending: &str) -> io::Result<()> {
        let mut body_checksum = self.body_checksum.clone();
        body_checksum.update(more.as_bytes());
        let tail = sealed(ending, &body_checksum);
        if let Err(error) = self.write_after_body(&[more, &tail].concat()) {
            self.write_after_body(&self.tail)?;
            self.file.set_len(self.length())?;
            return Err(error);
        }
        self.body_length += more.len() as u64;
        (self.body_checksum, self.tail) = (body_checksum, tail);
        self.modified = modified(self.file.metadata());
        Ok(())
    }

    pub fn length(&self) -> u64 {
        self.body_length + self.tail.len() as u64
    }

    /// A quick [`Self::is_at`], which reads the file only if it seems to have changed.
    pub fn seems_at(&self, path: &Path) -> bool {
        let found = fs::metadata(path);
        let same_length = found
            .as_ref()
            .is_ok_and(|found| found.len() == self.length());
        same_length && (modified(found) == self.modified || self.is_at(path))
    }

    /// Whether the file at `path` holds just what we wrote.
    pub fn is_at(&self, path: &Path) -> bool {
        fs::read_to_string(path).is_ok_and(|text| text.ends_with(&self.tail) && is_untouched(&text))
    }

    /// One call to the system, so that the program cannot be killed between two.
    fn write_after_body(&self, text: &str) -> io::Result<()> {
        let mut file = &self.file;
        file.seek(SeekFrom::Start(self.body_length))?;
        if file.write(text.as_bytes())? < text.len() {
            return Err(io::Error::other("there is no room on the disk"));
        }
        Ok(())
    }
}

fn modified(facts: io::Result<Metadata>) -> Option<SystemTime> {
    facts.ok()?.modified().ok()
}

fn sealed(ending: &str, body_checksum: &Hasher) -> String {
    let mut checksum = body_checksum.clone();
    checksum.update(ending.as_bytes());
    format!("{ending}{}", seal(checksum.finalize()))
}

fn seal(checksum: u32) -> String {
    format!("{SEAL}{checksum:08x}\n")
}

/// Whether this is a recording that nobody has edited. Version 0.1 put the
/// seal on the first line.
pub fn is_untouched(text: &str) -> bool {
    let length = seal(0).len();
    let first = text.split_at_checked(length);
    let last = text.split_at_checked(text.len().saturating_sub(length));
    let fits = |found: &str, rest: &str| found == seal(crc32fast::hash(rest.as_bytes()));
    last.is_some_and(|(rest, found)| fits(found, rest))
        || first.is_some_and(|(found, rest)| fits(found, rest))
}
