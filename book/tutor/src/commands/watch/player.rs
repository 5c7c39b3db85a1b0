//! The running game. The runner's `--resume` keeps its recording up to date at every moment,
//! so one build can simply be killed, and the next goes on from there.

use std::ffi::OsString;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Child, ExitStatus, Stdio};

use anyhow::{Context, Result, ensure};

use crate::practice::launch;
use crate::terminal::{GREEN, RED, paint, say};

const RESUME: &str = "resume";
const RECORDING: &str = "resume/recording.toml";

pub struct Player {
    /// Holds the recording, and a numbered folder for the copy of each build.
    folder: PathBuf,
    run_in: PathBuf,
    flags: Vec<OsString>,
    builds: u32,
    program: Option<PathBuf>,
    game: Option<Child>,
    ended: Option<ExitStatus>,
    /// Two watches of one game would write one recording.
    _lock: File,
}

impl Player {
    pub fn new(folder: PathBuf, run_in: PathBuf, flags: Vec<OsString>) -> Result<Self> {
        fs::create_dir_all(&folder)?;
        let lock = File::create(folder.with_added_extension("lock"))?;
        ensure!(
            lock.try_lock().is_ok(),
            "this game is already watched, in another terminal"
        );
        // Ctrl+C leaves files behind.
        let _ = fs::remove_dir_all(&folder);
        fs::create_dir_all(folder.join(RESUME))?;
        Ok(Self {
            folder,
            run_in,
            flags,
            builds: 0,
            program: None,
            game: None,
            ended: None,
            _lock: lock,
        })
    }

    /// Stops the old build, and goes on with a copy of `program`.
    pub fn take_over(&mut self, program: &Path) -> Result<()> {
        self.builds += 1;
        let double = launch::double(program, &self.folder.join(self.builds.to_string()))?;
        let old = self.program.replace(double);
        self.stop();
        self.start()?;
        if let Some(old) = old.as_deref().and_then(Path::parent) {
            let _ = fs::remove_dir_all(old);
        }
        Ok(())
    }

    /// Plays the last good build from its beginning.
    pub fn start_afresh(&mut self) -> Result<()> {
        self.stop();
        let recording = self.folder.join(RECORDING);
        if recording.exists() {
            fs::remove_file(recording).context("cannot remove the old recording")?;
        }
        self.start()
    }

    pub fn is_playing(&self) -> bool {
        self.game.is_some()
    }

    /// Whether the game has ended as it should. A crash is only reported.
    pub fn was_closed(&mut self) -> Result<bool> {
        if let Some(game) = &mut self.game
            && let Some(status) = game.try_wait()?
        {
            (self.game, self.ended) = (None, Some(status));
            if !status.success() {
                let news = paint(RED.bold(), format!("The game stopped ({status})."));
                say(format!(
                    "{news} Save a change to try that moment again, or press Enter."
                ));
            }
        }
        Ok(self.ended.is_some_and(|status| status.success()))
    }

    fn start(&mut self) -> Result<()> {
        let Some(program) = &self.program else {
            return Ok(());
        };
        let is_resumed = self.folder.join(RECORDING).exists();
        let news = if is_resumed {
            "Back to the same moment."
        } else {
            "Playing from the start."
        };
        say(paint(GREEN, news));
        let mut game = launch::command(&self.run_in, program, &self.flags)?;
        // The terminal's Enter is for `watch`.
        game.arg("--resume")
            .arg(self.folder.join(RESUME))
            .stdin(Stdio::null());
        self.game = Some(launch::spawn(game)?);
        Ok(())
    }

    fn stop(&mut self) {
        if let Some(mut game) = self.game.take() {
            let _ = game.kill();
            let _ = game.wait();
        }
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        self.stop();
        let _ = fs::remove_dir_all(&self.folder);
    }
}
