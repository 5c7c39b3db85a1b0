//! What a game wants heard. It only asks; the runner does the playing, so a
//! game behaves the same with a speaker and without one.

use super::Sound;
use super::style::SoundStyle;

/// More loops than this are a mistake, such as starting one in every update.
const MAX_LOOPS: usize = 64;

/// The name of one playing of an effect, with which to change it or stop it.
/// Effects are counted as they start, so a replay gives out the same names.
///
/// ```
/// use shared::{Context, Sound, SoundStyle};
///
/// let buzz = Sound::from_samples("buzz", 8000, &[0.2, 0.2, -0.2, -0.2])?;
/// let mut ctx = Context::new(0, 60);
/// let engine = ctx.audio.play_looping(&buzz, SoundStyle::new());
/// ctx.audio.change_effect(engine, SoundStyle::new().pitch(1.5));
/// ctx.audio.stop_effect(engine);
/// # Ok::<(), shared::Error>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct EffectId(u64);

/// One request to the speaker.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum Cue {
    /// Play this once, on top of whatever else is playing.
    Effect(Sound),
    /// Loop this in place of the current music, or stop the music.
    Music(Option<Sound>),
    /// Stop every effect that is playing.
    StopEffects,
    /// Play this once, with a volume, pitch and pan of its own.
    StyledEffect(EffectId, Sound, SoundStyle),
    /// Play this again and again, until it is stopped.
    LoopingEffect(EffectId, Sound, SoundStyle),
    /// Give one effect another style, while it plays.
    ChangeEffect(EffectId, SoundStyle),
    /// Stop one effect.
    StopEffect(EffectId),
}

impl Cue {
    /// The sound that this cue starts, if it starts one.
    pub fn sound(&self) -> Option<&Sound> {
        match self {
            Self::Effect(sound)
            | Self::StyledEffect(_, sound, _)
            | Self::LoopingEffect(_, sound, _) => Some(sound),
            Self::Music(music) => music.as_ref(),
            Self::StopEffects | Self::ChangeEffect(..) | Self::StopEffect(_) => None,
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
    music_style: SoundStyle,
    effects_started: u64,
    loops: Loops,
}

impl Audio {
    /// Plays an effect once.
    pub fn play(&mut self, sound: &Sound) {
        self.cues.push(Cue::Effect(sound.clone()));
    }

    /// Plays an effect once, with a volume, pitch and pan of its own.
    pub fn play_styled(&mut self, sound: &Sound, style: SoundStyle) -> EffectId {
        let id = self.next_id();
        self.ask(Cue::StyledEffect(id, sound.clone(), style));
        id
    }

    /// Plays an effect again and again with no gap, until it is stopped. There
    /// is room for 64 loops; one more stops the oldest.
    pub fn play_looping(&mut self, sound: &Sound, style: SoundStyle) -> EffectId {
        if self.loops.0.len() >= MAX_LOOPS {
            self.stop_effect(self.loops.0[0].id);
        }
        let id = self.next_id();
        self.ask(Cue::LoopingEffect(id, sound.clone(), style));
        id
    }

    /// Gives an effect another style. If it has ended, nothing happens.
    pub fn change_effect(&mut self, effect: EffectId, style: SoundStyle) {
        self.ask(Cue::ChangeEffect(effect, style));
    }

    /// Stops one effect. If it has ended, nothing happens.
    pub fn stop_effect(&mut self, effect: EffectId) {
        self.ask(Cue::StopEffect(effect));
    }

    /// Stops every effect that is playing, loops too. The music plays on.
    pub fn stop_effects(&mut self) {
        self.ask(Cue::StopEffects);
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

    /// Sets the volume of this music and of all later music, as
    /// [`SoundStyle::volume`] does for an effect. It starts at 1.
    pub fn set_music_volume(&mut self, volume: f32) {
        self.music_style = self.music_style.volume(volume);
    }

    /// The volume of the music.
    pub fn music_volume(&self) -> f32 {
        self.music_style.volume
    }

    /// The music that is looping now.
    pub fn music(&self) -> Option<&Sound> {
        self.music.as_ref()
    }

    /// Hands over the cues collected so far.
    pub fn take_cues(&mut self) -> Vec<Cue> {
        std::mem::take(&mut self.cues)
    }

    /// The cues that put a speaker's effects right after a jump in time, such
    /// as a rewind: they stop every effect, and start the loops that are on now.
    pub fn catch_up_cues(&self) -> Vec<Cue> {
        self.loops.cues()
    }

    fn next_id(&mut self) -> EffectId {
        self.effects_started += 1;
        EffectId(self.effects_started)
    }

    fn ask(&mut self, cue: Cue) {
        self.loops.follow(&cue);
        self.cues.push(cue);
    }

    fn set_music(&mut self, music: Option<Sound>) {
        self.music = music.clone();
        self.music_paused = false;
        self.cues.push(Cue::Music(music));
    }
}

/// The looping effects that a run of cues has left playing, oldest first.
#[derive(Debug, Default)]
pub(crate) struct Loops(Vec<Loop>);

#[derive(Debug)]
struct Loop {
    id: EffectId,
    sound: Sound,
    style: SoundStyle,
}

impl Loops {
    pub fn follow(&mut self, cue: &Cue) {
        match *cue {
            Cue::LoopingEffect(id, ref sound, style) => {
                let sound = sound.clone();
                self.0.retain(|it| it.id != id);
                self.0.push(Loop { id, sound, style });
            }
            Cue::ChangeEffect(id, style) => {
                if let Some(changed) = self.0.iter_mut().find(|it| it.id == id) {
                    changed.style = style;
                }
            }
            Cue::StopEffect(id) => self.0.retain(|it| it.id != id),
            Cue::StopEffects => self.0.clear(),
            Cue::Effect(_) | Cue::StyledEffect(..) | Cue::Music(_) => {}
        }
    }

    /// The cues after which these loops, and no other effects, are playing.
    pub fn cues(&self) -> Vec<Cue> {
        let start = |it: &Loop| Cue::LoopingEffect(it.id, it.sound.clone(), it.style);
        let starts = self.0.iter().map(start);
        [Cue::StopEffects].into_iter().chain(starts).collect()
    }
}
