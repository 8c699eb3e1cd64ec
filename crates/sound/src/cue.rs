//! Sound effects.

use crate::track::Track;
use crate::voice::Voice::{Bass, Block, Chime, Harp, Marimba, Zither};
use crate::voice::{Pitch, Voice, breath, glide, hertz};

/// Something that happens in a game. A number past the stated range counts as its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Tap,
    Select,
    Swap,
    Refuse,
    Slide,
    /// Steps up the scale, 0 to 10.
    Match(u8),
    /// Steps up the scale, 0 to 12.
    Pop(u8),
    Blast,
    Beam,
    Rainbow,
    Create,
    Crack,
    Collect,
    Shuffle,
    Land,
    Shift,
    Turn,
    Hold,
    Drop,
    Lock,
    /// Rows cleared, 1 to 4.
    Lines(u8),
    Spin,
    /// Steps up the scale, 0 to 8.
    Combo(u8),
    Hint,
    Undo,
    Tick,
    Go,
    /// Which star of a rating, 0 to 3.
    Star(u8),
    LevelUp,
    Win,
    Lose,
    Break(Material),
    /// A bird takes off.
    Chirp,
    Splash,
    /// Water moves on.
    Flow,
    Pour,
    /// Something passes through a gate.
    Warp,
    Roar,
    Firecracker,
    Gong,
}

/// What something that is hit is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Material {
    Ice,
    Wood,
    Iron,
    Moss,
    Paper,
    Cord,
    Ink,
    Hide,
}

/// Peak levels. Even the loudest leaves room for music and another effect.
const FAINT: f32 = 0.1;
const SOFT: f32 = 0.2;
const CLEAR: f32 = 0.32;
const LOUD: f32 = 0.45;

