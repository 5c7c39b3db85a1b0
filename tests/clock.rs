//! The fixed timestep: the game runs at one speed whatever the display does.
//! These tests hand the clock made-up times; none of them waits.

use std::time::Duration;

use shared::runner::Clock;

#[test]
fn every_display_gets_sixty_updates_a_second() {
    for frames_per_second in [30, 60, 75, 144, 240] {
        let frame = Duration::from_nanos(1_000_000_000_u64.div_ceil(frames_per_second));
        let mut clock = Clock::new(60);
        let updates: u32 = (0..frames_per_second * 10)
            .map(|_| clock.advance(frame))
            .sum();
        assert_eq!(updates, 600, "at {frames_per_second} frames a second");
    }
}

#[test]
fn time_too_short_for_an_update_is_saved_up() {
    let mut clock = Clock::new(100);
    assert_eq!(clock.advance(Duration::from_millis(6)), 0);
    assert_eq!(clock.time_until(1), Duration::from_millis(4));
    assert_eq!(clock.advance(Duration::from_millis(6)), 1);
}

#[test]
fn after_a_stall_the_game_does_not_leap() {
    let mut clock = Clock::new(60);
    assert_eq!(clock.advance(Duration::from_secs(3)), 6); // not 180
    assert_eq!(clock.advance(Duration::ZERO), 0);
}
