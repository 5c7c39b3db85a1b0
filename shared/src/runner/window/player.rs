//! A run with a person in front of it: their input, the inspector's keys and
//! the speaker.

use crate::basics::error::Result;
use crate::primitives::input::{Control, Event, Input, Key, MAX_PADS, Stick};
use crate::primitives::sound::Sound;
use crate::primitives::sound::audio::Cue;
use crate::runner::SHIPPED;
use crate::runner::run::Run;
use crate::runner::speaker::Speaker;

/// How many frames a notice stays up.
const NOTICE_FRAMES: u32 = 300;

pub struct Player<'a> {
    pub run: &'a mut Run,
    /// What the game or F11 has asked, until the window takes it.
    pub fullscreen_request: Option<bool>,
    speaker: Speaker,
    /// The real keyboard, mouse and gamepads. After a replay or a rewind, the
    /// game's idea of them is out of date.
    hands: Input,
    /// Input that the next update will get.
    waiting: Vec<Event>,
    /// What is being said to the player, and for how many more frames.
    notice: (&'static str, u32),
}

impl<'a> Player<'a> {
    pub fn new(run: &'a mut Run, mute: bool) -> Self {
        let mut player = Self {
            fullscreen_request: run.session.fullscreen_request(),
            run,
            speaker: Speaker::new(mute),
            hands: Input::default(),
            waiting: Vec::new(),
            notice: ("", 0),
        };
        if player.run.session.updates() > 0 {
            player.join_late();
        }
        player
    }

    pub fn hands(&self) -> &Input {
        &self.hands
    }

    /// Acts on one of the runner's own keys, or keeps any other input for the game.
    pub fn receive(&mut self, event: Event) -> Result<()> {
        if let Event::Pressed(Control::Key(key)) = event
            && self.use_runner_key(key)?
        {
            return Ok(());
        }
        self.hands.apply(event);
        self.hands.end_update();
        self.keep(event);
        Ok(())
    }

    /// Sees to all that goes on between updates, and during a pause too.
    pub fn tend(&mut self, is_left: bool) {
        let audio = &self.run.session.ctx().audio;
        let stands_still = is_left || self.run.paused;
        self.speaker.set_music_volume(audio.music_volume());
        self.speaker
            .set_music_paused(stands_still || audio.is_music_paused());
        self.speaker.set_loops_paused(stands_still);
        self.run.keep_save();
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
        if let Some(text) = self.run.notice.take() {
            self.notice = (text, NOTICE_FRAMES);
        }
        if let (text, frames @ 1..) = &mut self.notice {
            *frames -= 1;
            return Some(text);
        }
        self.run.paused.then_some("Paused: F2 plays, F3 steps")
    }

    /// The run has skipped ahead: past the cue that started its music, and
    /// perhaps to a moment when keys were down.
    fn join_late(&mut self) {
        self.tend(false);
        let mut cues = self.run.session.ctx().audio.catch_up_cues();
        cues.push(Cue::Music(music(self.run)));
        self.speaker.play(cues);
        let had_focus = self.run.session.input().has_focus();
        self.hands.apply(Event::Focus(had_focus));
        if !self.run.is_replaying() {
            self.catch_up(None);
        }
    }

    /// Whether the key was one of the runner's.
    fn use_runner_key(&mut self, key: Key) -> Result<bool> {
        match key {
            Key::F11 => self.fullscreen_request = Some(!self.hands.is_fullscreen()),
            _ if SHIPPED => return Ok(false),
            Key::F1 => self.run.inspecting = !self.run.inspecting,
            Key::F2 => self.run.paused = !self.run.paused,
            Key::F3 => {
                self.run.paused = true;
                self.step()?;
            }
            // Alt+F4 closes a window, and must not cost a recording its last second.
            Key::F4 if !self.is_alt_down() => self.rewind()?,
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn is_alt_down(&self) -> bool {
        self.hands.is_down(Key::AltLeft) || self.hands.is_down(Key::AltRight)
    }

    fn step(&mut self) -> Result<()> {
        if !self.run.is_over() {
            let cues = self.run.step(&std::mem::take(&mut self.waiting))?;
            // First, so that music which starts quiet is never heard loud.
            self.speaker
                .set_music_volume(self.run.session.ctx().audio.music_volume());
            self.speaker.play(cues);
            let asked = self.run.session.fullscreen_request();
            self.fullscreen_request = asked.or(self.fullscreen_request);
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

    /// Tells the game where the mouse and the sticks really are, and lets go of whatever it
    /// believes is held that is not, or that is `just_pressed` afresh.
    fn catch_up(&mut self, just_pressed: Option<Control>) {
        let believed = self.run.session.input().after(&self.waiting);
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
        self.waiting
            .push(Event::Fullscreen(self.hands.is_fullscreen()));
        for pad in 0..MAX_PADS {
            let moved = |stick| Event::StickMoved(pad, stick, self.hands.stick(pad, stick));
            self.waiting.extend([Stick::Left, Stick::Right].map(moved));
        }
    }

    fn rewind(&mut self) -> Result<()> {
        if !self.run.config.rewinds {
            self.run.notice = Some("This lesson cannot be rewound");
            return Ok(());
        }
        let before = music(self.run);
        self.run.rewind()?;
        let mut cues = self.run.session.ctx().audio.catch_up_cues();
        let after = music(self.run);
        if after != before {
            cues.push(Cue::Music(after));
        }
        self.speaker.play(cues);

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
