//! A run with a person in front of it: their input, the inspector's keys and
//! the speaker.

use crate::basics::error::Result;
use crate::primitives::input::{Control, Event, Input, Key};
use crate::primitives::sound::Sound;
use crate::primitives::sound::audio::Cue;
use crate::runner::run::Run;
use crate::runner::speaker::Speaker;

/// How many frames a notice stays up.
const NOTICE_FRAMES: u32 = 120;

pub struct Player<'a> {
    pub run: &'a mut Run,
    pub speaker: Speaker,
    /// The real keyboard and mouse. After a replay or a rewind, the game's
    /// idea of them is out of date.
    hands: Input,
    /// Input that the next update will get.
    waiting: Vec<Event>,
    /// Frames left in which to say that this game has no rewind.
    refusal: u32,
}

impl<'a> Player<'a> {
    pub fn new(run: &'a mut Run, mute: bool) -> Self {
        let mut speaker = Speaker::new(mute);
        if run.session.updates() > 0 {
            // The run has skipped ahead, past the cue that started its music.
            speaker.play(vec![Cue::Music(music(run))]);
        }
        Self {
            run,
            speaker,
            hands: Input::default(),
            waiting: Vec::new(),
            refusal: 0,
        }
    }

    /// Acts on an inspector key, or keeps any other input for the game.
    pub fn receive(&mut self, event: Event) -> Result<()> {
        match event {
            Event::Pressed(Control::Key(Key::F1)) => self.run.inspecting = !self.run.inspecting,
            Event::Pressed(Control::Key(Key::F2)) => self.run.paused = !self.run.paused,
            Event::Pressed(Control::Key(Key::F3)) => {
                self.run.paused = true;
                self.step()?;
            }
            // Alt+F4 closes a window, and must not cost a recording its last second.
            Event::Pressed(Control::Key(Key::F4)) if !self.is_alt_down() => self.rewind()?,
            _ => {
                self.hands.apply(event);
                self.hands.end_update();
                self.keep(event);
            }
        }
        Ok(())
    }

    /// Runs this many updates, unless paused.
    pub fn advance(&mut self, updates: u32) -> Result<()> {
        if self.run.paused {
            return Ok(());
        }
        (0..updates).try_for_each(|_| self.step())
    }

    /// What the runner has to tell the player in this frame.
    pub fn notice(&mut self) -> Option<&'static str> {
        if self.refusal > 0 {
            self.refusal -= 1;
            return Some("This lesson cannot be rewound");
        }
        self.run.paused.then_some("Paused: F2 plays, F3 steps")
    }

    fn is_alt_down(&self) -> bool {
        self.hands.is_down(Key::AltLeft) || self.hands.is_down(Key::AltRight)
    }

    fn step(&mut self) -> Result<()> {
        if !self.run.is_over() {
            let cues = self.run.step(&std::mem::take(&mut self.waiting))?;
            self.speaker.play(cues);
        }
        Ok(())
    }

    fn keep(&mut self, event: Event) {
        if self.run.is_replaying() {
            return;
        }
        match (event, self.waiting.last()) {
            // Only where the mouse ends up matters, not each point on the way.
            (Event::MouseMoved(_), Some(Event::MouseMoved(_))) => drop(self.waiting.pop()),
            (Event::Pressed(control), _) => {
                self.run.playback.forget();
                self.catch_up(Some(control));
            }
            _ => {}
        }
        self.waiting.push(event);
    }

    /// Tells the game where the mouse really is, and lets go of whatever it
    /// believes is held that is not, or that is `just_pressed` afresh.
    fn catch_up(&mut self, just_pressed: Option<Control>) {
        let mut believed = self.run.session.input().clone();
        self.waiting.iter().for_each(|&event| believed.apply(event));
        let stale =
            |&&control: &&Control| !self.hands.is_down(control) || Some(control) == just_pressed;
        let releases = believed
            .held()
            .iter()
            .filter(stale)
            .map(|&control| Event::Released(control));
        self.waiting.extend(releases);
        self.waiting.push(Event::Focus(self.hands.has_focus()));
        self.waiting
            .extend(self.hands.hover().map(Event::MouseMoved));
    }

    fn rewind(&mut self) -> Result<()> {
        if !self.run.config.rewinds {
            self.refusal = NOTICE_FRAMES;
            return Ok(());
        }
        let before = music(self.run);
        self.run.rewind()?;
        let after = music(self.run);
        if after != before {
            self.speaker.play(vec![Cue::Music(after)]);
        }

        self.waiting.clear();
        if !self.run.is_replaying() {
            self.catch_up(None);
            let held = self.hands.held().iter();
            self.waiting
                .extend(held.map(|&control| Event::Pressed(control)));
        }
        Ok(())
    }
}

fn music(run: &Run) -> Option<Sound> {
    run.session.ctx().audio.music().cloned()
}
