//! A garden at sunset, 320 by 180 pixels. Click to plant a flower.

use std::process::ExitCode;

use shared::math::sin;
use shared::{Canvas, Color, Config, Context, Game, Image, Rect, Result, Vec2, Watch, vec2};

const WIDTH: u32 = 320;
const HEIGHT: u32 = 180;
const SKY: [u32; 6] = [0x2b2350, 0x4b2f6e, 0x83407e, 0xc65a78, 0xf08a6c, 0xffc27a];
const LEAF: Color = Color::hex(0x4fa35c);

/// One letter for each pixel.
const FLOWER: [&str; 12] = [
    "..ppp..", ".ppppp.", "ppyyypp", "ppyyypp", ".ppppp.", "..ppp..", //
    "...g...", "gg.g...", ".ggg.gg", "...ggg.", "...g...", "...g...",
];

struct Garden {
    land: Image,
    kinds: [Image; 3],
    /// Where each flower meets the ground.
    flowers: Vec<Vec2>,
    mouse: Vec2,
}

impl Garden {
    fn new(_: &mut Context) -> Result<Self> {
        let first = [
            (38, 160),
            (52, 171),
            (70, 156),
            (150, 168),
            (247, 158),
            (266, 172),
        ];
        Ok(Self {
            land: Image::from_fn(WIDTH, HEIGHT, land_at),
            kinds: [Color::RED, Color::CREAM, Color::BLUE].map(flower),
            flowers: first.map(|(x, y)| vec2(x as f32, y as f32)).to_vec(),
            mouse: Vec2::ZERO,
        })
    }
}

impl Game for Garden {
    fn update(&mut self, ctx: &mut Context) {
        self.mouse = ctx.input.mouse();
        self.flowers.extend(ctx.input.clicks());
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.draw_image(&self.land, Vec2::ZERO);
        for (&root, image) in self.flowers.iter().zip(self.kinds.iter().cycle()) {
            canvas.draw_image(image, bounds(root).position);
        }
    }

    fn watch(&self, watch: &mut Watch) {
        watch.add_point("mouse", self.mouse);
        watch.add("flowers", self.flowers.len());
    }

    fn draw_hitboxes(&self, canvas: &mut Canvas) {
        for &root in &self.flowers {
            canvas.stroke_rect(bounds(root).grown(0.5), 1.0, Color::MAGENTA);
        }
    }
}

fn bounds(root: Vec2) -> Rect {
    Rect::new(root.x - 3.0, root.y - 11.0, 7.0, 12.0)
}

fn flower(petals: Color) -> Image {
    Image::from_fn(7, 12, |x, y| {
        match FLOWER[y as usize].as_bytes()[x as usize] {
            b'p' => petals,
            b'y' => Color::YELLOW,
            b'g' => LEAF,
            _ => Color::TRANSPARENT,
        }
    })
}

fn land_at(x: u32, y: u32) -> Color {
    let point = vec2(x as f32, y as f32);
    let is_below = |height: f32, wave: f32, length: f32| {
        let along = point.x / length;
        point.y > height + wave * (sin(along) + 0.4 * sin(2.3 * along + 1.0))
    };
    // Where two colours meet they alternate, like a chessboard. This is called dithering.
    let dither = (x + y) % 2 * 4;
    if is_below(146.0, 3.0, 45.0) {
        Color::hex(if y + dither < 170 { 0x27524a } else { 0x1d3b3f })
    } else if is_below(128.0, 7.0, 31.0) {
        Color::hex(0x3a3563)
    } else if is_below(110.0, -11.0, 23.0) {
        Color::hex(0x6b4379)
    } else if point.distance(vec2(212.0, 96.0)) < 21.5 {
        Color::CREAM
    } else {
        Color::hex(SKY[((y + dither) as usize / 20).min(SKY.len() - 1)])
    }
}

fn main() -> ExitCode {
    let config = Config::new("Garden", WIDTH, HEIGHT).pixel_art();
    shared::run(config, Garden::new)
}
