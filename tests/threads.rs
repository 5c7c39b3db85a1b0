//! `Arc` makes the count safe to share. The contents need a lock of their own.
//!
//! These tests are demonstrations: they show what the standard library does, and
//! no change to a lesson can fail them.

use std::sync::{Arc, Barrier, Mutex, OnceLock};
use std::thread;

#[test]
fn four_threads_lose_no_points_and_no_counts() {
    let score = Arc::new(Mutex::new(0));
    thread::scope(|scope| {
        for _ in 0..4 {
            let score = Arc::clone(&score);
            scope.spawn(move || {
                for _ in 0..1000 {
                    *score.lock().unwrap() += 1;
                }
            });
        }
    });
    assert_eq!(*score.lock().unwrap(), 4000);
    assert_eq!(Arc::strong_count(&score), 1);
}

#[test]
fn unlocking_between_the_read_and_the_write_loses_a_point() {
    let score = Mutex::new(0);
    // The barrier forces the unlucky order: both read before either writes.
    let both_have_read = Barrier::new(2);
    thread::scope(|scope| {
        for _ in 0..2 {
            scope.spawn(|| {
                let seen = *score.lock().unwrap();
                both_have_read.wait();
                *score.lock().unwrap() = seen + 1;
            });
        }
    });
    assert_eq!(*score.lock().unwrap(), 1);
}

#[test]
fn racing_threads_build_a_singleton_once() {
    let (singleton, builds) = (OnceLock::new(), Mutex::new(0));
    let start = Barrier::new(4);
    thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| {
                start.wait();
                singleton.get_or_init(|| *builds.lock().unwrap() += 1);
            });
        }
    });
    assert_eq!(*builds.lock().unwrap(), 1);
}
