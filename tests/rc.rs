//! Counted pointers: the last owner frees the value, unless there is a cycle.
//!
//! These are demonstrations of `Rc` and `Weak`, made with the lesson's pair.

#[path = "../lessons/84_rc_and_weak/counter.rs"]
mod counter;
#[path = "../lessons/84_rc_and_weak/pair.rs"]
mod pair;

use std::rc::Rc;

use pair::Strength;

#[test]
fn the_last_owner_frees_the_value() {
    let counter = Rc::default();
    let first = pair::make_pair(Strength::Weak, &counter);
    let second = Rc::clone(&first);
    drop(first);
    assert_eq!(counter.alive(), 2);
    drop(second);
    assert_eq!(counter.alive(), 0);
}

#[test]
fn a_strong_cycle_leaks() {
    let counter = Rc::default();
    drop(pair::make_pair(Strength::Strong, &counter));
    assert_eq!(counter.alive(), 2);
}

#[test]
fn a_weak_link_knows_when_its_target_has_gone() {
    let hero = pair::make_pair(Strength::Weak, &Rc::default());
    let boar = Rc::clone(&hero.boar);
    let has_rider = || boar.rider.borrow().as_ref().unwrap().follow().is_some();
    assert!(has_rider());
    drop(hero);
    assert!(!has_rider());
}
