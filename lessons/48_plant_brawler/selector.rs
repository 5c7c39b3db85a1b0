//! The scene in which the fighters are chosen.

use assets::brawler::SOUNDS;
use shared::{Canvas, Color, Context, Key, Result, Scene, Sound, TextStyle, Vec2, Watch, vec2};

use crate::SceneId;
use crate::backdrop::Backdrop;
use crate::picks::Picks;
use crate::player::Player;
use crate::selector_art::SelectorArt;
use crate::shadow::draw_shadowed;
use crate::slot::Slot;
use crate::taps::Taps;

const LABEL: TextStyle = TextStyle::new(34.0, Color::YELLOW).centered();
const LABEL_POSITION: Vec2 = vec2(1090.0, 128.0);
/// In pixels a second.
const SCROLL_SPEED: f32 = 300.0;

const VS_POSITION: Vec2 = vec2(640.0, 320.0);
const LEFT_BACKDROP: Vec2 = vec2(0.0, 70.0);
const RIGHT_BACKDROP: Vec2 = vec2(640.0, 70.0);

pub struct Selector {
    art: SelectorArt,
    switch: Sound,
    confirm: Sound,
    slots: [Slot; 2],
    backdrops: [Backdrop; 2],
    computer: bool,
    taps: Taps,
}

impl Selector {
    pub fn load() -> Result<Self> {
        let art = SelectorArt::load()?;
        Ok(Self {
            switch: Sound::load(&SOUNDS, "switch.wav")?,
            confirm: Sound::load(&SOUNDS, "confirm.wav")?,
            slots: [Slot::new(Player::One, &art), Slot::new(Player::Two, &art)],
            backdrops: [
                Backdrop::new(LEFT_BACKDROP, SCROLL_SPEED),
                Backdrop::new(RIGHT_BACKDROP, -SCROLL_SPEED),
            ],
            computer: false,
            taps: Taps::default(),
            art,
        })
    }

    fn draw_backdrops(&self, canvas: &mut Canvas) {
        for player in Player::BOTH {
            let backdrop = &self.backdrops[player];
            let opponent = &self.slots[player.opponent()];
            let silhouette = &self.art.poses(opponent.kind()).silhouette;
            backdrop.draw(canvas, silhouette);
        }
    }

    fn draw_hints(&self, canvas: &mut Canvas) {
        if self.computer {
            draw_shadowed(canvas, "COMPUTER", LABEL_POSITION, LABEL);
            canvas.draw_controls("Enter: fight! · C: play against a friend · Esc: title");
        } else {
            canvas.draw_controls("Enter: fight! · C: play against the computer · Esc: title");
        }
    }
}

impl Scene<SceneId, Picks> for Selector {
    /// The slots are left as they were, ready for a rematch.
    fn enter(&mut self, _ctx: &mut Context, _picks: &Picks) {
        self.taps = Taps::default();
    }

    fn update(&mut self, ctx: &mut Context) -> Option<SceneId> {
        let tapped = self.taps.update(&ctx.input);
        for slot in &mut self.slots {
            for &key in &tapped {
                if slot.tap(key) {
                    ctx.audio.play(&self.switch);
                }
            }
            slot.update(ctx.dt, &self.art);
        }
        for backdrop in &mut self.backdrops {
            backdrop.update(ctx.dt);
        }
        for &key in &tapped {
            if key == Key::KeyC {
                self.computer = !self.computer;
                ctx.audio.play(&self.switch);
            }
        }
        if tapped.contains(&Key::Enter) {
            ctx.audio.play(&self.confirm);
            return Some(SceneId::Game);
        }
        tapped.contains(&Key::Escape).then_some(SceneId::Menu)
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.draw_image(&self.art.stage, Vec2::ZERO);
        self.draw_backdrops(canvas);
        canvas.draw_image_centered(&self.art.vs, VS_POSITION);
        for slot in &self.slots {
            slot.draw(canvas, &self.art, &self.taps);
        }
        self.draw_hints(canvas);
    }

    fn exit(&mut self, _ctx: &mut Context, picks: &mut Picks) {
        *picks = Picks {
            kinds: [
                self.slots[Player::One].kind(),
                self.slots[Player::Two].kind(),
            ],
            computer: self.computer,
        };
    }

    fn watch(&self, watch: &mut Watch) {
        watch.add("scene", "selector");
        watch.add("p1.kind", self.slots[Player::One].kind().name());
        watch.add("p2.kind", self.slots[Player::Two].kind().name());
        watch.add("computer", self.computer);
        watch.add("p1.shift", self.backdrops[Player::One].shift);
        watch.add("p2.shift", self.backdrops[Player::Two].shift);
    }
}
