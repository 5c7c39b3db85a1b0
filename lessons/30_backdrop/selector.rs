//! The scene in which the fighters are chosen.

use assets::brawler::SOUNDS;
use shared::{Canvas, Color, Context, Key, Rect, Result, Scene, Sound, Vec2, Watch, vec2};

use crate::SceneId;
use crate::backdrop::Backdrop;
use crate::player::Player;
use crate::selector_art::SelectorArt;
use crate::slot::Slot;
use crate::taps::Taps;

/// In pixels a second.
const SCROLL_SPEED: f32 = 300.0;

const VS_POSITION: Vec2 = vec2(640.0, 320.0);
const LEFT_BACKDROP: Vec2 = vec2(0.0, 70.0);
const RIGHT_BACKDROP: Vec2 = vec2(640.0, 70.0);

pub struct Selector {
    art: SelectorArt,
    switch: Sound,
    slots: [Slot; 2],
    backdrops: [Backdrop; 2],
    shows_pieces: bool,
    taps: Taps,
}

impl Selector {
    pub fn load() -> Result<Self> {
        let art = SelectorArt::load()?;
        Ok(Self {
            switch: Sound::load(&SOUNDS, "switch.wav")?,
            slots: [Slot::new(Player::One, &art), Slot::new(Player::Two, &art)],
            backdrops: [
                Backdrop::new(LEFT_BACKDROP, SCROLL_SPEED),
                Backdrop::new(RIGHT_BACKDROP, -SCROLL_SPEED),
            ],
            shows_pieces: false,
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
            if self.shows_pieces {
                let pieces = backdrop.pieces(silhouette).into_iter();
                for (piece, color) in pieces.zip([Color::YELLOW, Color::GREEN]) {
                    let outline = Rect::at(piece.position, piece.part.size).grown(-3.0);
                    canvas.stroke_rect(outline, 4.0, color);
                }
            }
        }
    }
}

impl Scene<SceneId, ()> for Selector {
    fn enter(&mut self, _ctx: &mut Context, _data: &()) {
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
        if tapped.contains(&Key::Tab) {
            self.shows_pieces = !self.shows_pieces;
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
        canvas.draw_controls("Tab: outline the pieces · Esc: title");
    }

    fn watch(&self, watch: &mut Watch) {
        watch.add("scene", "selector");
        watch.add("p1.kind", self.slots[Player::One].kind().name());
        watch.add("p2.kind", self.slots[Player::Two].kind().name());
        watch.add("p1.shift", self.backdrops[Player::One].shift);
        watch.add("p2.shift", self.backdrops[Player::Two].shift);
    }
}
