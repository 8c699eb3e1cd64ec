//! What the view needs to know of a setup.

use fangcun_core::{Kind, Setup};
use fangcun_scene::scenes::LEVELS_IN_A_CHAPTER;

use crate::EMOJI_SPEC;

const EMOJI_LOOK: u8 = 10;

#[derive(Clone, Copy)]
pub(super) struct Variant {
    pub(super) is_emoji: bool,
    pub(super) has_diagonals: bool,
    pub(super) has_specials: bool,
    pub(super) is_puzzle: bool,
    pub(super) is_daily: bool,
    /// Of the campaign, unless it came from a file.
    pub(super) level: Option<u32>,
}

impl Variant {
    pub(super) fn of(setup: &Setup) -> Variant {
        let (is_emoji, mode) = (setup.spec().id == EMOJI_SPEC.id, setup.mode());
        Variant {
            is_emoji,
            has_diagonals: mode.id == "diagonal",
            has_specials: !is_emoji && mode.id != "classic",
            is_puzzle: matches!(mode.kind, Kind::Puzzle),
            is_daily: matches!(mode.kind, Kind::Daily { .. }),
            level: setup.option("level").filter(|_| mode.id == "campaign" && setup.import.is_none()),
        }
    }

    /// The colour of its tray.
    pub(super) fn look(self) -> u8 {
        if self.is_emoji {
            EMOJI_LOOK
        } else {
            self.level.map_or(0, |level| (level - 1) / LEVELS_IN_A_CHAPTER) as u8
        }
    }
}
