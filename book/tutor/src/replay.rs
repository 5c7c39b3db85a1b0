//! The little that the tutor needs to know of a replay. Only the runner reads its steps.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use crate::files;

pub struct Replay {
    pub path: PathBuf,
    /// What the replay shows: the first paragraph of its opening comment, else its name.
    pub purpose: String,
    /// The runs that it must hold in. There is at least one.
    pub trials: Vec<Trial>,
}

/// One run of a replay. With no `seed` or `hz`, it keeps its own.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Trial {
    pub seed: Option<u64>,
    pub hz: Option<u64>,
}

/// What differs from trial to trial, unless a replay names its own.
#[derive(Clone, Copy, PartialEq)]
pub enum Variety {
    /// A lesson's replays were written for one program.
    Nothing,
    /// So that luck cannot pass for a solution.
    Seeds,
    /// And so that a forgotten `dt` cannot.
    SeedsAndRates,
}

/// The rate at which students try their games by hand.
pub const USUAL_HZ: u64 = 60;
/// The trials' rates. Their seeds count from 1.
const RATES: [u64; 4] = [USUAL_HZ, 30, 144, 240];

impl Replay {
    /// The replays in `folder`, of which there must be at least one.
    pub fn all_in(folder: &Path, variety: Variety) -> Result<Vec<Self>> {
        let mut paths = files::entries(folder)?;
        paths.retain(|path| path.extension().is_some_and(|it| it == "toml"));
        ensure!(!paths.is_empty(), "{} has no replay", folder.display());
        paths
            .into_iter()
            .map(|path| Self::read(path, variety))
            .collect()
    }

    /// Whether it shows a bug that the lesson keeps on purpose. Its comment says so.
    pub fn shows_a_fault(&self) -> bool {
        self.purpose.starts_with("The fault")
    }

    fn read(path: PathBuf, variety: Variety) -> Result<Self> {
        let text = files::read_text(&path)?;
        let comment = text.lines().map_while(|line| line.strip_prefix("# "));
        let mut purpose = comment.collect::<Vec<_>>().join(" ");
        if purpose.is_empty() {
            let stem = path.file_stem().unwrap_or_default();
            purpose = stem.to_string_lossy().replace('_', " ");
        }
        // The runner has better words for a replay that is not TOML.
        let settings: toml::Table = text.parse().unwrap_or_default();
        let vary_seed = variety != Variety::Nothing && !settings.contains_key("seed");
        let vary_rate = variety == Variety::SeedsAndRates && !settings.contains_key("hz");
        let trial = |(seed, hz)| Trial {
            seed: vary_seed.then_some(seed),
            hz: vary_rate.then_some(hz),
        };
        let mut trials: Vec<Trial> = (1..).zip(RATES).map(trial).collect();
        trials.dedup();
        Ok(Self {
            path,
            purpose,
            trials,
        })
    }
}

impl Trial {
    /// The runner's flags for it.
    pub fn flags(self) -> Vec<String> {
        let flags = [("--seed", self.seed), ("--hz", self.hz)].into_iter();
        let given = flags.filter_map(|(flag, value)| Some([flag.to_owned(), value?.to_string()]));
        given.flatten().collect()
    }
}
