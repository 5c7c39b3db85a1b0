//! Four ladybirds, each with its own rule for the edge of its card.
//! New: colour keys, frame strips, and a `Sprite` with four bounds actions.
//! Controls: Space launches them towards the mouse. K turns the colour key off and on.
//! Parent: none

use std::process::ExitCode;

use assets::tank::ART;
use shared::sprite::{BoundsAction, Sprite};
use shared::{
    Atlas, Canvas, Color, Config, Context, Game, Image, Key, Rect, Result, TextStyle, Vec2, Watch,
    vec2,
};

const FRAMES: u32 = 4;
const FRAME_TIME: f32 = 0.06;
const CARD: Vec2 = vec2(220.0, 400.0);
const TITLES: [&str; 4] = ["Stop", "Wrap", "Bounce", "Die"];
const ACTIONS: [BoundsAction; 4] = [
    BoundsAction::Stop,
    BoundsAction::Wrap,
    BoundsAction::Bounce,
    BoundsAction::Die,
];
/// In pixels a second.
const SPEED: f32 = 200.0;
const TITLE: TextStyle = TextStyle::new(56.0, Color::CREAM)
    .centered()
    .outlined(Color::INK);

struct Showroom {
    field: Image,
    card: Image,
    /// The frames as they are in the file, and with the magenta taken out.
    boxed: Atlas,
    cut_out: Atlas,
    keyed: bool,
    /// One for each card.
    ladybirds: [Sprite; 4],
}

impl Showroom {
    fn new(_ctx: &mut Context) -> Result<Self> {
        let strip = Image::load(&ART, "ladybird.bmp")?;
        let cut_out = Atlas::from_strip(&strip.keyed(Color::MAGENTA), FRAMES)?;
        Ok(Self {
            field: Image::load(&ART, "field.png")?,
            card: Image::blank(CARD.x as u32, CARD.y as u32, Color::hex(0x74c6ee)),
            ladybirds: launch(&cut_out, vec2(0.8, 0.6)),
            boxed: Atlas::from_strip(&strip, FRAMES)?,
            cut_out,
            keyed: true,
        })
    }
}

/// Where a card lies. They are numbered from 0, left to right.
fn card(index: usize) -> Rect {
    Rect::at(vec2(50.0 + 320.0 * index as f32, 190.0), CARD)
}

/// Ladybirds that differ in nothing but their card and their bounds action.
fn launch(frames: &Atlas, direction: Vec2) -> [Sprite; 4] {
    std::array::from_fn(|index| {
        Sprite::new(frames, card(index).center())
            .moving(direction * SPEED)
            .within(card(index), ACTIONS[index])
            .looping(FRAME_TIME)
    })
}

impl Game for Showroom {
    fn update(&mut self, ctx: &mut Context) {
        if ctx.input.was_pressed(Key::KeyK) {
            self.keyed = !self.keyed;
        }
        if ctx.input.was_pressed(Key::Space) || ctx.input.was_pressed(Key::KeyK) {
            let frames = if self.keyed {
                &self.cut_out
            } else {
                &self.boxed
            };
            let aim = ctx.input.mouse() - self.field.size() / 2.0;
            self.ladybirds = launch(frames, aim.normalize_or(Vec2::X));
        }
        for ladybird in &mut self.ladybirds {
            ladybird.update(ctx.dt);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.draw_image(&self.field, Vec2::ZERO);
        for (index, title) in TITLES.into_iter().enumerate() {
            let card = card(index);
            canvas.draw_image(&self.card, card.position);
            canvas.stroke_rect(card, 4.0, Color::INK);
            canvas.draw_text(title, vec2(card.center().x, 115.0), TITLE);
        }
        for ladybird in &self.ladybirds {
            ladybird.draw(canvas);
        }
        canvas.draw_controls("Space: launch towards the mouse · K: colour key off and on");
    }

    fn watch(&self, watch: &mut Watch) {
        for (title, ladybird) in TITLES.into_iter().zip(&self.ladybirds) {
            let name = title.to_lowercase();
            watch.add_point(&name, ladybird.rect.position);
            watch.add(format!("{name}.alive"), ladybird.is_alive());
        }
    }
}

fn main() -> ExitCode {
    shared::run(Config::new("A sprite engine", 1280, 720), Showroom::new)
}
