//! The title screen.

use assets::brawler::{MUSIC, SOUNDS, TITLE};
use shared::{
    Canvas, Color, Context, Image, Result, Scene, Sound, TextStyle, Timer, Vec2, Watch, vec2,
};

use crate::SceneId;
use crate::shadow::draw_shadowed;
use crate::taps::Taps;

const PROMPT: TextStyle = TextStyle::new(44.0, Color::CREAM).centered();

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
            blink: Timer::repeating(1.2),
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
        if self.blink.progress() < 0.75 {
            draw_shadowed(canvas, "Press any key", vec2(640.0, 660.0), PROMPT);
        }
    }

    fn watch(&self, watch: &mut Watch) {
        watch.add("scene", "menu");
    }
}
