//! The judge: steps left and steps wasted, by proof on a small board and by looking ahead on a large one.

use fangcun_core::{Direction, Grade, Judge, Step, Verdict, Worth};

use super::beam::Beam;
use super::distances::Distances;
use super::nearby;
use super::reasons::Finding;
use crate::board::Board;
use crate::deals::Task;
use crate::rules::{Push, Slide};

/// How many moves ahead a large board is searched.
const HORIZON: usize = 18;
/// A beam that estimates the steps left is this wide, over the number of cells.
const BEAM_CELLS: usize = 1200;
/// A player can see to the end from here, so a wasted step counts for more.
const IN_SIGHT: usize = 10;

#[derive(Default)]
pub(super) struct StepJudge {
    distances: Distances,
    estimate: Option<(Board, Beam)>,
}

impl StepJudge {
    fn prove(&mut self, board: &Board, played: Push) -> Option<Finding> {
        let left = self.distances.of(board)?;
        let (mut after, mut then, mut sound) = (*board, left, 0);
        for made in 0..played.tiles {
            after.slide(played.direction);
            let gains = then > 0 && self.distances.takes(&after, then - 1)?;
            then = if gains { then - 1 } else { then + 1 };
            sound += u8::from(gains && sound == made);
        }
        let better = match sound {
            0 => Push::one(self.first_good_move(board, left, played.direction)?),
            tiles => Push { tiles, ..played },
        };
        Some(Finding { played, better, left, wasted: then + usize::from(played.tiles) - left, exact: true })
    }

    /// The first in a fixed order, so that the answer does not depend on which moves were judged before.
    fn first_good_move(&mut self, board: &Board, left: usize, bad: Direction) -> Option<Direction> {
        // Moves towards home go first, since finding a way is quicker than ruling one out.
        let mut choices = Vec::new();
        for direction in Direction::ALL.into_iter().filter(|&direction| direction != bad) {
            if let Some((after, was, is)) = board.after(direction) {
                choices.insert(if is < was { 0 } else { choices.len() }, (direction, after));
            }
        }
        let last = choices.pop().map_or(bad, |(direction, _)| direction);
        for (direction, after) in choices {
            if self.distances.takes(&after, left - 1)? {
                return Some(direction);
            }
        }
        Some(last)
    }

    fn estimate(&mut self, board: &Board, played: Push) -> Option<Finding> {
        self.estimate.take_if(|(estimated, _)| estimated != board);
        let beam = || (*board, Beam::new(*board, BEAM_CELLS / board.tiles().len()));
        let length = self.estimate.get_or_insert_with(beam).1.step(&mut 0)?.len();
        self.estimate = None;

        let (mut after, tiles) = (*board, usize::from(played.tiles));
        (0..tiles).for_each(|_| _ = after.slide(played.direction));
        let (fewest, way) = nearby::look_ahead(board, HORIZON);
        let (later, rest) = nearby::look_ahead(&after, HORIZON - tiles);
        let detours = later + (after.manhattan() + tiles - board.manhattan()) / 2;
        let wasted = 2 * detours.saturating_sub(fewest).min(tiles);
        // Where both searches reach the end, nothing is left to estimate.
        let is_whole = way.len() == board.manhattan() + 2 * fewest;
        let exact = is_whole && (wasted == 2 * tiles || rest.len() == after.manhattan() + 2 * later);
        let better = if wasted == 0 { played } else { Push::one(*way.first().unwrap_or(&played.direction)) };
        Some(Finding { played, better, left: if is_whole { way.len() } else { length }, wasted, exact })
    }
}

impl Judge<Slide> for StepJudge {
    fn step(&mut self, before: &Slide, played: &[Step<Push>]) -> Option<Verdict<Vec<Step<Push>>>> {
        let (board, played) = (before.board(), played.iter().find_map(|step| step.action())?);
        let finding =
            if Distances::cover(board) { self.prove(board, played) } else { self.estimate(board, played) }?;
        let (loss, tiles) = (finding.wasted as u32, u32::from(played.tiles));
        let loses_puzzle =
            matches!(before.task(), Task::Puzzle { .. }) && before.steps_left() >= Some(finding.left as u32);
        let bounds = if !finding.exact {
            // Looking ahead can be a detour out, so it calls nothing a mistake.
            [2, 4, u32::MAX, u32::MAX]
        } else if loses_puzzle {
            [2; 4]
        } else if finding.left <= IN_SIGHT {
            [2, 2, 2, 4]
        } else {
            [2, 2, 4, 6]
        };
        Some(Verdict {
            played: played.to_json(board),
            best: finding.better.to_json(board),
            better: vec![Step::Act(finding.better)],
            worth: Worth::StepsLeft,
            value: finding.left as i32,
            loss,
            grade: Grade::of_loss(loss, bounds),
            // The share of its steps that were on a shortest way. A doubted step counts for half.
            accuracy: (100 - loss * if finding.exact { 50 } else { 25 } / tiles) as u8,
            exact: finding.exact,
            fine: finding.is_fine(board),
            why: finding.reason(board),
            luck: None,
            finesse_faults: None,
        })
    }
}
