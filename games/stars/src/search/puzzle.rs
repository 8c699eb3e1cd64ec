//! Solves a puzzle, and says whether a deal is worth setting as one.

use fangcun_core::{Line, Progress, Search};

use super::exact::{Exact, Outcome};
use crate::rules::{Action, Stars};

/// A deal that takes longer than this is passed over.
const MOST_SLICES: u32 = 8;
const FEWEST_CHOICES: usize = 3;

pub(crate) struct PuzzleSearch {
    game: Stars,
    exact: Exact,
    /// Present if it is to answer only for a good puzzle.
    slices_left: Option<u32>,
    must_win: bool,
    /// The first taps, once they are known, while a shorter way is looked for.
    outcomes: Option<Vec<Outcome>>,
    line: Option<Line<Action>>,
}

impl PuzzleSearch {
    /// Its line wins if any does.
    pub(crate) fn solving(game: &Stars) -> PuzzleSearch {
        PuzzleSearch {
            game: game.clone(),
            exact: Exact::new(game.kind),
            slices_left: None,
            must_win: false,
            outcomes: None,
            line: None,
        }
    }

    pub(crate) fn proving(game: &Stars) -> PuzzleSearch {
        PuzzleSearch { must_win: true, ..PuzzleSearch::solving(game) }
    }

    /// It has a line only if every tap is needed, no largest group wins, and most other first taps lose too.
    pub(crate) fn vetting(game: &Stars) -> PuzzleSearch {
        PuzzleSearch { slices_left: Some(MOST_SLICES), ..PuzzleSearch::solving(game) }
    }

    fn has_a_catch(&self, outcomes: &[Outcome]) -> bool {
        let size = |outcome: &Outcome| self.game.board.joined(outcome.tap).len();
        let largest = outcomes.iter().map(size).max();
        let wins = || outcomes.iter().filter(|outcome| outcome.worth > 0);
        outcomes.len() >= FEWEST_CHOICES
            && (1..=outcomes.len() / 2).contains(&wins().count())
            && wins().all(|win| Some(size(win)) != largest)
    }
}

impl Search<Action> for PuzzleSearch {
    fn step(&mut self) -> Progress {
        match &mut self.slices_left {
            Some(0) => return Progress::Done,
            Some(slices) => *slices -= 1,
            None => {}
        }
        let (board, taps_left) = (&self.game.board, self.game.moves_left);
        if self.outcomes.is_none() {
            self.outcomes = self.exact.outcomes(board, taps_left);
        }
        let Some(outcomes) = &self.outcomes else { return Progress::Working };
        if self.slices_left.is_some() {
            if !self.has_a_catch(outcomes) {
                return Progress::Done;
            }
            let Some(shorter) = self.exact.outcomes(board, taps_left.map(|taps| taps.saturating_sub(1)))
            else {
                return Progress::Working;
            };
            if shorter.iter().any(|outcome| outcome.worth > 0) {
                return Progress::Done;
            }
        }
        let best = outcomes
            .iter()
            .max_by_key(|outcome| outcome.worth)
            .filter(|best| best.worth > 0 || !self.must_win);
        self.line = best.map(|best| self.game.line(&self.exact.line(&self.game, best.tap), false));
        Progress::Done
    }

    fn best(&self) -> Option<Line<Action>> {
        self.line.clone()
    }
}
