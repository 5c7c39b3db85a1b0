//! Counts values as they are made and dropped.

use std::cell::Cell;
use std::rc::Rc;

#[derive(Clone, Default)]
pub struct Counter {
    pub made: Cell<usize>,
    pub dropped: Cell<usize>,
}

impl Counter {
    pub fn alive(&self) -> usize {
        self.made.get() - self.dropped.get()
    }
}

/// A value that is counted when it is made, and again when it is dropped.
pub struct Tracked<T> {
    pub value: T,
    counter: Rc<Counter>,
}

impl<T> Tracked<T> {
    pub fn new(value: T, counter: &Rc<Counter>) -> Self {
        counter.made.update(|count| count + 1);
        let counter = Rc::clone(counter);
        Self { value, counter }
    }
}

impl<T> Drop for Tracked<T> {
    fn drop(&mut self) {
        self.counter.dropped.update(|count| count + 1);
    }
}
