//! Gems and emoji: two match-3 games on one engine.

mod board;
mod bot;
mod level;
mod rules;
mod spec;
mod view;

pub use board::*;
pub use level::{CAMPAIGN_LEVELS, Difficulty, Level, Rating, Trial, import_level};
pub use rules::{
    Action, Aim, Blast, Blocker, Booster, CascadeStep, Cleared, DUEL_ROUNDS, Duel, Event, Fall, Hit, Match,
    Match3, Nian, Objective, Pattern, Run, Throw,
};
pub use spec::{EMOJI_SPEC, GEMS_SPEC};
pub use view::{EMOJI, GEMS};