impl Cue {
    pub fn render(self) -> Vec<f32> {
        let up = |steps: u8, most: u8| Pitch::from(steps.min(most));
        let effect = Effect::default();
        match self {
            Cue::Tap => effect.run(Block, &[6], 0, 0.0).at(SOFT),
            Cue::Select => effect.run(Marimba, &[8], 0, 0.0).at(SOFT),
            Cue::Swap => {
                effect.with(0.5, breath(500.0, 1800.0, 0.16, 0.4)).run(Block, &[3, 5], 0, 0.07).at(SOFT)
            }
            Cue::Refuse => effect.run(Marimba, &[-1, -3], 0, 0.11).at(SOFT),
            Cue::Slide => {
                effect.with(0.6, breath(1100.0, 500.0, 0.09, 0.3)).run(Block, &[2], 0, 0.0).at(SOFT)
            }
            Cue::Match(step) => {
                let root = 3 + up(step, 10);
                effect.bubble(root).run(Marimba, &[0], root, 0.0).run(Harp, &[-5, 3], root, 0.04).at(CLEAR)
            }
            Cue::Pop(step) => effect.bubble(3 + up(step, 12)).run(Block, &[3], up(step, 12), 0.0).at(SOFT),
            Cue::Blast => effect.drum(0.5).with(1.6, breath(1400.0, 90.0, 0.5, 0.02)).at(LOUD),
            Cue::Beam => {
                effect.with(1.0, breath(700.0, 4200.0, 0.34, 0.2)).run(Zither, &[5, 8, 10], 0, 0.03).at(CLEAR)
            }
            Cue::Rainbow => effect.run(Harp, &[3, 4, 5, 6, 7, 8, 9, 10, 12, 13], 0, 0.04).at(LOUD),
            Cue::Create => effect.run(Chime, &[8, 10, 13], 0, 0.05).at(CLEAR),
            Cue::Crack => {
                effect.with(1.0, breath(4400.0, 2200.0, 0.1, 0.02)).run(Block, &[9, 4], 0, 0.025).at(SOFT)
            }
            Cue::Collect => effect.run(Chime, &[10, 13], 0, 0.07).at(SOFT),
            Cue::Shuffle => effect
                .with(0.6, breath(400.0, 2200.0, 0.5, 0.5))
                .run(Block, &[2, 6, 3, 7, 4, 8, 5, 10], 0, 0.06)
                .at(CLEAR),
            Cue::Land => effect.run(Block, &[-1], 0, 0.0).at(FAINT),
            Cue::Shift => effect.run(Block, &[5], 0, 0.0).at(FAINT),
            Cue::Turn => effect.run(Block, &[7, 9], 0, 0.02).at(FAINT),
            Cue::Hold => effect.run(Harp, &[5, 3], 0, 0.05).at(SOFT),
            Cue::Drop => effect.drum(0.18).run(Block, &[0], 0, 0.0).at(CLEAR),
            Cue::Lock => effect.run(Block, &[0], 0, 0.0).at(SOFT),
            Cue::Lines(rows) => {
                let rows = usize::from(rows.clamp(1, 4));
                let peak = if rows == 4 { LOUD } else { CLEAR };
                effect.drum(0.15).run(Zither, &[3, 5, 7, 8, 10][..=rows], 0, 0.05).at(peak)
            }
            Cue::Spin => effect.bubble(8).run(Zither, &[9, 7, 9, 12], 0, 0.04).at(CLEAR),
            Cue::Combo(step) => effect.run(Chime, &[0, 3, 5], 3 + up(step, 8), 0.06).at(CLEAR),
            Cue::Hint => effect.run(Chime, &[9, 12], 0, 0.12).at(SOFT),
            Cue::Undo => effect.run(Marimba, &[5, 2], 0, 0.06).at(SOFT),
            Cue::Tick => effect.run(Marimba, &[5], 0, 0.0).at(SOFT),
            Cue::Go => effect.run(Marimba, &[10], 0, 0.0).run(Zither, &[5, 8], 0, 0.015).at(CLEAR),
            Cue::Star(star) => effect.run(Chime, &[0, 3], 6 + 2 * up(star, 3), 0.03).at(CLEAR),
            Cue::LevelUp => {
                effect.run(Zither, &[3, 4, 5, 7, 8, 10], 0, 0.075).run(Bass, &[-5], 0, 0.0).at(LOUD)
            }
            Cue::Win => effect
                .run(Zither, &[0, 2, 3, 5, 7, 8, 10], 0, 0.09)
                .run(Chime, &[5, 8, 12], 0, 0.27)
                .run(Bass, &[-7, -5], 0, 0.54)
                .at(LOUD),
            Cue::Lose => effect.run(Harp, &[4, 2, 1, -1], 0, 0.2).run(Bass, &[-3, -6], 0, 0.6).at(CLEAR),
            Cue::Break(material) => material.struck().at(SOFT),
            Cue::Chirp => [(0.0, 11), (0.09, 12), (0.16, 14)]
                .into_iter()
                .fold(effect, |effect, (at, pitch)| {
                    effect.later(at, glide(hertz(pitch), hertz(pitch + 3), 0.08))
                })
                .with(0.5, breath(900.0, 2600.0, 0.3, 0.4))
                .at(SOFT),
            Cue::Splash => {
                effect.with(1.4, breath(2600.0, 700.0, 0.38, 0.08)).drips(&[2, 7, 5, 10], 0.07).at(CLEAR)
            }
            Cue::Flow => effect.with(2.2, breath(350.0, 1000.0, 0.42, 0.5)).drips(&[0, 3, 2], 0.11).at(SOFT),
            Cue::Pour => effect.drips(&[3, 5, 4, 7, 6, 8], 0.045).run(Chime, &[14], 0, 0.0).at(SOFT),
            Cue::Warp => {
                effect.with(0.8, glide(hertz(10), hertz(3), 0.25)).run(Harp, &[8, 12], 0, 0.09).at(SOFT)
            }
            Cue::Roar => effect
                .with(0.7, glide(150.0, 78.0, 0.6))
                .with(0.7, glide(178.0, 104.0, 0.6))
                .with(2.5, breath(620.0, 180.0, 0.65, 0.25))
                .at(LOUD),
            Cue::Firecracker => [0.0, 0.07, 0.11, 0.2, 0.25, 0.34]
                .into_iter()
                .fold(effect.drum(0.3), |effect, at| effect.later(at, breath(3800.0, 900.0, 0.06, 0.03)))
                .at(LOUD),
            Cue::Gong => effect.drum(0.25).run(Chime, &[-5, -2, 0, 4], 0, 0.004).at(LOUD),
        }
    }
}

