//! One player's half of the selector.

use shared::{Animation, Canvas, Color, TextStyle, vec2};

use crate::kind::Kind;
use crate::selector_art::SelectorArt;
use crate::shadow::draw_shadowed;

const FRAME_TIME: f32 = 0.09;
const NAME: TextStyle = TextStyle::new(38.0, Color::CREAM).centered();

pub struct Seat {
    /// 0 for player one, 1 for player two.
    player: usize,
    kind: Kind,
    idle: Animation,
}

impl Seat {
    pub fn new(player: usize, kind: Kind, art: &SelectorArt) -> Self {
        let idle = Animation::looping(&art.poses(kind).idle[player], FRAME_TIME);
        Self { player, kind, idle }
    }

    pub fn kind(&self) -> Kind {
        self.kind
    }

    pub fn update(&mut self, dt: f32) {
        self.idle.update(dt);
    }

    pub fn draw(&self, canvas: &mut Canvas, art: &SelectorArt) {
        let middle = 320.0 + 640.0 * self.player as f32;
        canvas.draw_image_centered(&art.pedestals[self.player], vec2(middle, 520.0));
        canvas.draw_image_centered(self.idle.frame(), vec2(middle, 328.0));
        canvas.draw_image_centered(&art.tags[self.player], vec2(middle, 152.0));
        let name = self.kind().name().to_uppercase();
        draw_shadowed(canvas, &name, vec2(middle, 529.0), NAME);
    }
}
