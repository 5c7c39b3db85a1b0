//! Copies, shallow and deep, and the value of which there is only one.
//!
//! Two of these are demonstrations of what Rust itself does, and use no code of
//! ours. Each says so.

#[path = "../lessons/85_clone_and_singleton/counter.rs"]
mod counter;
#[path = "../lessons/85_clone_and_singleton/palette.rs"]
mod palette;

use std::cell::Cell;
use std::rc::Rc;
use std::sync::OnceLock;

use counter::Tracked;
use palette::{FULL_HEALTH, Palette};
use shared::Color;

/// A demonstration of `#[derive(Clone)]`.
#[test]
fn a_derived_clone_is_only_as_deep_as_its_fields() {
    #[derive(Clone)]
    struct Boar {
        loot: Vec<&'static str>,
        hp: Rc<Cell<u32>>,
    }

    let mut original = Boar {
        loot: vec!["acorn"],
        hp: Rc::new(Cell::new(5)),
    };
    let copy = original.clone();
    original.loot.clear();
    original.hp.set(0);
    assert_eq!(copy.loot, ["acorn"]);
    assert_eq!(copy.hp.get(), 0);
}

#[test]
fn assignment_drops_the_old_value_once() {
    let counter = Rc::default();
    let mut boar = Tracked::new("Truffle", &counter);
    assert_eq!(*boar, "Truffle");
    boar = boar.clone();
    assert_eq!(*boar, "Truffle");
    assert_eq!((counter.made.get(), counter.alive()), (2, 1));
}

#[test]
fn there_is_only_one_palette() {
    assert!(std::ptr::eq(Palette::get(), Palette::get()));
    assert_eq!(Palette::get().color(FULL_HEALTH), Color::GREEN);
}

/// A demonstration of `OnceLock`.
#[test]
fn a_singleton_remembers_the_game_before() {
    fn new_game(lives: u32) -> u32 {
        static LIVES: OnceLock<u32> = OnceLock::new();
        *LIVES.get_or_init(|| lives)
    }

    assert_eq!(new_game(3), 3);
    assert_eq!(new_game(9), 3);
}
