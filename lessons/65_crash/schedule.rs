//! Every timer in the game. They say what is due, and the world does it.

use std::collections::VecDeque;

use shared::Timer;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Job {
    Sky,
    Player,
    Bullets,
    Fire,
    Spawn,
    Foes,
    Explosions,
}

/// The seconds between turns. A job that moves things moves them a pixel at most.
const PERIODS: &[(Job, f32)] = &[
    (Job::Sky, 0.020),
    (Job::Player, 0.005),
    (Job::Bullets, 0.001),
    (Job::Fire, 0.350),
    (Job::Spawn, 1.0),
    (Job::Foes, 0.005),
    (Job::Explosions, 0.010),
];

pub struct Schedule {
    /// One for each row of `PERIODS`.
    timers: Vec<Timer>,
    due: VecDeque<(Job, f32)>,
}

impl Schedule {
    pub fn new() -> Self {
        let mut timers = Vec::new();
        for &(_job, period) in PERIODS {
            timers.push(Timer::repeating(period));
        }
        Self {
            timers,
            due: VecDeque::new(),
        }
    }

    /// Lets `dt` seconds pass, and queues a job each time that its timer fires.
    pub fn tick(&mut self, dt: f32) {
        for (timer, &(job, period)) in self.timers.iter_mut().zip(PERIODS) {
            for _ in 0..timer.tick(dt) {
                self.due.push_back((job, period));
            }
        }
    }

    /// Stops every timer, and cancels the jobs that were already due.
    pub fn stop(&mut self) {
        for timer in &mut self.timers {
            timer.pause();
        }
        self.due.clear();
    }

    /// Takes a job from the queue, with the seconds that one turn of it stands for.
    pub fn next_due(&mut self) -> Option<(Job, f32)> {
        self.due.pop_front()
    }
}
