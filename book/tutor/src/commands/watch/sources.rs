//! The files that a game is made of, and whether they have changed.
//!
//! Editors save in many ways, and each system reports those in its own way. So a report only
//! says that it is time to look, and the files' contents say whether anything is new.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Sender;
use std::thread;
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result};
use notify::{RecommendedWatcher, RecursiveMode, Watcher};
use walkdir::{DirEntry, WalkDir};

use super::Event;
use crate::files;
use crate::terminal::{say, typed};

/// A save may take several steps. It is over when nothing has changed for this long.
const SETTLE: Duration = Duration::from_millis(15);
/// A file that never stops changing is not waited for.
const MOST_LOOKS: u32 = 60;
/// How the names of swap files, backups and logs end.
const LITTER: &str = "~ # .swp .swx .tmp .bak .orig .log _jb_tmp___ _jb_old___ .tiled-session \
                      thumbs.db desktop.ini";
/// Folders at the top of a game that are not built into it.
const NOT_SOURCES: [&str; 4] = ["target", "dist", "replays", "tests"];

/// A folder to watch.
pub enum Place {
    Whole(PathBuf),
    /// Only `Cargo.toml`, code and assets, because the game may write other files here.
    KnownKinds(PathBuf),
}

#[derive(Clone, Copy)]
struct Seen {
    length: u64,
    modified: SystemTime,
    checksum: u32,
}

pub struct Sources {
    places: Vec<Place>,
    /// The files that the game's flags tell it to write.
    written: Vec<PathBuf>,
    seen: BTreeMap<PathBuf, Seen>,
    /// When the last build began.
    built_at: SystemTime,
    has_old_news: bool,
    watcher: RecommendedWatcher,
    /// Whether an event is on its way. One is enough, however many files are touched.
    is_reported: Arc<AtomicBool>,
}

impl Sources {
    pub fn watch(places: Vec<Place>, written: Vec<PathBuf>, events: Sender<Event>) -> Result<Self> {
        let is_reported = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&is_reported);
        let watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
            let is_read = event.is_ok_and(|it| it.kind.is_access());
            if !is_read && !flag.swap(true, Ordering::SeqCst) {
                let _ = events.send(Event::Disturbed);
            }
        });
        let mut sources = Self {
            places,
            written,
            seen: BTreeMap::new(),
            built_at: SystemTime::UNIX_EPOCH,
            has_old_news: false,
            watcher: watcher.context("cannot watch for changes")?,
            is_reported,
        };
        sources.follow_folders()?;
        sources.look();
        Ok(sources)
    }

    /// Answers an [`Event::Disturbed`]: waits for the save to end, and says if it changed anything.
    pub fn have_changed(&mut self) -> bool {
        self.is_reported.store(false, Ordering::SeqCst);
        // A new folder may be gone again already.
        let _ = self.follow_folders();
        self.differ()
    }

    /// Whether the files differ from when this was last asked. If so, it names one.
    pub fn differ(&mut self) -> bool {
        let before = checksums(&self.seen);
        for _ in 0..MOST_LOOKS {
            if !self.look() {
                break;
            }
            thread::sleep(SETTLE);
        }
        let after = checksums(&self.seen);
        let changed = after.symmetric_difference(&before).next();
        if let Some((path, _)) = changed {
            say(format!("{} has changed.", typed(path)));
        }
        changed.is_some()
    }

    /// To be asked as a build begins. Cargo goes by files' times, so it would miss a change
    /// that is older than the last build, such as a backup that has been put back.
    pub fn may_fool_cargo(&mut self) -> bool {
        self.built_at = SystemTime::now();
        std::mem::take(&mut self.has_old_news)
    }

    /// Reads the files again, and says whether any has come, gone or changed.
    fn look(&mut self) -> bool {
        let mut now = BTreeMap::new();
        for entry in self.places.iter().flat_map(Place::files) {
            let old = self.seen.get(entry.path());
            if !self.written.iter().any(|it| it == entry.path())
                && let Some(new) = see(&entry, old)
            {
                let is_edited = old.is_some_and(|old| old.checksum != new.checksum);
                self.has_old_news |= is_edited && new.modified < self.built_at;
                now.insert(entry.into_path(), new);
            }
        }
        let has_changed = checksums(&now) != checksums(&self.seen);
        self.seen = now;
        has_changed
    }

    /// Starts to watch the folders that are new.
    fn follow_folders(&mut self) -> Result<()> {
        let wanted: BTreeMap<_, _> = self.places.iter().flat_map(Place::folders).collect();
        let watched = self.watcher.watched_paths()?;
        for (folder, mode) in wanted {
            if !watched.iter().any(|it| it.path == folder) {
                (self.watcher.watch(&folder, mode))
                    .with_context(|| format!("cannot watch {}", folder.display()))?;
            }
        }
        Ok(())
    }
}

impl Place {
    fn files(&self) -> impl Iterator<Item = DirEntry> {
        let (Self::Whole(folder) | Self::KnownKinds(folder)) = self;
        let walk = WalkDir::new(folder).follow_links(true).min_depth(1);
        let entries = walk
            .into_iter()
            .filter_entry(|it| self.may_hold(it.path(), it.depth()));
        // A file that goes while we look is simply not there.
        entries.flatten().filter(move |entry| {
            let is_wanted = matches!(self, Self::Whole(_)) || is_known_kind(entry.path());
            entry.file_type().is_file() && is_wanted
        })
    }

    /// The top of a game is watched folder by folder, to leave out all that cargo writes.
    fn folders(&self) -> Vec<(PathBuf, RecursiveMode)> {
        let mut folders = match self {
            Self::Whole(folder) => vec![(folder.clone(), RecursiveMode::Recursive)],
            Self::KnownKinds(top) => {
                let inside = files::entries(top).into_iter().flatten();
                let inside = inside.filter(|it| self.may_hold(it, 1));
                let inside = inside.map(|it| (it, RecursiveMode::Recursive));
                inside
                    .chain([(top.clone(), RecursiveMode::NonRecursive)])
                    .collect()
            }
        };
        folders.retain(|(folder, _)| folder.is_dir());
        folders
    }

    /// Whether `path`, which is `depth` steps down, may be a source or hold some.
    fn may_hold(&self, path: &Path, depth: usize) -> bool {
        let name = path.file_name().unwrap_or_default();
        let name = name.to_string_lossy().to_lowercase();
        let is_at_top = depth == 1 && matches!(self, Self::KnownKinds(_));
        let is_left_out = files::is_hidden(path)
            || LITTER.split_whitespace().any(|end| name.ends_with(end))
            || (is_at_top && NOT_SOURCES.contains(&name.as_str()))
            || (path.extension().is_none() && path.join("CACHEDIR.TAG").exists());
        !is_left_out
    }
}

fn is_known_kind(path: &Path) -> bool {
    path.ends_with("Cargo.toml") || files::is_code_or_asset(path)
}

/// A file is read only if its length or its time is new.
fn see(file: &DirEntry, old: Option<&Seen>) -> Option<Seen> {
    let metadata = file.metadata().ok()?;
    let (length, modified) = (metadata.len(), metadata.modified().ok()?);
    let checksum = match old {
        Some(old) if (old.length, old.modified) == (length, modified) => old.checksum,
        _ => crc32fast::hash(&fs::read(file.path()).ok()?),
    };
    Some(Seen {
        length,
        modified,
        checksum,
    })
}

fn checksums(files: &BTreeMap<PathBuf, Seen>) -> BTreeSet<(PathBuf, u32)> {
    let files = files.iter();
    files
        .map(|(path, seen)| (path.clone(), seen.checksum))
        .collect()
}
