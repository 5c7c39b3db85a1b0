//! Four ladybirds, each with its own rule for the edge of its card.
//! New: the `Sprite`, and its four bounds actions.
//! Controls: Space launches them towards the mouse.
//! Parent: 67_bitmaps

mod card;

use std::process::ExitCode;

use assets::tank::ART;
use shared::sprite::{BoundsAction, Sprite};
use shared::{Atlas, Canvas, Color, Config, Context, Game, Image, Key, Result, Vec2, Watch, vec2};

use card::Card;

const FRAMES: u32 = 4;
const FRAME_TIME: f32 = 0.06;
/// In pixels a second.
const SPEED: f32 = 200.0;
/// Down and to the right, and one unit long.
const FIRST_DIRECTION: Vec2 = vec2(0.8, 0.6);

struct SpriteDemo {
    field: Image,
    frames: Atlas,
    cards: [Card; 4],
    /// One for each card.
    ladybirds: [Sprite; 4],
}

impl SpriteDemo {
    fn new(_ctx: &mut Context) -> Result<Self> {
        let frames = Atlas::load_strip(&ART, "ladybird.bmp", FRAMES)?;
        let cards = [
            Card::new(0, "Stop", BoundsAction::Stop, Color::YELLOW),
            Card::new(1, "Wrap", BoundsAction::Wrap, Color::BLUE),
            Card::new(2, "Bounce", BoundsAction::Bounce, Color::GREEN),
            Card::new(3, "Die", BoundsAction::Die, Color::RED),
        ];
        let ladybirds = cards
            .each_ref()
            .map(|card| launch(card, &frames, FIRST_DIRECTION));
        Ok(Self {
            field: Image::load(&ART, "field.png")?,
            frames,
            cards,
            ladybirds,
        })
    }

    /// Starts all four again, heading the way that `mouse` lies from the middle.
    fn relaunch(&mut self, mouse: Vec2) {
        let direction = (mouse - self.field.size() / 2.0).normalize_or(Vec2::X);
        for (card, ladybird) in self.cards.iter_mut().zip(&mut self.ladybirds) {
            *ladybird = launch(card, &self.frames, direction);
            card.trail.clear();
        }
    }
}

/// A ladybird in the middle of a card, which is her whole world.
fn launch(card: &Card, frames: &Atlas, direction: Vec2) -> Sprite {
    Sprite::new(frames, card.rect.center())
        .moving(direction * SPEED)
        .within(card.rect, card.action)
        .looping(FRAME_TIME)
}

impl Game for SpriteDemo {
    fn update(&mut self, ctx: &mut Context) {
        if ctx.input.was_pressed(Key::Space) {
            self.relaunch(ctx.input.mouse());
        }
        for (card, ladybird) in self.cards.iter_mut().zip(&mut self.ladybirds) {
            ladybird.update(ctx.dt);
            card.track(ladybird);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.draw_image(&self.field, Vec2::ZERO);
        for card in &self.cards {
            card.draw(canvas);
        }
        for ladybird in &self.ladybirds {
            ladybird.draw(canvas);
        }
        canvas.draw_controls("Space: launch towards the mouse");
    }

    fn watch(&self, watch: &mut Watch) {
        for (card, ladybird) in self.cards.iter().zip(&self.ladybirds) {
            let name = card.title.to_lowercase();
            watch.add_point(&name, ladybird.rect.position);
            watch.add(format!("{name}.alive"), ladybird.is_alive());
        }
    }
}

fn main() -> ExitCode {
    shared::run(Config::new("A sprite engine", 1280, 720), SpriteDemo::new)
}
