//! Music: the notation, and its performance.

use crate::track::Track;
use crate::voice::{Pitch, Voice};

/// Every tune is brought to this root-mean-square level.
const LEVEL: f32 = 0.085;

/// A loop in numbered notation (简谱).
///
/// Each of `1 2 3 5 6` is a note that lasts one pulse, an octave higher with `'` after it and lower with `,`.
/// A `-` lets a pulse pass, and `|` is a bar line.
#[derive(Debug)]
pub struct Tune {
    pub(crate) pulses_a_minute: u16,
    /// The voice of the melody, and the one that takes it over in a variation.
    pub(crate) leads: [Voice; 2],
    pub(crate) accompanist: Voice,
    /// One bar each of bass, accompaniment and wood block: a digit is that many scale steps above the root.
    pub(crate) bass: &'static str,
    pub(crate) figure: &'static str,
    pub(crate) taps: &'static str,
    pub(crate) phrases: &'static [Phrase],
    /// The order of the phrases, `A` being the first. Lower case is a variation, with ornaments and wood block.
    pub(crate) form: &'static str,
}

#[derive(Debug)]
pub(crate) struct Phrase {
    pub(crate) melody: &'static str,
    /// One note for each bar.
    pub(crate) roots: &'static str,
}

/// The note, if any, that starts on each pulse.
fn read(notation: &str) -> Vec<Option<Pitch>> {
    let mut pulses = Vec::new();
    for sign in notation.bytes() {
        match (sign, pulses.last_mut()) {
            (b'1'..=b'3', _) => pulses.push(Some(Pitch::from(sign - b'1'))),
            (b'5' | b'6', _) => pulses.push(Some(Pitch::from(sign - b'2'))),
            (b'-', _) => pulses.push(None),
            (b'\'', Some(Some(pitch))) => *pitch += 5,
            (b',', Some(Some(pitch))) => *pitch -= 5,
            _ => {}
        }
    }
    pulses
}

impl Tune {
    pub fn render(&self) -> Vec<f32> {
        let pulse = 60.0 / f32::from(self.pulses_a_minute);
        let bar = self.bass.len();
        let mut band = Band::default();
        let mut played = 0;
        for letter in self.form.bytes() {
            let phrase = &self.phrases[usize::from(letter.to_ascii_uppercase() - b'A')];
            let varied = letter.is_ascii_lowercase();
            let (melody, roots) = (read(phrase.melody), read(phrase.roots));
            for (at, &note) in melody.iter().enumerate() {
                // Starting a pulse late leaves room for an ornament before the first note.
                played += 1;
                let time = played as f32 * pulse;
                let stress = if at % bar == 0 { 1.0 } else { [0.88, 0.76][at % 2] };
                if let Some(pitch) = note {
                    let lead = self.leads[usize::from(varied)];
                    band.play(lead, pitch, time + 0.006, stress);
                    if varied && melody[at + 1..].starts_with(&[None, None]) {
                        band.play(lead, pitch + 1, time - 0.07, 0.35);
                        band.play(self.leads[0], pitch + 5, time + 2.0 * pulse, 0.22);
                    }
                }
                let root = roots[at / bar].unwrap_or(0);
                let mut accompany = |voice, pattern: &str, base: Pitch, level: f32| {
                    if let digit @ b'0'..=b'9' = pattern.as_bytes()[at % bar] {
                        band.play(voice, base + Pitch::from(digit - b'0'), time, level * stress);
                    }
                };
                accompany(Voice::Bass, self.bass, root - 5, 0.62);
                accompany(self.accompanist, self.figure, root - 5, 0.34);
                if varied {
                    accompany(Voice::Block, self.taps, 3, 0.2);
                }
            }
        }
        band.track.reverberate();
        band.track.into_loop(played as f32 * pulse, LEVEL)
    }
}

/// A tune has hundreds of notes but few different ones, so each is synthesised once.
#[derive(Default)]
struct Band {
    track: Track,
    notes: Vec<((Voice, Pitch), Vec<f32>)>,
}

impl Band {
    fn play(&mut self, voice: Voice, pitch: Pitch, time: f32, level: f32) {
        let known = self.notes.iter().position(|(key, _)| *key == (voice, pitch)).unwrap_or_else(|| {
            self.notes.push(((voice, pitch), voice.note(pitch, 1.0)));
            self.notes.len() - 1
        });
        self.track.add(time, level, &self.notes[known].1);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::track::samples;
    use crate::tunes::*;

    static ALL: [&Tune; 5] = [&CRYSTAL, &ORCHARD, &RIVER, &NIGHT_SKY, &LANTERNS];

    #[test]
    fn notation_gives_scale_steps() {
        assert_eq!(read("1 3 - | 6, 5'"), [Some(0), Some(2), None, Some(-1), Some(8)]);
    }

    #[test]
    fn every_bar_is_full_and_has_a_root() {
        for tune in ALL {
            assert_eq!([tune.figure.len(), tune.taps.len()], [tune.bass.len(); 2]);
            for phrase in tune.phrases {
                assert_eq!(phrase.melody.split('|').count(), read(phrase.roots).len(), "{}", phrase.melody);
                for bar in phrase.melody.split('|') {
                    assert_eq!(read(bar).len(), tune.bass.len(), "{bar}");
                }
            }
        }
    }

    #[test]
    fn loops_are_long_unclipped_even_and_seamless() {
        for tune in ALL {
            let sound = tune.render();
            assert!(sound.len() >= samples(45.0), "{}", tune.form);
            assert!(sound.iter().all(|sample| sample.abs() < 0.7), "{}", tune.form);
            for passage in sound.chunks_exact(samples(5.0)) {
                let level = (passage.iter().map(|x| x * x).sum::<f32>() / passage.len() as f32).sqrt();
                assert!((0.65..1.4).contains(&(level / LEVEL)), "{}: {level}", tune.form);
            }
            // A click is a bend in the wave that is sharper than those around it.
            let around = [&sound[sound.len() - 200..], &sound[..200]].concat();
            let bends: Vec<_> = around.windows(3).map(|x| (x[0] - 2.0 * x[1] + x[2]).abs()).collect();
            let usual = bends[..198].iter().chain(&bends[200..]).fold(0.0, |most, &bend| bend.max(most));
            assert!(bends[198].max(bends[199]) <= 1.2 * usual, "{}", tune.form);
        }
    }
}
