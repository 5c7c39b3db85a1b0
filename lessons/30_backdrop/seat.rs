//! One player's half of the selector.

use shared::{Animation, Canvas, Color, Key, TextStyle, vec2};

use crate::kind::Kind;
use crate::selector_art::SelectorArt;
use crate::shadow::draw_shadowed;
use crate::taps::Taps;

const ROSTER: [Kind; 2] = [Kind::Peashooter, Kind::Sunflower];
/// For each player: the key that goes back, and the key that goes on.
const CHOOSING_KEYS: [[Key; 2]; 2] = [[Key::KeyA, Key::KeyD], [Key::ArrowLeft, Key::ArrowRight]];
const FRAME_TIME: f32 = 0.09;
const NAME: TextStyle = TextStyle::new(38.0, Color::CREAM).centered();

pub struct Seat {
    /// 0 for player one, 1 for player two.
    player: usize,
    /// A place in the roster.
    choice: usize,
    idle: Animation,
}

impl Seat {
    pub fn new(player: usize, art: &SelectorArt) -> Self {
        let choice = player;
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
        let [back, on] = CHOOSING_KEYS[self.player];
        if key == on {
            self.choice = (self.choice + 1) % ROSTER.len();
        } else if key == back {
            // Nearly all the way round, since a `usize` cannot go below 0.
            self.choice = (self.choice + ROSTER.len() - 1) % ROSTER.len();
        }
        key == on || key == back
    }

    pub fn update(&mut self, dt: f32, art: &SelectorArt) {
        self.idle
            .set_atlas(&art.poses(self.kind()).idle[self.player]);
        self.idle.update(dt);
    }

    pub fn draw(&self, canvas: &mut Canvas, art: &SelectorArt, taps: &Taps) {
        let middle = 320.0 + 640.0 * self.player as f32;
        canvas.draw_image_centered(&art.pedestals[self.player], vec2(middle, 520.0));
        canvas.draw_image_centered(self.idle.frame(), vec2(middle, 328.0));
        canvas.draw_image_centered(&art.tags[self.player], vec2(middle, 152.0));
        let name = self.kind().name().to_uppercase();
        draw_shadowed(canvas, &name, vec2(middle, 529.0), NAME);

        for (way, x) in [(0, middle - 188.0), (1, middle + 188.0)] {
            let pushed = taps.is_down(CHOOSING_KEYS[self.player][way]);
            let arrows = if pushed {
                &art.arrow_down
            } else {
                &art.arrow_idle
            };
            canvas.draw_image_centered(&arrows[way], vec2(x, 480.0));
        }
    }
}
