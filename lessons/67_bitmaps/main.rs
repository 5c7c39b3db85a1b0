//! A ladybird at each stage on her way from a file to the screen.
//! New: blank bitmaps, frame strips and the colour key.
//! Controls: K swaps the colour key for one that is nearly right, and back.
//! Parent: none

mod card;

use std::process::ExitCode;

use assets::tank::ART;
use shared::{
    Animation, Atlas, Canvas, Color, Config, Context, Game, Image, Key, Result, Vec2, Watch, vec2,
};

use card::Card;

const FRAMES: u32 = 4;
const FRAME_TIME: f32 = 0.06;
const NEARLY_MAGENTA: Color = Color::rgb(254, 0, 255);

struct SpriteDemo {
    field: Image,
    strip: Image,
    /// The frames as they are in the file, and with the key taken out.
    raw_frames: Atlas,
    cut_out: Atlas,
    animation: Animation,
    key_is_exact: bool,
    cards: [Card; 4],
}

impl SpriteDemo {
    fn new(_ctx: &mut Context) -> Result<Self> {
        let strip = Image::load(&ART, "ladybird.bmp")?;
        let raw_frames = Atlas::from_strip(&strip, FRAMES)?;
        let cut_out = raw_frames.map(|frame| frame.keyed(Color::MAGENTA));
        let cards = [
            Card::new(0, "Load", Color::YELLOW),
            Card::new(1, "Cut", Color::BLUE),
            Card::new(2, "Key", Color::GREEN),
            Card::new(3, "Play", Color::RED),
        ];
        Ok(Self {
            field: Image::load(&ART, "field.png")?,
            animation: Animation::looping(&cut_out, FRAME_TIME),
            strip,
            raw_frames,
            cut_out,
            key_is_exact: true,
            cards,
        })
    }

    fn swap_key(&mut self) {
        self.key_is_exact = !self.key_is_exact;
        let key = if self.key_is_exact {
            Color::MAGENTA
        } else {
            NEARLY_MAGENTA
        };
        self.cut_out = self.raw_frames.map(|frame| frame.keyed(key));
        self.animation.set_atlas(&self.cut_out);
    }
}

/// Lays the frames out down a card, with gaps between them.
fn draw_frames(canvas: &mut Canvas, frames: &Atlas, card: &Card) {
    let row_height = card.rect.size.y / FRAMES as f32;
    for (index, frame) in frames.frames().iter().enumerate() {
        let y = card.rect.top() + row_height * (index as f32 + 0.5);
        canvas.draw_image_centered(frame, vec2(card.rect.center().x, y));
    }
}

impl Game for SpriteDemo {
    fn update(&mut self, ctx: &mut Context) {
        if ctx.input.was_pressed(Key::KeyK) {
            self.swap_key();
        }
        self.animation.update(ctx.dt);
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.draw_image(&self.field, Vec2::ZERO);
        for card in &self.cards {
            card.draw(canvas);
        }
        let [load, cut, key, play] = &self.cards;
        canvas.draw_image_centered(&self.strip, load.rect.center());
        draw_frames(canvas, &self.raw_frames, cut);
        draw_frames(canvas, &self.cut_out, key);
        canvas.draw_image_centered(self.animation.frame(), play.rect.center());
        canvas.draw_controls("K: try a colour key that is nearly right");
    }

    fn watch(&self, watch: &mut Watch) {
        let pixels = self.cut_out.frames().iter().flat_map(Image::to_pixels);
        watch.add("clear", pixels.filter(|color| color.a == 0).count());
        watch.add("frame", self.animation.index());
    }
}

fn main() -> ExitCode {
    shared::run(Config::new("A sprite engine", 1280, 720), SpriteDemo::new)
}
