//! A stand-in for the match, which only shows who was picked.

use assets::brawler::{ART, MUSIC};
use shared::{Canvas, Color, Context, Image, Key, Result, Scene, Sound, TextStyle, Watch, vec2};

use crate::SceneId;
use crate::picks::Picks;
use crate::shadow::draw_shadowed;

const WORDS: TextStyle = TextStyle::new(44.0, Color::CREAM).centered();

pub struct Versus {
    sky: Image,
    banner: Image,
    music: Sound,
    picks: Picks,
}

impl Versus {
    pub fn load() -> Result<Self> {
        Ok(Self {
            sky: Image::load(&ART, "sky.png")?,
            banner: Image::load(&ART, "banner.png")?,
            music: Sound::load(&MUSIC, "fight.wav")?,
            picks: Picks::default(),
        })
    }
}

impl Scene<SceneId, Picks> for Versus {
    fn enter(&mut self, ctx: &mut Context, picks: &Picks) {
        self.picks = *picks;
        ctx.audio.play_music(&self.music);
    }

    fn update(&mut self, ctx: &mut Context) -> Option<SceneId> {
        ctx.input.was_pressed(Key::Escape).then_some(SceneId::Menu)
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.draw_image(&self.sky, vec2(-40.0, -40.0));
        let second = if self.picks.computer {
            "Computer"
        } else {
            "Player two"
        };
        let rows = [("Player one", 250.0), (second, 470.0)];
        for ((who, y), kind) in rows.into_iter().zip(self.picks.kinds) {
            canvas.draw_image_centered(&self.banner, vec2(640.0, y));
            let line = format!("{who}: {}", kind.name());
            draw_shadowed(canvas, &line, vec2(640.0, y - 36.0), WORDS);
        }
        canvas.draw_controls("Esc: title");
    }

    fn watch(&self, watch: &mut Watch) {
        watch.add("scene", "game");
        watch.add("p1.kind", self.picks.kinds[0].name());
        watch.add("p2.kind", self.picks.kinds[1].name());
        watch.add("computer", self.picks.computer);
    }
}
