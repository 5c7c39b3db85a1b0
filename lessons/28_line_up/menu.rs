//! The title screen.

use assets::brawler::{MUSIC, SOUNDS, TITLE};
use shared::{
    Canvas, Color, Context, Image, Result, Scene, Sound, TextStyle, Timer, Vec2, Watch, vec2,
};

use crate::SceneId;
use crate::shadow::draw_shadowed;
use crate::taps::Taps;

const PROMPT: TextStyle = TextStyle::new(44.0, Color::CREAM).centered();
const PROMPT_POSITION: Vec2 = vec2(640.0, 660.0);
const BLINK_PERIOD: f32 = 1.2;
/// The part of each blink for which the prompt is shown.
const VISIBLE_FRACTION: f32 = 0.75;

pub struct Menu {
    title: Image,
    music: Sound,
    confirm: Sound,
    taps: Taps,
    blink: Timer,
}

impl Menu {
    pub fn load() -> Result<Self> {
        Ok(Self {
            title: Image::load(&TITLE, "title.png")?,
            music: Sound::load(&MUSIC, "menu.wav")?,
            confirm: Sound::load(&SOUNDS, "confirm.wav")?,
            taps: Taps::default(),
            blink: Timer::repeating(BLINK_PERIOD),
        })
    }
}

impl Scene<SceneId, ()> for Menu {
    fn enter(&mut self, ctx: &mut Context, _data: &()) {
        self.taps = Taps::default();
        self.blink.restart();
        // On the way back from the selector, the tune is still playing.
        if ctx.audio.music().map(Sound::name) != Some(self.music.name()) {
            ctx.audio.play_music(&self.music);
        }
    }

    fn update(&mut self, ctx: &mut Context) -> Option<SceneId> {
        self.blink.tick(ctx.dt);
        if self.taps.update(&ctx.input).is_empty() {
            return None;
        }
        ctx.audio.play(&self.confirm);
        Some(SceneId::Selector)
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.draw_image(&self.title, Vec2::ZERO);
        if self.blink.progress() < VISIBLE_FRACTION {
            draw_shadowed(canvas, "Press any key", PROMPT_POSITION, PROMPT);
        }
    }

    fn watch(&self, watch: &mut Watch) {
        watch.add("scene", "menu");
    }
}
