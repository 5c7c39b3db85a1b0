//! `--resume`: a game that can be killed, built again, and come back to the
//! same moment in the same place. `cargo lesson watch` rests on it.

use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use winit::dpi::{PhysicalPosition, PhysicalSize};
use winit::window::{Window, WindowAttributes};

use super::files;
use super::run::Run;
use super::saves::Store;
use crate::basics::error::{Error, Result};

/// All that a recording leaves out.
#[derive(Default, Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Place {
    position: Option<PhysicalPosition<i32>>,
    size: Option<PhysicalSize<u32>>,
    /// After how many updates. A rewind can put that before the recording's end.
    paused_at: Option<u64>,
    inspecting: bool,
}

pub struct Resume {
    file: PathBuf,
    place: Place,
    /// Whether an earlier program played here.
    is_return: bool,
}

impl Resume {
    pub fn recording_in(folder: &Path) -> PathBuf {
        folder.join("recording.toml")
    }

    /// New code can rewrite the past, and with it a best score. So the game gets
    /// a copy of the real save.
    pub fn copy_of_save(folder: &Path, real: &Store) -> Store {
        let copy = Store(folder.join("save.json"));
        if !copy.0.exists() {
            // With no save to copy, the game starts with an empty one.
            _ = fs::copy(&real.0, &copy.0);
        }
        copy
    }

    pub fn open(folder: &Path) -> Result<Self> {
        fs::create_dir_all(folder).map_err(|error| files::unwritable(folder, error))?;
        let file = folder.join("place.json");
        let place = fs::read(&file).ok().map(|it| serde_json::from_slice(&it));
        let place = place.transpose();
        Ok(Self {
            place: (place.map_err(|error| Error::about(file.display(), error))?)
                .unwrap_or_default(),
            is_return: Self::recording_in(folder).exists(),
            file,
        })
    }

    /// Plays the recording, which is the run's replay, up to the moment.
    pub fn catch_up(&self, run: &mut Run) -> Result<()> {
        if !self.is_return {
            return Ok(());
        }
        // All this was recorded and traced when it was first played, and
        // only the save at its end matters.
        let (recorder, keeper) = (run.recorder.take(), run.keeper.take());
        let print_trace = run.print_trace.take();
        let is_there =
            |run: &Run| !run.is_replaying() || Some(run.session.updates()) == self.place.paused_at;
        let mut cues = Vec::new();
        while !is_there(run) && !run.is_over() {
            cues = run.step(&[])?;
        }
        if run.session.ctx().is_quitting() {
            let time = run.session.time();
            return Err(Error::new(format!(
                "with the same inputs, the game now quits after {time}"
            )));
        }

        (run.recorder, run.keeper, run.print_trace) = (recorder, keeper, print_trace);
        (run.paused, run.inspecting) = (self.place.paused_at.is_some(), self.place.inspecting);
        run.trace(&cues)
    }

    /// The window opens where the last one was. On a return it stays hidden
    /// until [`Self::keep_up`], so that it can be told not to take the keyboard.
    pub fn placed(&self, mut attributes: WindowAttributes) -> WindowAttributes {
        attributes.position = self.place.position.map(Into::into);
        attributes.inner_size = self.place.size.map(Into::into).or(attributes.inner_size);
        attributes
            .with_active(!self.is_return)
            .with_visible(!self.is_return)
    }

    /// Notes any change of place.
    pub fn keep_up(&mut self, run: &Run, window: &Window) -> Result<()> {
        if std::mem::take(&mut self.is_return) {
            // The student is typing in their editor.
            plumbing::window::show_without_focus(window);
        }
        let mut place = Place {
            paused_at: run.paused.then_some(run.session.updates()),
            inspecting: run.inspecting,
            ..self.place
        };
        let is_ordinary = window.is_visible() != Some(false)
            && window.is_minimized() != Some(true)
            && window.fullscreen().is_none();
        if is_ordinary {
            place.position = window.outer_position().ok();
            place.size = Some(window.inner_size());
        }
        if place != self.place {
            self.place = place;
            files::save(&self.file, &serde_json::to_vec(&place).map_err(Error::new)?)?;
        }
        Ok(())
    }
}
