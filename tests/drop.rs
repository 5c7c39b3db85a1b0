//! A value is cleaned up exactly once, however its owner's scope ends.
//!
//! These are demonstrations of what Rust itself does. They check no game, and the
//! only code of ours that they use is the counter that makes a drop visible.

#[path = "../lessons/82_drop/counter.rs"]
mod counter;

use std::panic::{self, AssertUnwindSafe};
use std::rc::Rc;
use std::sync::Mutex;

use counter::{Counter, Tracked};

#[test]
fn an_early_return_drops_what_was_made_so_far() {
    fn load_level(width: &str, counter: &Rc<Counter>) -> Option<u32> {
        let _boar = Tracked::new("Truffle", counter);
        let width = width.parse().ok()?;
        let _second_boar = Tracked::new("Acorn", counter);
        Some(width)
    }

    let counter = Rc::default();
    assert_eq!(load_level("wide", &counter), None);
    assert_eq!((counter.made.get(), counter.alive()), (1, 0));
}

#[test]
fn a_panic_drops_it_too() {
    let counter = Rc::default();
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| {
        let _boar = Tracked::new("Truffle", &counter);
        panic!("the gate was left open");
    }));
    assert!(outcome.is_err());
    assert_eq!(counter.dropped.get(), 1);
}

#[test]
fn dropping_a_list_drops_all_that_is_in_it() {
    let counter = Rc::default();
    let mut herd = Vec::new();
    for name in ["Truffle", "Bristle", "Acorn"] {
        herd.push(Tracked::new(name, &counter));
    }
    herd.retain(|boar| boar.value != "Bristle");
    assert_eq!(counter.dropped.get(), 1);
    drop(herd);
    assert_eq!(counter.dropped.get(), 3);
}

#[test]
fn an_underscore_alone_keeps_nothing() {
    let counter = Rc::default();
    let _ = Tracked::new("gone at once", &counter);
    assert_eq!(counter.alive(), 0);
    let _kept = Tracked::new("here to the closing brace", &counter);
    assert_eq!(counter.alive(), 1);
}

/// A demonstration of `Mutex`, with no code of ours.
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
