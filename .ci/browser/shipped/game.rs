//! The game that `.ci/ship` ships. It shows each kind of picture, plays each kind of
//! sound, and reports what reaches it.

use std::process::ExitCode;

use shared::{Canvas, Color, Config, Context, Folder, Game, Image, Key, Result, Sound};
use shared::{Pad, Stick, TextStyle, TileMap, Vec2, Watch, embed, vec2};

// Not `Folder::Disk("assets".into())`, or `std::fs::read`. This comment must not count.
static ASSETS: Folder = embed!("$CARGO_MANIFEST_DIR/assets");

const PICTURES: [&str; 5] = [
    "red.png",
    "green.jpg",
    "blue.webp",
    "yellow.bmp",
    "cyan.gif",
];
const SOUNDS: [(Key, &str); 7] = [
    (Key::Digit1, "plain.wav"),
    (Key::Digit2, "ima.wav"),
    (Key::Digit3, "ms.wav"),
    (Key::Digit4, "tone.flac"),
    (Key::Digit5, "tone.mp3"),
    (Key::Digit6, "tone.ogg"),
    (Key::Digit7, "centre.ogg"),
];

#[derive(Default)]
struct Parcel {
    pictures: Vec<Image>,
    sounds: Vec<(Key, Sound)>,
    score: u32,
    clicks: usize,
    wheel: f32,
    name: String,
    stick: Vec2,
    map_width: f32,
}

impl Parcel {
    fn new(ctx: &mut Context) -> Result<Self> {
        let mut game = Self {
            score: ctx.save.get("score").unwrap_or(0),
            map_width: TileMap::load(&ASSETS, "maps/garden.tmx")?.bounds().size.x,
            ..Self::default()
        };
        for name in PICTURES {
            game.pictures.push(Image::load(&ASSETS, name)?);
        }
        for (key, name) in SOUNDS {
            game.sounds.push((key, Sound::load(&ASSETS, name)?));
        }
        Ok(game)
    }
}

impl Game for Parcel {
    fn update(&mut self, ctx: &mut Context) {
        for (key, sound) in &self.sounds {
            if ctx.input.was_pressed(*key) {
                ctx.audio.play(sound);
            }
        }
        if ctx.input.was_pressed(Key::Space) || ctx.input.was_pressed(Pad::South) {
            self.score += 1;
            ctx.save.set("score", self.score);
        }
        if ctx.input.was_pressed(Key::KeyF) {
            ctx.window.set_fullscreen(true);
        }
        if ctx.input.was_pressed(Key::KeyQ) {
            ctx.quit();
        }
        assert!(!ctx.input.was_pressed(Key::KeyP), "<b>P</b> was pressed");
        self.clicks += ctx.input.clicks().count();
        self.wheel += ctx.input.wheel().y;
        self.stick = ctx.input.stick(0, Stick::Left);
        ctx.input.type_into(&mut self.name, 10);
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(Color::INK);
        for (place, picture) in self.pictures.iter().enumerate() {
            canvas.draw_image(picture, vec2(40.0 * place as f32, 0.0));
        }
        let style = TextStyle::new(48.0, Color::CREAM);
        canvas.draw_text(&self.score.to_string(), vec2(20.0, 100.0), style);
    }

    fn watch(&self, watch: &mut Watch) {
        watch.add("score", self.score);
        watch.add("clicks", self.clicks);
        watch.add("wheel", self.wheel);
        watch.add("name", self.name.as_str());
        watch.add_point("stick", self.stick);
        watch.add("map", self.map_width);
    }
}

fn main() -> ExitCode {
    shared::run(Config::new("A <Parcel>", 640, 480), Parcel::new)
}

#[test]
fn a_test_may_read_the_disk() {
    std::fs::read("Cargo.toml").unwrap();
}
