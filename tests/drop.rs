//! A value is cleaned up exactly once, however its owner's scope ends.

#[path = "../lessons/82_drop/ledger.rs"]
mod ledger;

use std::panic::{self, AssertUnwindSafe};
use std::rc::Rc;
use std::sync::Mutex;

use ledger::{Ledger, Tracked};

#[test]
fn an_early_return_drops_what_was_made_so_far() {
    fn load_level(width: &str, ledger: &Rc<Ledger>) -> Option<u32> {
        let _boar = Tracked::new("Truffle", ledger);
        let width = width.parse().ok()?;
        let _second_boar = Tracked::new("Acorn", ledger);
        Some(width)
    }

    let ledger = Rc::default();
    assert_eq!(load_level("wide", &ledger), None);
    assert_eq!((ledger.made.get(), ledger.alive()), (1, 0));
}

#[test]
fn a_panic_drops_it_too() {
    let ledger = Rc::default();
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| {
        let _boar = Tracked::new("Truffle", &ledger);
        panic!("the gate was left open");
    }));
    assert!(outcome.is_err());
    assert_eq!(ledger.dropped.get(), 1);
}

#[test]
fn dropping_a_list_drops_all_that_is_in_it() {
    let ledger = Rc::default();
    let mut herd = Vec::new();
    for name in ["Truffle", "Bristle", "Acorn"] {
        herd.push(Tracked::new(name, &ledger));
    }
    herd.retain(|boar| boar.value != "Bristle");
    assert_eq!(ledger.dropped.get(), 1);
    drop(herd);
    assert_eq!(ledger.dropped.get(), 3);
}

#[test]
fn an_underscore_alone_keeps_nothing() {
    let ledger = Rc::default();
    let _ = Tracked::new("gone at once", &ledger);
    assert_eq!(ledger.alive(), 0);
    let _kept = Tracked::new("here to the closing brace", &ledger);
    assert_eq!(ledger.alive(), 1);
}

#[test]
fn a_guard_unlocks_when_it_is_dropped() {
    let score = Mutex::new(0);
    {
        let mut guard = score.lock().unwrap();
        *guard += 10;
        assert!(score.try_lock().is_err());
    }
    assert_eq!(*score.try_lock().unwrap(), 10);
}
