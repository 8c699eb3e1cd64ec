//! Gems and emoji: two match-3 games on one engine.

mod bot;
mod level;
mod rules;
mod spec;
mod view;

pub use level::{CAMPAIGN_LEVELS, Difficulty, Level, Rating, Trial, import_level};
pub use rules::Match3;
pub use spec::{EMOJI_SPEC, GEMS_SPEC};
pub use view::{EMOJI, GEMS};

use rules::*;
