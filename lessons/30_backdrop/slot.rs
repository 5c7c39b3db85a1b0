//! One player's half of the selector.

use shared::{Animation, Canvas, Color, Key, TextStyle, key_name, vec2};

use crate::controls::KEYS;
use crate::kind::Kind;
use crate::player::Player;
use crate::selector_art::SelectorArt;
use crate::shadow::draw_shadowed;
use crate::taps::Taps;

const ROSTER: [Kind; 2] = [Kind::Peashooter, Kind::Sunflower];
/// The place in the roster at which each player starts.
const FIRST_CHOICES: [usize; 2] = [0, 1];
const FRAME_TIME: f32 = 0.09;
const NAME: TextStyle = TextStyle::new(38.0, Color::CREAM).centered();
const HINT: TextStyle = TextStyle::new(34.0, Color::CREAM).centered();

/// The middle of each player's half of the screen.
const MIDDLES: [f32; 2] = [320.0, 960.0];
// How far down the screen each part is drawn.
const TAG_Y: f32 = 152.0;
const FIGHTER_Y: f32 = 328.0;
const PEDESTAL_Y: f32 = 520.0;
const NAME_Y: f32 = 529.0;
const ARROW_Y: f32 = 480.0;
const HINT_Y: f32 = 628.0;
/// How far each arrow is from the middle.
const ARROW_OFFSET: f32 = 188.0;

pub struct Slot {
    player: Player,
    /// A place in the roster.
    choice: usize,
    idle: Animation,
}

impl Slot {
    pub fn new(player: Player, art: &SelectorArt) -> Self {
        let choice = FIRST_CHOICES[player];
        let idle = Animation::looping(&art.poses(ROSTER[choice]).idle[player], FRAME_TIME);
        Self {
            player,
            choice,
            idle,
        }
    }

    pub fn kind(&self) -> Kind {
        ROSTER[self.choice]
    }

    /// Returns whether the key was one of this player's.
    pub fn tap(&mut self, key: Key) -> bool {
        let keys = &KEYS[self.player];
        if key == keys.right {
            self.choice = (self.choice + 1) % ROSTER.len();
        } else if key == keys.left {
            // Nearly all the way round, since a `usize` cannot go below 0.
            self.choice = (self.choice + ROSTER.len() - 1) % ROSTER.len();
        }
        key == keys.right || key == keys.left
    }

    pub fn update(&mut self, dt: f32, art: &SelectorArt) {
        self.idle
            .set_atlas(&art.poses(self.kind()).idle[self.player]);
        self.idle.update(dt);
    }

    /// Made from the table of keys, so that the two always agree.
    pub fn hint(&self) -> String {
        let keys = &KEYS[self.player];
        let (left, right) = (key_name(keys.left), key_name(keys.right));
        format!("{left}  {right}  to choose")
    }

    pub fn draw(&self, canvas: &mut Canvas, art: &SelectorArt, taps: &Taps) {
        let middle = MIDDLES[self.player];
        canvas.draw_image_centered(&art.pedestals[self.player], vec2(middle, PEDESTAL_Y));
        canvas.draw_image_centered(self.idle.frame(), vec2(middle, FIGHTER_Y));
        canvas.draw_image_centered(&art.tags[self.player], vec2(middle, TAG_Y));
        let name = self.kind().name().to_uppercase();
        draw_shadowed(canvas, &name, vec2(middle, NAME_Y), NAME);

        let keys = &KEYS[self.player];
        let left = art.left_arrow.image(taps.is_down(keys.left));
        let right = art.right_arrow.image(taps.is_down(keys.right));
        canvas.draw_image_centered(left, vec2(middle - ARROW_OFFSET, ARROW_Y));
        canvas.draw_image_centered(right, vec2(middle + ARROW_OFFSET, ARROW_Y));
        draw_shadowed(canvas, &self.hint(), vec2(middle, HINT_Y), HINT);
    }
}
