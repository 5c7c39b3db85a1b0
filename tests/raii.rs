//! A smart pointer stands in for its value, and hands on the duty to drop it.

#[path = "../lessons/83_raii/ledger.rs"]
mod ledger;

use std::rc::Rc;

use ledger::Tracked;

#[test]
fn a_dot_reaches_through_every_wrapper() {
    let ledger = Rc::default();
    let boar = Box::new(Tracked::new("Truffle", &ledger));
    assert_eq!(**boar, "Truffle");
    assert_eq!(boar.to_uppercase(), "TRUFFLE");
}

#[test]
fn moving_a_box_leaves_its_contents_where_they_are() {
    let ledger = Rc::default();
    let left = Box::new(Tracked::new("Truffle", &ledger));
    let address = &raw const *left;
    let right = left;
    assert_eq!(&raw const *right, address);
    assert_eq!((ledger.made.get(), ledger.dropped.get()), (1, 0));
}

#[test]
fn a_forgotten_value_is_never_dropped() {
    let ledger = Rc::default();
    {
        let boar = Tracked::new("Truffle", &ledger);
        std::mem::forget(boar);
    }
    assert_eq!(ledger.alive(), 1);
}
