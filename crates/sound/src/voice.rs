//! Instruments, each a handful of decaying partials.

use std::f32::consts::TAU;

use crate::track::{RATE, samples};

/// Steps of the scale above D4, five to the octave.
pub(crate) type Pitch = i32;

pub(crate) fn hertz(pitch: Pitch) -> f32 {
    let semitones = 12 * pitch.div_euclid(5) + [0, 2, 4, 7, 9][pitch.rem_euclid(5) as usize];
    293.665 * (semitones as f32 / 12.0).exp2()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Voice {
    /// A bright string, plucked near the bridge.
    Zither,
    /// A round string, plucked near the middle.
    Harp,
    Bass,
    Marimba,
    Chime,
    /// A hollow wood block.
    Block,
}

/// A partial's ratio to the fundamental, its level, and how many times faster it dies away.
type Partial = (f32, f32, f32);

impl Voice {
    /// Seconds to full level, seconds for D4 to fall by 60 dB, and the partials.
    fn timbre(self) -> (f32, f32, &'static [Partial]) {
        match self {
            Voice::Zither => (
                0.002,
                2.6,
                &[
                    (1.0, 0.46, 1.0),
                    (2.001, 0.3, 1.4),
                    (3.004, 0.2, 2.0),
                    (4.009, 0.12, 2.9),
                    (5.017, 0.08, 4.0),
                    (7.04, 0.05, 7.0),
                ],
            ),
            Voice::Harp => {
                (0.004, 2.2, &[(1.0, 0.7, 1.0), (2.0, 0.2, 1.8), (3.002, 0.1, 3.0), (5.01, 0.03, 6.0)])
            }
            Voice::Bass => {
                (0.008, 1.3, &[(1.0, 0.6, 1.0), (2.0, 0.36, 1.3), (3.0, 0.15, 2.0), (4.0, 0.07, 3.0)])
            }
            Voice::Marimba => (0.002, 1.2, &[(1.0, 0.8, 1.0), (3.98, 0.24, 4.0), (9.9, 0.06, 12.0)]),
            Voice::Chime => {
                (0.002, 3.2, &[(1.0, 0.5, 1.0), (1.004, 0.16, 1.1), (3.0, 0.14, 2.6), (5.42, 0.07, 6.0)])
            }
            Voice::Block => (0.001, 0.16, &[(1.0, 0.7, 1.0), (2.43, 0.3, 1.8), (4.1, 0.12, 3.0)]),
        }
    }

    /// One note that starts and ends in silence. `sustain` below 1 damps it.
    pub(crate) fn note(self, pitch: Pitch, sustain: f32) -> Vec<f32> {
        let (attack, ring, partials) = self.timbre();
        let fundamental = hertz(pitch);
        let ring = samples(ring * sustain * (hertz(0) / fundamental).sqrt());
        let mut note = vec![0.0; ring];
        for &(ratio, level, haste) in partials {
            let angle = TAU * fundamental * ratio / RATE;
            if angle > 2.6 {
                continue;
            }
            // A point spiralling inward is a decaying sine, for four multiplications a sample.
            let shrink = (-6.9 * haste / ring as f32).exp();
            let (turn_x, turn_y) = (shrink * angle.cos(), shrink * angle.sin());
            let (mut x, mut y) = (level, 0.0);
            for sample in &mut note[..(ring as f32 / haste) as usize] {
                *sample += y;
                (x, y) = (x * turn_x - y * turn_y, x * turn_y + y * turn_x);
            }
        }
        let attack = samples(attack);
        for (age, sample) in note.iter_mut().take(attack).enumerate() {
            *sample *= age as f32 / attack as f32;
        }
        note
    }
}

/// A fading sine that bends from one frequency to another: a bubble going up, a drum going down.
pub(crate) fn glide(from: f32, to: f32, seconds: f32) -> Vec<f32> {
    let (mut hertz, mut phase) = (from, 0.0);
    shaped(seconds, 0.02, |_| {
        hertz += (to - hertz) * 6.0 / (seconds * RATE);
        phase += TAU * hertz / RATE;
        f32::sin(phase)
    })
}

/// Noise through a band that moves between two frequencies, loudest at the fraction `crest` of its length.
pub(crate) fn breath(from: f32, to: f32, seconds: f32, crest: f32) -> Vec<f32> {
    let (mut noise, mut low, mut band) = (1_u32, 0.0, 0.0);
    shaped(seconds, crest, |progress| {
        noise = noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        let rate = TAU * (from + (to - from) * progress) / RATE;
        low += rate * band;
        band += rate * (noise as i32 as f32 / i32::MAX as f32 - low - 0.6 * band);
        band
    })
}

fn shaped(seconds: f32, crest: f32, mut wave: impl FnMut(f32) -> f32) -> Vec<f32> {
    let length = samples(seconds);
    let sample = |age| {
        let progress = age as f32 / length as f32;
        let level = (progress / crest).min((1.0 - progress) / (1.0 - crest));
        wave(progress) * level * level
    };
    (0..length).map(sample).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_note_sounds_at_its_pitch() {
        let note = Voice::Harp.note(3, 1.0);
        let second = &note[samples(0.5)..samples(1.5)];
        let cycles = second.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count();
        assert!((439..=441).contains(&cycles), "{cycles} Hz");
    }
}
