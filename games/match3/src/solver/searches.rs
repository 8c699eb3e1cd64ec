//! Which player answers which question.

use fangcun_core::{Goal, Json, Line, Rules, Search, Solver, Status, Step};

use super::prover::Prover;
use super::{bot, moves};
use crate::board::Swap;
use crate::game::Match3;
use crate::rules::Action;

/// The bot's time over a move in a timed game, which is about a quick player's.
const MOVE_MS: u32 = 1500;

impl Match3 {
    /// A good swap, found at once from what the player sees.
    pub fn hint(&self) -> Option<Swap> {
        let swaps = self.legal_actions().into_iter().filter(|action| matches!(action, Action::Swap(_)));
        match bot::choose_among(&self.field, swaps.collect(), &mut || 0)? {
            Action::Swap(swap) => Some(swap),
            _ => None,
        }
    }

    fn legal_actions(&self) -> Vec<Action> {
        if self.status == Status::Playing { self.field.moves() } else { Vec::new() }
    }
}

impl Solver for Match3 {
    fn bot_line(&self) -> Vec<Step<Action>> {
        let Some(action) = bot::choose_among(&self.field, self.legal_actions(), &mut || 0) else {
            return Vec::new();
        };
        let pause = self.summary().time_left_ms.map(|_| Step::Wait(MOVE_MS));
        [Step::Act(action)].into_iter().chain(pause).collect()
    }

    fn search(&self, goal: Goal) -> Option<Box<dyn Search<Action>>> {
        match goal {
            Goal::Hint => Some(
                Line { steps: self.bot_line().into_iter().take(1).collect(), optimal: false }.into_search(),
            ),
            Goal::Proof if self.level().is_some() => Some(Box::new(Prover::new(self))),
            _ => None,
        }
    }

    fn legal_moves(&self) -> Vec<Json> {
        self.legal_actions().into_iter().map(moves::write).collect()
    }

    fn read_move(&self, written: &Json) -> Option<Vec<Step<Action>>> {
        moves::read(written).filter(|&action| self.is_legal(action)).map(|action| vec![Step::Act(action)])
    }

    fn is_same_move(&self, one: Action, other: Action) -> bool {
        match (one, other) {
            // Only where each way round is a move of its own are both listed.
            (Action::Swap(a), Action::Swap(b)) if (a.from(), a.to()) == (b.to(), b.from()) => {
                let moves = self.field.moves();
                !(moves.contains(&one) && moves.contains(&other))
            }
            _ => one == other,
        }
    }
}
