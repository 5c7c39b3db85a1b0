//! One player's half of the selector.

use shared::{Animation, Canvas, Color, TextStyle, vec2};

use crate::kind::Kind;
use crate::player::Player;
use crate::selector_art::SelectorArt;
use crate::shadow::draw_shadowed;

const FRAME_TIME: f32 = 0.09;
const NAME: TextStyle = TextStyle::new(38.0, Color::CREAM).centered();

/// The middle of each player's half of the screen.
const MIDDLES: [f32; 2] = [320.0, 960.0];
// How far down the screen each part is drawn.
const TAG_Y: f32 = 152.0;
const FIGHTER_Y: f32 = 328.0;
const PEDESTAL_Y: f32 = 520.0;
const NAME_Y: f32 = 529.0;

pub struct Slot {
    player: Player,
    kind: Kind,
    idle: Animation,
}

impl Slot {
    pub fn new(player: Player, kind: Kind, art: &SelectorArt) -> Self {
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
        let middle = MIDDLES[self.player];
        canvas.draw_image_centered(&art.pedestals[self.player], vec2(middle, PEDESTAL_Y));
        canvas.draw_image_centered(self.idle.frame(), vec2(middle, FIGHTER_Y));
        canvas.draw_image_centered(&art.tags[self.player], vec2(middle, TAG_Y));
        let name = self.kind().name().to_uppercase();
        draw_shadowed(canvas, &name, vec2(middle, NAME_Y), NAME);
    }
}
