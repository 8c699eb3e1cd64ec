//! Solves puzzles by a full search, and picks the deals that are worth setting.

use fangcun_core::{Line, Progress, Search, Step};

use super::bot::{self, foresee};
use crate::game::Match3;
use crate::rules::{Action, Field, Journal};

/// With fewer, guessing would do.
const FEWEST_OPENINGS: usize = 5;
/// For each difficulty: the most first moves that may win.
const MOST_ANSWERS: [usize; 10] = [3, 1, 1, 3, 1, 2, 1, 2, 2, 1];

/// A line that opens with `first`, and wins within so many moves.
pub(super) fn win_after(field: &Field, first: Action, moves: u32) -> Option<Vec<Action>> {
    let (after, _) = foresee(field, first, &mut Journal(None));
    let mut line = match moves {
        _ if after.meets_goals() => Vec::new(),
        0 | 1 => return None,
        _ => win(&after, moves - 1)?,
    };
    line.insert(0, first);
    Some(line)
}

pub(super) fn win(field: &Field, moves: u32) -> Option<Vec<Action>> {
    field.moves().into_iter().find_map(|first| win_after(field, first, moves))
}

/// Each step searches one first move.
pub(super) struct PuzzleSolver {
    field: Field,
    moves: u32,
    untried: Vec<Action>,
    answers: Vec<Vec<Action>>,
    /// Where it is to pick a deal: the move that must miss, and how many others may win.
    standard: Option<(Option<Action>, usize)>,
}

impl PuzzleSolver {
    pub(super) fn new(game: &Match3, is_picking: bool) -> PuzzleSolver {
        let (field, moves, mut untried) =
            (game.field.clone(), game.moves_left.unwrap_or(0), game.legal_actions());
        let most_answers = MOST_ANSWERS[game.puzzle().map_or(0, |difficulty| difficulty as usize - 1)];
        let standard = is_picking.then(|| (bot::choose(&field), most_answers));
        if is_picking && untried.len() < FEWEST_OPENINGS {
            untried.clear();
        }
        PuzzleSolver { field, moves, untried, answers: Vec::new(), standard }
    }

    /// Whether the last answer makes the deal unfit to set.
    fn is_spoilt(&self, answer: &[Action]) -> bool {
        self.standard.is_some_and(|(obvious, most_answers)| {
            Some(answer[0]) == obvious
                || self.answers.len() == most_answers
                || win_after(&self.field, answer[0], self.moves - 1).is_some()
        })
    }
}

impl Search<Action> for PuzzleSolver {
    fn step(&mut self) -> Progress {
        let Some(first) = self.untried.pop() else { return Progress::Done };
        match win_after(&self.field, first, self.moves) {
            Some(answer) if self.is_spoilt(&answer) => (self.untried, self.answers) = Default::default(),
            Some(answer) => {
                self.answers.push(answer);
                if self.standard.is_none() {
                    self.untried.clear();
                }
            }
            None => {}
        }
        Progress::Working
    }

    fn best(&self) -> Option<Line<Action>> {
        let answer = self.answers.first().filter(|_| self.untried.is_empty())?;
        Some(Line {
            steps: answer.iter().copied().map(Step::Act).collect(),
            optimal: self.standard.is_some(),
        })
    }
}
