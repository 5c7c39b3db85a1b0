//! A smart pointer stands in for its value, and hands on the duty to drop it.
//!
//! These are demonstrations of what Rust itself does with a `Box`. They check no
//! game, and the only code of ours that they use is `Tracked`.

#[path = "../lessons/83_raii/counter.rs"]
mod counter;

use std::rc::Rc;

use counter::Tracked;

#[test]
fn a_dot_reaches_through_every_wrapper() {
    let counter = Rc::default();
    let boar = Box::new(Tracked::new("Truffle", &counter));
    assert_eq!(**boar, "Truffle");
    assert_eq!(boar.to_uppercase(), "TRUFFLE");
}

#[test]
fn moving_a_box_leaves_its_contents_where_they_are() {
    let counter = Rc::default();
    let left = Box::new(Tracked::new("Truffle", &counter));
    let address = &raw const *left;
    let right = left;
    assert_eq!(&raw const *right, address);
    assert_eq!((counter.made.get(), counter.dropped.get()), (1, 0));
}

#[test]
fn a_forgotten_value_is_never_dropped() {
    let counter = Rc::default();
    {
        let boar = Tracked::new("Truffle", &counter);
        std::mem::forget(boar);
    }
    assert_eq!(counter.alive(), 1);
}
