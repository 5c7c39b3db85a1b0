//! Counted pointers: the last owner frees the value, unless there is a cycle.

#[path = "../lessons/84_rc_and_weak/ledger.rs"]
mod ledger;
#[path = "../lessons/84_rc_and_weak/pair.rs"]
mod pair;

use std::rc::Rc;

#[test]
fn the_last_owner_frees_the_value() {
    let ledger = Rc::default();
    let first = pair::saddle_up(false, &ledger);
    let second = Rc::clone(&first);
    drop(first);
    assert_eq!(ledger.alive(), 2);
    drop(second);
    assert_eq!(ledger.alive(), 0);
}

#[test]
fn a_strong_cycle_leaks() {
    let ledger = Rc::default();
    drop(pair::saddle_up(true, &ledger));
    assert_eq!(ledger.alive(), 2);
}

#[test]
fn a_weak_link_knows_when_its_target_has_gone() {
    let hero = pair::saddle_up(false, &Rc::default());
    let boar = Rc::clone(&hero.mount);
    let has_rider = || boar.rider.borrow().as_ref().unwrap().follow().is_some();
    assert!(has_rider());
    drop(hero);
    assert!(!has_rider());
}
