//! What a game wants heard. It only asks; the runner does the playing, so a
//! game behaves the same with a speaker and without one.

use super::Sound;

/// One request to the speaker.
#[derive(Debug, Clone, PartialEq)]
pub enum Cue {
    /// Play this once, on top of whatever else is playing.
    Effect(Sound),
    /// Loop this in place of the current music, or stop the music.
    Music(Option<Sound>),
    /// Stop every effect that is playing.
    StopEffects,
}

impl Cue {
    /// The sound that this cue starts, if it starts one.
    pub fn sound(&self) -> Option<&Sound> {
        match self {
            Self::Effect(sound) => Some(sound),
            Self::Music(music) => music.as_ref(),
            Self::StopEffects => None,
        }
    }
}

/// Collects the cues of one update.
///
/// ```no_run
/// use shared::{Context, Folder, Sound};
///
/// let sounds = Folder::Disk("sounds".into());
/// let (tune, hit) = (Sound::load(&sounds, "tune.ogg")?, Sound::load(&sounds, "hit.wav")?);
///
/// let mut ctx = Context::new(0, 60);
/// ctx.audio.play_music(&tune);
/// ctx.audio.play(&hit);
/// # Ok::<(), shared::Error>(())
/// ```
#[derive(Debug, Default)]
pub struct Audio {
    cues: Vec<Cue>,
    music: Option<Sound>,
    music_paused: bool,
}

impl Audio {
    /// Plays an effect once.
    pub fn play(&mut self, sound: &Sound) {
        self.cues.push(Cue::Effect(sound.clone()));
    }

    /// Stops every effect that is playing. The music plays on.
    pub fn stop_effects(&mut self) {
        self.cues.push(Cue::StopEffects);
    }

    /// Loops `music` from its start, in place of any other.
    pub fn play_music(&mut self, music: &Sound) {
        self.set_music(Some(music.clone()));
    }

    /// Stops the music. Effects ring on.
    pub fn stop_music(&mut self) {
        self.set_music(None);
    }

    /// Holds the music where it is, or lets it go on from there. Starting or
    /// stopping the music ends a pause.
    pub fn set_music_paused(&mut self, paused: bool) {
        self.music_paused = paused;
    }

    /// Whether the music is being held.
    pub fn is_music_paused(&self) -> bool {
        self.music_paused
    }

    /// The music that is looping now.
    pub fn music(&self) -> Option<&Sound> {
        self.music.as_ref()
    }

    /// Hands over the cues collected so far.
    pub fn take_cues(&mut self) -> Vec<Cue> {
        std::mem::take(&mut self.cues)
    }

    fn set_music(&mut self, music: Option<Sound>) {
        self.music = music.clone();
        self.music_paused = false;
        self.cues.push(Cue::Music(music));
    }
}
