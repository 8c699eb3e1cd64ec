//! Teaching on the board: a hand at the very move that shows what is new.

use fangcun_core::{Rules, Status, Text};
use fangcun_scene::Env;

use super::hint::{Hint, Preview};
use super::topics::{Topic, taught_at};
use super::variant::Variant;
use crate::{Event, Match3};

/// A special that has been made is pointed at during so many moves, until one has gone off.
const FOLLOW_UP_MOVES: u32 = 6;

pub(super) struct Lesson {
    topic: Option<&'static Topic>,
    awaits_firing: bool,
    is_first_game: bool,
}

impl Lesson {
    pub(super) fn new(variant: Variant, env: &Env) -> Lesson {
        let taught = variant.level.and_then(taught_at);
        Lesson {
            topic: taught.map(|(topic, _)| topic),
            awaits_firing: taught.is_some_and(|(_, is_special)| is_special),
            is_first_game: !variant.is_puzzle
                && !variant.is_daily
                && (env.first_game || variant.level == Some(1)),
        }
    }

    pub(super) fn is_first_game(&self) -> bool {
        self.is_first_game
    }

    pub(super) fn line(&self) -> Option<Text> {
        self.topic.map(|topic| topic.words)
    }

    pub(super) fn notice(&mut self, events: &[Event]) {
        let fired = |topic: &Topic| {
            let is_fired = |event: &Event| matches!(event, Event::Step(step) if step.cleared.iter().any(|cleared| topic.is(cleared.piece)));
            events.iter().any(is_fired)
        };
        self.awaits_firing &= !self.topic.is_some_and(fired);
    }

    /// What to point at in this position, if anything.
    pub(super) fn hint(&self, rules: &Match3, env: &Env) -> Option<Hint> {
        let (summary, board) = (rules.summary(), rules.board());
        let is_opening = summary.moves == 0;
        let preview = match self.topic {
            _ if summary.status != Status::Playing => None,
            Some(topic) if self.awaits_firing && summary.moves < FOLLOW_UP_MOVES => {
                topic.show_special(rules, !is_opening)
            }
            Some(topic) if is_opening => topic.show_element(rules),
            None if is_opening && self.is_first_game => Preview::new(rules.hint()?.into(), rules),
            _ => None,
        }?;
        let is_lit = |cell| {
            preview.involves(cell)
                || !self.awaits_firing && self.topic.is_some_and(|topic| (topic.is_on)(board[cell]))
        };
        let shaded =
            board.cells().filter(|&cell| is_opening && self.topic.is_some() && !is_lit(cell)).collect();
        let mut hint = Hint::new(preview, true, env.reduced_motion);
        hint.shaded = shaded;
        Some(hint)
    }
}
