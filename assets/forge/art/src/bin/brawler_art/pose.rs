//! How a fighter stands at each moment of each animation. Both fighters share these poses.

use forge_art::{ease_out, lerp, wave};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Mood {
    #[default]
    Ready,
    Laughing,
    Fierce,
    Dazed,
}

/// A foot's place, measured from the middle of the ground under the fighter, and its tilt.
#[derive(Clone, Copy, Default)]
pub struct Foot {
    pub x: f64,
    pub y: f64,
    pub tilt: f64,
}

#[derive(Clone, Copy, Default)]
pub struct Pose {
    /// How far the whole fighter is moved forward, to keep a leaning body inside its frame.
    pub shift: f64,
    /// How far the hips are raised.
    pub lift: f64,
    /// Degrees forward, from the hips.
    pub lean: f64,
    pub squash: f64,
    /// From -1 to 1: the swing of loose parts, which lags behind the body.
    pub sway: f64,
    /// The free arm, in degrees clockwise from hanging down.
    pub arm: f64,
    /// From 0 to 1: how brightly the special attack flares.
    pub power: f64,
    /// The far foot, then the near one.
    pub feet: [Foot; 2],
    pub mood: Mood,
}

fn foot(x: f64, y: f64, tilt: f64) -> Foot {
    Foot { x, y, tilt }
}

/// Breathing, with a bounce like a boxer's.
pub fn idle(phase: f64) -> Pose {
    Pose {
        lift: 1.2 * wave(phase) - 0.6,
        lean: 1.5 * wave(phase - 0.2),
        squash: -0.03 * wave(phase - 0.08),
        sway: wave(phase - 0.25),
        arm: 25.0 + 9.0 * wave(phase - 0.2),
        feet: [foot(9.0, 0.0, 0.0), foot(-10.0, 0.0, 0.0)],
        ..Pose::default()
    }
}

/// Two strides, so the body bounces twice.
pub fn run(phase: f64) -> Pose {
    let stride = |hip_x: f64, phase: f64| {
        let (forward, raised) = (wave(phase), wave(phase + 0.25).max(0.0));
        foot(
            hip_x + 17.0 * forward,
            -7.0 * raised - 6.0 * forward * forward,
            -42.0 * forward,
        )
    };
    let bounce = wave(2.0 * phase - 0.2);
    Pose {
        shift: -2.0,
        lift: 1.5 + 2.0 * bounce,
        lean: 7.0,
        squash: 0.02 - 0.035 * bounce,
        sway: wave(2.0 * phase - 0.45),
        arm: 15.0 + 65.0 * wave(phase),
        feet: [stride(1.0, phase + 0.5), stride(-7.0, phase)],
        ..Pose::default()
    }
}

/// In the air, on the way up or down.
pub fn jump(phase: f64) -> Pose {
    let kick = wave(phase + 0.25);
    Pose {
        lift: 1.0,
        lean: -2.0,
        squash: -0.04,
        sway: wave(phase),
        arm: 100.0 + 10.0 * kick,
        feet: [
            foot(15.0, -9.0 + kick, -30.0),
            foot(-13.0, -6.0 - kick, 45.0),
        ],
        ..Pose::default()
    }
}

/// Braced, and shuddering with effort.
pub fn special(phase: f64) -> Pose {
    Pose {
        shift: 0.5,
        lift: -2.0,
        lean: -5.0 - 2.5 * wave(phase),
        squash: 0.04 + 0.03 * wave(phase),
        sway: wave(phase - 0.25),
        arm: 115.0 + 12.0 * wave(phase),
        power: 0.65 + 0.35 * wave(phase + 0.1),
        feet: [foot(15.0, 0.0, 0.0), foot(-18.0, 0.0, 0.0)],
        mood: Mood::Fierce,
    }
}

/// Flattened by the blow, then tipping backwards with both feet in the air.
pub fn death(progress: f64) -> Pose {
    let fall = ease_out(progress);
    Pose {
        shift: lerp(-2.5, 8.0, fall),
        lift: lerp(-2.0, 3.0, fall),
        lean: lerp(2.0, -15.0, fall),
        squash: lerp(0.1, 0.02, fall),
        sway: lerp(1.0, -1.0, progress),
        arm: lerp(60.0, 110.0, fall),
        feet: [
            foot(12.0 + 16.0 * fall, -16.0 * fall, -75.0 * fall),
            foot(-8.0 + 20.0 * fall, -8.0 * fall, -55.0 * fall),
        ],
        mood: Mood::Dazed,
        ..Pose::default()
    }
}
