//! A stand-in for the match, which only shows who was picked.

use assets::brawler::{ART, MUSIC};
use shared::{
    Canvas, Color, Context, Image, Key, Result, Scene, Sound, TextStyle, Vec2, Watch, vec2,
};

use crate::SceneId;
use crate::picks::Picks;
use crate::player::Player;
use crate::shadow::draw_shadowed;

const TEXT: TextStyle = TextStyle::new(44.0, Color::CREAM).centered();
const SKY_POSITION: Vec2 = vec2(-40.0, -40.0);
/// The centre of each player's banner.
const BANNERS: [Vec2; 2] = [vec2(640.0, 250.0), vec2(640.0, 470.0)];
const TEXT_OFFSET: Vec2 = vec2(0.0, -36.0);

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
        canvas.draw_image(&self.sky, SKY_POSITION);
        for player in Player::BOTH {
            let who = match player {
                Player::One => "Player one",
                Player::Two if self.picks.computer => "Computer",
                Player::Two => "Player two",
            };
            let line = format!("{who}: {}", self.picks.kinds[player].name());
            canvas.draw_image_centered(&self.banner, BANNERS[player]);
            draw_shadowed(canvas, &line, BANNERS[player] + TEXT_OFFSET, TEXT);
        }
        canvas.draw_controls("Esc: title");
    }

    fn watch(&self, watch: &mut Watch) {
        watch.add("scene", "game");
        watch.add("p1.kind", self.picks.kinds[Player::One].name());
        watch.add("p2.kind", self.picks.kinds[Player::Two].name());
        watch.add("computer", self.picks.computer);
    }
}
