//! Mixing three or more channels down to stereo. Left alone, all but the first
//! two would be lost, and a film's voices are in the third.

use std::f32::consts::FRAC_1_SQRT_2;

use symphonia::core::audio::{Channels, Position};

const LEFT: Position = Position::REAR_LEFT
    .union(Position::SIDE_LEFT)
    .union(Position::FRONT_LEFT_CENTER);
const RIGHT: Position = Position::REAR_RIGHT
    .union(Position::SIDE_RIGHT)
    .union(Position::FRONT_RIGHT_CENTER);

/// Left and right by turns, from samples in which all the `channels` take turns.
pub fn to_stereo(samples: &[f32], channels: &Channels) -> Vec<f32> {
    let shares: Vec<_> = match channels {
        Channels::Positioned(speakers) => speakers.iter().map(share).collect(),
        other => vec![share(Position::FRONT_CENTER); other.count()],
    };
    let mix = |frame: &[f32]| {
        let mut sum = [0.0; 2];
        for (sample, [left, right]) in frame.iter().zip(&shares) {
            sum = [sum[0] + sample * left, sum[1] + sample * right];
        }
        sum
    };
    samples.chunks_exact(shares.len()).flat_map(mix).collect()
}

/// Turns a mix down, if its channels added up to more than 1.
pub fn fit(samples: &mut [f32]) {
    let peak = samples
        .iter()
        .map(|sample| sample.abs())
        .fold(1.0, f32::max);
    for sample in samples {
        *sample /= peak;
    }
}

/// How much of a speaker's sound goes to the left, and how much to the right.
fn share(speaker: Position) -> [f32; 2] {
    match speaker {
        Position::FRONT_LEFT => [1.0, 0.0],
        Position::FRONT_RIGHT => [0.0, 1.0],
        _ if LEFT.contains(speaker) => [FRAC_1_SQRT_2, 0.0],
        _ if RIGHT.contains(speaker) => [0.0, FRAC_1_SQRT_2],
        _ => [FRAC_1_SQRT_2; 2],
    }
}
