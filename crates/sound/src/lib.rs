//! The synthesiser: effects and music rendered to mono samples, all in the pentatonic scale on D.
//!
//! Nothing here knows about a browser or a game's rules.

mod cue;
mod track;
mod tune;
pub mod tunes;
mod voice;

pub use cue::{Cue, Material};
pub use tune::Tune;

/// Samples a second. Strings and mallets have little above 10 kHz, and a loop stays under 10 MB.
pub const SAMPLE_RATE: u32 = 32_000;
