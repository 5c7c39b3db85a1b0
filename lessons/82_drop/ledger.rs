//! Counts values as they are made and dropped.

use std::cell::Cell;
use std::rc::Rc;

#[derive(Clone, Default)]
pub struct Ledger {
    pub made: Cell<usize>,
    pub dropped: Cell<usize>,
}

impl Ledger {
    pub fn alive(&self) -> usize {
        self.made.get() - self.dropped.get()
    }
}

/// A value that signs the ledger on its way in and on its way out.
pub struct Tracked<T> {
    pub value: T,
    ledger: Rc<Ledger>,
}

impl<T> Tracked<T> {
    pub fn new(value: T, ledger: &Rc<Ledger>) -> Self {
        ledger.made.update(|count| count + 1);
        let ledger = Rc::clone(ledger);
        Self { value, ledger }
    }
}

impl<T> Drop for Tracked<T> {
    fn drop(&mut self) {
        self.ledger.dropped.update(|count| count + 1);
    }
}
