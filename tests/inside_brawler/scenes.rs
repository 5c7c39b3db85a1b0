//! The finished game's scenes: the picks, rematches, the score and the computer.

use shared::{Context, Cue, Event, Key, Scene, Value, Watch};

use crate::SceneId;
use crate::controls::KEYS;
use crate::fight::Fight;
use crate::kind::Kind;
use crate::picks::Picks;
use crate::player::Player;
use crate::selector::Selector;

struct Visit {
    fight: Fight,
    ctx: Context,
}

impl Visit {
    fn new(picks: Picks) -> Self {
        let mut fight = Fight::load().unwrap();
        let mut ctx = Context::new(0, 60);
        fight.enter(&mut ctx, &picks);
        Self { fight, ctx }
    }

    /// Returns the scene that the last of these updates asked for.
    fn hold(&mut self, key: Key, updates: u32) -> Option<SceneId> {
        let mut next = None;
        self.ctx.input.apply(Event::Pressed(key.into()));
        for _ in 0..updates {
            next = self.fight.update(&mut self.ctx);
            self.ctx.input.end_update();
        }
        self.ctx.input.apply(Event::Released(key.into()));
        next
    }

    fn lose_by_falling(&mut self) {
        self.hold(KEYS[Player::One].left, 90);
    }

    fn value(&self, name: &str) -> Value {
        let mut watch = Watch::default();
        self.fight.watch(&mut watch);
        watch.get(name).unwrap().clone()
    }
}

#[test]
fn enter_starts_a_rematch_only_when_there_is_a_winner() {
    let mut visit = Visit::new(Picks::default());
    visit.hold(KEYS[Player::One].right, 10);
    let x = visit.value("p1.x");
    visit.hold(Key::Enter, 1);
    assert_eq!(visit.value("p1.x"), x);

    visit.lose_by_falling();
    assert_eq!(visit.value("winner"), "p2".into());
    visit.hold(Key::Enter, 1);
    assert_eq!(visit.value("winner"), "none".into());
}

#[test]
fn the_score_adds_up_over_rematches_and_starts_again_with_each_visit() {
    let mut visit = Visit::new(Picks::default());
    for _ in 0..2 {
        visit.lose_by_falling();
        visit.hold(Key::Enter, 1);
    }
    assert_eq!(visit.value("p1.wins"), 0_u32.into());
    assert_eq!(visit.value("p2.wins"), 2_u32.into());

    assert_eq!(visit.hold(Key::Escape, 1), Some(SceneId::Menu));
    visit.fight.enter(&mut visit.ctx, &Picks::default());
    assert_eq!(visit.value("p2.wins"), 0_u32.into());
}

#[test]
fn the_computer_plays_only_if_it_was_picked() {
    for computer in [false, true] {
        let mut visit = Visit::new(Picks {
            computer,
            ..Picks::default()
        });
        let start = visit.value("p2.x");
        visit.hold(Key::Space, 60);
        assert_eq!(visit.value("p2.x") != start, computer);
    }
}

#[test]
fn the_selector_hands_over_what_was_chosen() {
    let mut selector = Selector::load().unwrap();
    let ctx = &mut Context::new(0, 60);
    for key in [KEYS[Player::One].right, Key::KeyC, Key::Enter] {
        ctx.input.apply(Event::Pressed(key.into()));
        ctx.input.apply(Event::Released(key.into()));
    }
    assert_eq!(selector.update(ctx), Some(SceneId::Game));

    let mut picks = Picks::default();
    selector.exit(ctx, &mut picks);
    assert_eq!(picks.kinds, [Kind::Sunflower; 2]);
    assert!(picks.computer);
}

#[test]
fn no_effect_outlives_its_match() {
    let mut visit = Visit::new(Picks::default());
    visit.lose_by_falling();
    assert!(!visit.ctx.audio.take_cues().contains(&Cue::StopEffects));
    visit.hold(Key::Enter, 1);
    assert!(visit.ctx.audio.take_cues().contains(&Cue::StopEffects));
    visit.hold(Key::Escape, 1);
    assert_eq!(visit.ctx.audio.take_cues(), [Cue::StopEffects]);
}
