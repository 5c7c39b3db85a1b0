//! What each game sounds like.

mod asteroids;
mod brawler;
mod plane_war;
mod survivor;
mod tank;

use crate::synth::Clip;

/// Clips, each with the stem of its file's name.
pub type Clips = Vec<(&'static str, Clip)>;

/// A folder under `assets/`, and the function that makes its clips.
pub type Folder = (&'static str, fn() -> Clips);

pub const MUSIC: [Folder; 4] = [
    ("survivor/music", survivor::music),
    ("brawler/music", brawler::music),
    ("plane_war/music", plane_war::music),
    ("tank/music", tank::music),
];

pub const EFFECTS: [Folder; 5] = [
    ("survivor/sounds", survivor::effects),
    ("brawler/sounds", brawler::effects),
    ("asteroids/sounds", asteroids::effects),
    ("plane_war/sounds", plane_war::effects),
    ("tank/sounds", tank::effects),
];

#[cfg(test)]
mod tests {
    use super::*;

    /// Half the smallest step of a 16-bit sample.
    const SILENT: f64 = 0.5 / 32_767.0;

    #[test]
    fn effects_start_and_end_in_silence_and_leave_headroom() {
        for (folder, make) in EFFECTS {
            for (name, clip) in make() {
                let samples = &clip.samples;
                let mean = samples.iter().sum::<f64>() / samples.len() as f64;
                assert!(
                    samples[0].abs() < SILENT,
                    "{folder}/{name} starts with a click"
                );
                assert!(
                    samples[samples.len() - 1].abs() < SILENT,
                    "{folder}/{name} ends with a click"
                );
                assert!(mean.abs() < SILENT, "{folder}/{name} is off centre");
                assert!(
                    (0.1..0.71).contains(&clip.peak()),
                    "{folder}/{name} is too quiet or too loud"
                );
            }
        }
    }

    #[test]
    fn the_seam_of_each_loop_is_no_rougher_than_what_leads_up_to_it() {
        for (folder, make) in MUSIC {
            for (name, Clip { samples }) in make() {
                let ending = &samples[samples.len() - 200..];
                let steps = ending.windows(2).map(|pair| (pair[1] - pair[0]).abs());
                let roughest = steps.fold(0.0, f64::max);
                let seam = (samples[0] - ending[ending.len() - 1]).abs();
                assert!(seam <= roughest, "{folder}/{name} jumps by {seam}");
            }
        }
    }
}
