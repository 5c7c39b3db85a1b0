//! A game with its context and its past. This is the one place where a game
//! moves on, whether in a window or out of one.

use std::collections::BTreeMap;
use std::rc::Rc;

use glam::Vec2;

use super::game_time::GameTime;
use crate::basics::error::Result;
use crate::parts::game::{Context, Game};
use crate::parts::save::{Save, Values};
use crate::parts::watch::Watch;
use crate::primitives::graphics::canvas::Canvas;
use crate::primitives::input::{Event, Input};
use crate::primitives::sound::Sound;
use crate::primitives::sound::audio::Cue;

pub type NewGame = Rc<dyn Fn(&mut Context) -> Result<Box<dyn Game>>>;

pub fn boxed<G: Game + 'static>(new_game: fn(&mut Context) -> Result<G>) -> NewGame {
    Rc::new(move |ctx| Ok(Box::new(new_game(ctx)?)))
}

/// All that decides a game, apart from its inputs.
#[derive(Clone)]
pub struct Start {
    pub seed: u64,
    pub hz: u32,
    /// Where the mouse counts as being until it first moves.
    pub mouse: Vec2,
    /// What earlier playings saved.
    pub save: Rc<Values>,
}

/// One playing of a game, from its first update to now.
pub struct Session {
    new_game: NewGame,
    game: Box<dyn Game>,
    ctx: Context,
    start: Start,
    updates: u64,
    /// Every input so far, with the number of the update that received it.
    history: Vec<(u64, Event)>,
    heard: BTreeMap<String, u64>,
    /// What the latest update, or the game's constructor, asked of the window.
    fullscreen_request: Option<bool>,
}

impl Session {
    /// Builds the game, ready for its first update.
    pub fn new<G: Game + 'static>(
        new_game: fn(&mut Context) -> Result<G>,
        seed: u64,
        hz: u32,
    ) -> Result<Self> {
        let start = Start {
            seed,
            hz,
            mouse: Vec2::ZERO,
            save: Rc::default(),
        };
        Self::start(boxed(new_game), start)
    }

    pub(super) fn start(new_game: NewGame, start: Start) -> Result<Self> {
        let mut ctx = Context::new(start.seed, start.hz);
        ctx.input = Input::with_mouse_at(start.mouse);
        ctx.save = Save::holding(Rc::clone(&start.save));
        Ok(Self {
            game: new_game(&mut ctx)?,
            fullscreen_request: ctx.window.take_fullscreen_request(),
            new_game,
            ctx,
            start,
            updates: 0,
            history: Vec::new(),
            heard: BTreeMap::new(),
        })
    }

    /// Runs one update with these inputs, and returns what it asked to be heard.
    pub fn step(&mut self, events: &[Event]) -> Vec<Cue> {
        self.receive(events);
        self.update()
    }

    /// The first half of a step. A recording is written between the halves, so
    /// that it includes an update that crashes or never ends.
    pub(super) fn receive(&mut self, events: &[Event]) {
        let update = self.updates;
        let made_up = self.ctx.input.events().len();
        for &event in events {
            self.ctx.input.apply(event);
        }
        let accepted = self.ctx.input.events()[made_up..].iter();
        self.history
            .extend(accepted.map(|&(event, _)| (update, event)));
        self.updates += 1;
    }

    pub(super) fn update(&mut self) -> Vec<Cue> {
        self.game.update(&mut self.ctx);
        self.ctx.input.end_update();
        self.fullscreen_request = self.ctx.window.take_fullscreen_request();

        let cues = self.ctx.audio.take_cues();
        for name in cues.iter().filter_map(Cue::sound).map(Sound::name) {
            *self.heard.entry(name.to_owned()).or_default() += 1;
        }
        cues
    }

    /// The same session as it was after `updates` updates: a new game, with the
    /// past played into it. `after_each` sees it after each of those updates.
    pub fn replayed(
        &self,
        updates: u64,
        after_each: &mut dyn FnMut(&Self) -> Result<()>,
    ) -> Result<Self> {
        let mut again = Self::start(Rc::clone(&self.new_game), self.start.clone())?;
        let mut rest = self.history.as_slice();
        for update in 0..updates {
            let count = rest.iter().take_while(|&&(at, _)| at == update).count();
            let (due, later) = rest.split_at(count);
            again.step(&due.iter().map(|&(_, event)| event).collect::<Vec<_>>());
            after_each(&again)?;
            rest = later;
        }
        Ok(again)
    }

    /// Paints the game as it is now.
    pub fn draw(&self, canvas: &mut Canvas) {
        self.game.draw(canvas);
    }

    /// The game's watch values now.
    pub fn watch(&self) -> Watch {
        let mut watch = Watch::default();
        self.game.watch(&mut watch);
        watch
    }

    /// How many updates have run.
    pub fn updates(&self) -> u64 {
        self.updates
    }

    /// How often each sound has started so far, by its name.
    pub fn heard(&self) -> &BTreeMap<String, u64> {
        &self.heard
    }

    pub(super) fn game(&self) -> &dyn Game {
        self.game.as_ref()
    }

    pub(super) fn ctx(&self) -> &Context {
        &self.ctx
    }

    pub(super) fn input(&self) -> &Input {
        &self.ctx.input
    }

    /// Whether the game has given events to `ctx.input` itself.
    pub(super) fn has_made_up_input(&self) -> bool {
        self.ctx.input.taken() != self.history.len() as u64
    }

    pub(super) fn fullscreen_request(&self) -> Option<bool> {
        self.fullscreen_request
    }

    pub(super) fn first_save(&self) -> &Rc<Values> {
        &self.start.save
    }

    pub(super) fn seed(&self) -> u64 {
        self.start.seed
    }

    pub(super) fn hz(&self) -> u32 {
        self.start.hz
    }

    pub(super) fn first_mouse(&self) -> Vec2 {
        self.start.mouse
    }

    /// When the next update starts.
    pub(super) fn time(&self) -> GameTime {
        GameTime::of_update(self.updates, self.hz())
    }

    pub(super) fn history(&self) -> &[(u64, Event)] {
        &self.history
    }
}