impl Material {
    fn struck(self) -> Effect {
        let effect = Effect::default();
        match self {
            Material::Ice => {
                effect.with(1.0, breath(4400.0, 3000.0, 0.12, 0.02)).run(Chime, &[17, 15, 19], 0, 0.03)
            }
            Material::Wood => {
                effect.with(1.6, breath(1500.0, 500.0, 0.1, 0.02)).run(Block, &[1, -2, 3], 0, 0.035)
            }
            Material::Iron => effect.run(Block, &[14, 12, 15, 13], 0, 0.04).run(Zither, &[14], 0, 0.0),
            Material::Moss => effect.with(2.0, breath(700.0, 260.0, 0.2, 0.15)).bubble(-2),
            Material::Paper => {
                effect.with(2.0, breath(1300.0, 3600.0, 0.14, 0.6)).run(Marimba, &[7, 10], 0, 0.1)
            }
            Material::Cord => effect.with(0.6, glide(hertz(2), hertz(-3), 0.2)).run(Zither, &[-3], 0, 0.0),
            Material::Ink => effect.with(1.0, breath(500.0, 1100.0, 0.16, 0.3)).drips(&[-1, 2], 0.06),
            Material::Hide => effect.drum(0.22).run(Bass, &[-3], 0, 0.0),
        }
    }
}

#[derive(Default)]
struct Effect(Track);

impl Effect {
    fn with(mut self, level: f32, sound: Vec<f32>) -> Effect {
        self.0.add(0.0, level, &sound);
        self
    }

    fn later(mut self, seconds: f32, sound: Vec<f32>) -> Effect {
        self.0.add(seconds, 1.0, &sound);
        self
    }

    /// Bubbles, `gap` seconds apart.
    fn drips(mut self, pitches: &[Pitch], gap: f32) -> Effect {
        for (order, &pitch) in pitches.iter().enumerate() {
            self = self.later(order as f32 * gap, glide(hertz(pitch - 3), hertz(pitch + 2), 0.07));
        }
        self
    }

    fn bubble(self, pitch: Pitch) -> Effect {
        self.with(0.7, glide(hertz(pitch - 4), hertz(pitch), 0.11))
    }

    fn drum(self, seconds: f32) -> Effect {
        self.with(1.0, glide(210.0, 62.0, seconds))
    }

    /// Damped notes above `root`, `gap` seconds apart.
    fn run(mut self, voice: Voice, steps: &[i8], root: Pitch, gap: f32) -> Effect {
        let sustain = if voice == Block { 1.0 } else { 0.5 };
        for (order, &step) in steps.iter().enumerate() {
            self.0.add(order as f32 * gap, 1.0, &voice.note(root + Pitch::from(step), sustain));
        }
        self
    }

    fn at(self, peak: f32) -> Vec<f32> {
        self.0.into_effect(peak)
    }
}

#[cfg(test)]
mod tests {
    use super::Cue::*;
    use super::*;
    use crate::track::samples;

    const MATERIALS: [Material; 8] = {
        use Material::*;
        [Ice, Wood, Iron, Moss, Paper, Cord, Ink, Hide]
    };

    #[test]
    fn every_cue_is_short_audible_unclipped_and_free_of_clicks() {
        let plain = [
            Tap,
            Select,
            Swap,
            Refuse,
            Slide,
            Blast,
            Beam,
            Rainbow,
            Create,
            Crack,
            Collect,
            Shuffle,
            Land,
            Shift,
            Turn,
            Hold,
            Drop,
            Lock,
            Spin,
            Hint,
            Undo,
            Tick,
            Go,
            LevelUp,
            Win,
            Lose,
            Chirp,
            Splash,
            Flow,
            Pour,
            Warp,
            Roar,
            Firecracker,
            Gong,
        ];
        let numbered = [0, 3, 255].into_iter().flat_map(|n| [Match(n), Pop(n), Lines(n), Combo(n), Star(n)]);
        for cue in plain.into_iter().chain(numbered).chain(MATERIALS.map(Break)) {
            let sound = cue.render();
            assert!((samples(0.05)..samples(2.5)).contains(&sound.len()), "{cue:?}");
            assert!(sound.iter().all(|sample| sample.abs() < 0.5), "{cue:?}");
            assert!(sound.iter().any(|sample| sample.abs() > 0.09), "{cue:?}");
            assert!(sound[0].abs() + sound[sound.len() - 1].abs() < 0.002, "{cue:?}");
        }
    }

    #[test]
    fn a_cascade_climbs_and_then_stays() {
        let crossings =
            |cue: Cue| cue.render()[..4000].windows(2).filter(|two| two[0] * two[1] < 0.0).count();
        assert!(crossings(Match(0)) < crossings(Match(3)) && crossings(Match(3)) < crossings(Match(8)));
        assert_eq!(Match(10).render(), Match(200).render());
    }
}
