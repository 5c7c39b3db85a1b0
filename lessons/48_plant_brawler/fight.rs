//! The scene in which matches are played.

use shared::{Canvas, Color, Context, Key, Rect, Result, Scene, TextStyle, Vec2, Watch, vec2};

use crate::SceneId;
use crate::arena::Arena;
use crate::art::Art;
use crate::controls::KEYS;
use crate::ending::Winner;
use crate::hud;
use crate::picks::Picks;
use crate::player::Player;
use crate::rival::Rival;
use crate::sounds::Sounds;

const SCORE: TextStyle = TextStyle::new(46.0, Color::CREAM).centered();
const SCORE_POSITION: Vec2 = vec2(640.0, 608.0);
const SCORE_PANEL: Rect = Rect::new(568.0, 602.0, 144.0, 60.0);

pub struct Fight {
    art: Art,
    sounds: Sounds,
    picks: Picks,
    arena: Arena,
    /// Plays as player two, if there is one.
    rival: Option<Rival>,
    /// Each player's wins in the earlier matches of this run of rematches.
    earlier_wins: [u32; 2],
    show_shapes: bool,
}

impl Fight {
    pub fn load() -> Result<Self> {
        let (art, picks) = (Art::load()?, Picks::default());
        Ok(Self {
            arena: Arena::new(picks.kinds, &art),
            art,
            sounds: Sounds::load()?,
            picks,
            rival: None,
            earlier_wins: [0, 0],
            show_shapes: false,
        })
    }

    /// Whatever belongs to one match is made again, so none of it is left over.
    fn start_match(&mut self, ctx: &mut Context) {
        self.arena = Arena::new(self.picks.kinds, &self.art);
        self.rival = if self.picks.computer {
            Some(Rival::new())
        } else {
            None
        };
        ctx.audio.play_music(&self.sounds.music);
    }

    fn wins(&self) -> [u32; 2] {
        let [one, two] = self.earlier_wins;
        match self.arena.winner() {
            Some(Winner::P1) => [one + 1, two],
            Some(Winner::P2) => [one, two + 1],
            Some(Winner::Draw) | None => [one, two],
        }
    }

    fn draw_score(&self, canvas: &mut Canvas) {
        let [one, two] = self.wins();
        canvas.fill_rounded_rect(SCORE_PANEL, 16.0, Color::INK);
        canvas.draw_text(&format!("{one} : {two}"), SCORE_POSITION, SCORE);
    }
}

impl Scene<SceneId, Picks> for Fight {
    fn enter(&mut self, ctx: &mut Context, picks: &Picks) {
        self.picks = *picks;
        self.earlier_wins = [0, 0];
        self.show_shapes = false;
        self.start_match(ctx);
    }

    fn update(&mut self, ctx: &mut Context) -> Option<SceneId> {
        if ctx.input.was_pressed(Key::KeyQ) {
            self.show_shapes = !self.show_shapes;
        }
        if self.arena.winner().is_some() && ctx.input.was_pressed(Key::Enter) {
            self.earlier_wins = self.wins();
            ctx.audio.stop_effects();
            self.start_match(ctx);
        }
        let mut intents = KEYS.map(|keys| keys.read(&ctx.input));
        if let Some(rival) = &mut self.rival {
            intents[Player::Two] = rival.update(&self.arena, ctx);
        }
        self.arena.update(intents, ctx, &self.art, &self.sounds);
        if self.arena.is_over() || ctx.input.was_pressed(Key::Escape) {
            ctx.audio.stop_effects();
            return Some(SceneId::Menu);
        }
        None
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.arena.draw(canvas, &self.art);
        let mut captions = KEYS.map(|keys| keys.hint());
        if self.rival.is_some() {
            captions[Player::Two] = String::from("The computer");
        }
        hud::draw_captions(canvas, &captions);
        self.draw_score(canvas);
        if self.show_shapes {
            self.draw_hitboxes(canvas);
        }
        canvas.draw_controls(match self.arena.winner() {
            Some(_) => "Enter: rematch!",
            None => "Q: shapes · Esc: title",
        });
    }

    fn watch(&self, watch: &mut Watch) {
        watch.add("scene", "game");
        self.arena.watch(watch);
        watch.add("p1.wins", self.wins()[Player::One]);
        watch.add("p2.wins", self.wins()[Player::Two]);
    }

    fn draw_hitboxes(&self, canvas: &mut Canvas) {
        self.arena.draw_shapes(canvas);
    }
}
