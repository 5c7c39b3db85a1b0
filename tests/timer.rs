//! Timers measure time, where a counter would only count frames.

#[path = "../lessons/08_counter_vs_timer/timer.rs"]
mod by_hand;
#[path = "../lessons/23_timers/timer.rs"]
mod fuller;

use shared::Timer;

fn fired(timer: &mut Timer, ticks: u32, dt: f32) -> u32 {
    (0..ticks).map(|_| timer.tick(dt)).sum()
}

#[test]
fn twelve_a_second_at_any_frame_rate() {
    for hz in [10, 30, 60, 144, 1000] {
        let mut timer = Timer::repeating(1.0 / 12.0);
        assert_eq!(fired(&mut timer, hz, 1.0 / hz as f32), 12, "at {hz} Hz");
    }
}

#[test]
fn the_remainder_is_kept() {
    // 157 ticks of 16 ms are 2512 ms.
    assert_eq!(fired(&mut Timer::repeating(0.1), 157, 0.016), 25);
}

#[test]
fn dropping_the_remainder_loses_three_firings_in_twenty_five() {
    let mut timer = by_hand::Timer::repeating(0.1);
    timer.keeps_remainder = false;
    assert_eq!((0..157).map(|_| timer.tick(0.016)).sum::<u32>(), 22);
}

#[test]
fn a_long_tick_fires_more_than_once() {
    assert_eq!(Timer::repeating(0.1).tick(0.35), 3);
    assert_eq!(by_hand::Timer::repeating(0.1).tick(0.35), 3);
}

#[test]
fn a_long_wait_in_tiny_ticks_ends_on_time() {
    let mut timer = Timer::once(60.0);
    assert_eq!(fired(&mut timer, 59_999, 0.001), 0);
    assert_eq!(timer.tick(0.001), 1);
}

#[test]
fn a_one_shot_timer_fires_once() {
    let mut timer = Timer::once(0.1);
    assert_eq!(timer.tick(0.35), 1);
    assert_eq!(timer.tick(0.35), 0);
    assert!(timer.is_finished());
}

#[test]
fn a_paused_timer_keeps_its_place() {
    let mut timer = Timer::once(1.0);
    timer.tick(0.75);
    timer.pause();
    assert_eq!(timer.tick(10.0), 0);
    assert_eq!(timer.progress(), 0.75);

    timer.resume();
    assert_eq!(timer.tick(0.25), 1);
}

#[test]
fn our_own_timer_pauses_fires_once_and_restarts() {
    let mut clock = fuller::Timer::once(20.0);
    clock.tick(5.0);
    clock.pause();
    assert!(clock.is_paused());
    assert_eq!(clock.tick(60.0), 0);
    assert_eq!(clock.progress(), 0.25);

    clock.resume();
    assert_eq!(clock.tick(15.0), 1);
    assert_eq!(clock.tick(15.0), 0);

    clock.restart();
    assert_eq!(clock.tick(19.0), 0);
    assert_eq!(clock.tick(1.0), 1);
}

#[test]
fn a_cooldown_starts_ready_and_can_be_restarted() {
    let mut cooldown = Timer::spent(0.5);
    assert!(cooldown.is_finished());

    cooldown.restart();
    assert_eq!(cooldown.tick(0.4), 0);
    assert_eq!(cooldown.tick(0.1), 1);
}

#[test]
fn a_timer_with_a_rate_of_zero_waits_until_it_is_given_a_period() {
    let per_second = 0.0;
    let mut timer = Timer::repeating(1.0 / per_second);
    assert_eq!(timer.tick(0.25), 0);
    timer.set_period(0.5);
    assert_eq!(timer.tick(0.25), 1);
}
