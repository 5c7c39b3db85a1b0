//! Three ways for a timer to get something done: a trait, a closure and polling.
//!
//! These tests are demonstrations: they show three designs, and run no lesson's code.

use std::cell::Cell;
use std::rc::Rc;

use shared::Timer;

trait Alarm {
    fn ring(&mut self);
}

struct TraitTimer<A: Alarm> {
    timer: Timer,
    alarm: A,
}

impl<A: Alarm> TraitTimer<A> {
    fn tick(&mut self, dt: f32) {
        for _ in 0..self.timer.tick(dt) {
            self.alarm.ring();
        }
    }
}

struct Spawner {
    boars: u32,
}

impl Alarm for Spawner {
    fn ring(&mut self) {
        self.boars += 1;
    }
}

#[test]
fn with_a_trait_the_timer_owns_what_it_changes() {
    let mut spawn = TraitTimer {
        timer: Timer::repeating(0.4),
        alarm: Spawner { boars: 0 },
    };
    spawn.tick(1.0);
    assert_eq!(spawn.alarm.boars, 2);
}

struct ClosureTimer {
    timer: Timer,
    action: Box<dyn FnMut()>,
}

impl ClosureTimer {
    fn tick(&mut self, dt: f32) {
        for _ in 0..self.timer.tick(dt) {
            (self.action)();
        }
    }
}

#[test]
fn with_a_closure_the_timer_shares_what_it_changes() {
    let boars = Rc::new(Cell::new(0));
    let handle = Rc::clone(&boars);
    let mut spawn = ClosureTimer {
        timer: Timer::repeating(0.4),
        action: Box::new(move || handle.set(handle.get() + 1)),
    };
    spawn.tick(1.0);
    assert_eq!(boars.get(), 2);
}

#[test]
fn with_polling_the_timer_touches_nothing() {
    let mut boars = 0;
    let mut spawn = Timer::repeating(0.4);
    boars += spawn.tick(1.0);
    assert_eq!(boars, 2);
}
