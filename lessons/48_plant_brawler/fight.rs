//! The scene in which matches are played.

use shared::{Canvas, Color, Context, Key, Rect, Result, Scene, TextStyle, Watch, vec2};

use crate::arena::Arena;
use crate::art::Art;
use crate::controls::KEYS;
use crate::ending::Winner;
use crate::hud;
use crate::picks::Picks;
use crate::rival::Rival;
use crate::sounds::Sounds;
use crate::{SCREEN, SceneId};

const TALLY: TextStyle = TextStyle::new(46.0, Color::CREAM).centered();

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

    /// Whatever belongs to one match is made anew, so none of it can linger.
    fn start_match(&mut self, ctx: &mut Context) {
        self.arena = Arena::new(self.picks.kinds, &self.art);
        self.rival = self.picks.computer.then(Rival::new);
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

    fn draw_tally(&self, canvas: &mut Canvas) {
        let [one, two] = self.wins();
        let plate = Rect::centered(vec2(SCREEN.x / 2.0, 632.0), vec2(144.0, 60.0));
        canvas.fill_rounded_rect(plate, 16.0, Color::INK);
        let top = vec2(plate.center().x, plate.top() + 6.0);
        canvas.draw_text(&format!("{one} : {two}"), top, TALLY);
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
        self.show_shapes ^= ctx.input.was_pressed(Key::KeyQ);
        if self.arena.winner().is_some() && ctx.input.was_pressed(Key::Enter) {
            self.earlier_wins = self.wins();
            self.start_match(ctx);
        }
        let mut intents = KEYS.map(|keys| keys.read(&ctx.input));
        if let Some(rival) = &mut self.rival {
            intents[1] = rival.update(&self.arena, ctx);
        }
        self.arena.update(intents, ctx, &self.art, &self.sounds);
        let leave = self.arena.is_over() || ctx.input.was_pressed(Key::Escape);
        leave.then_some(SceneId::Menu)
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.arena.draw(canvas, &self.art);
        let mut captions = KEYS.map(|keys| keys.hint());
        if self.rival.is_some() {
            captions[1] = String::from("The computer");
        }
        hud::draw_captions(canvas, &captions);
        self.draw_tally(canvas);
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
        watch.add("p1.wins", self.wins()[0]);
        watch.add("p2.wins", self.wins()[1]);
    }

    fn draw_hitboxes(&self, canvas: &mut Canvas) {
        self.arena.draw_shapes(canvas);
    }
}
