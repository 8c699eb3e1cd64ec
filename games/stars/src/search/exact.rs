//! A full search of a small board by the real rules, powers and chains included.

use fangcun_core::{Cell, Discard};

use crate::board::Board;
use crate::rules::{Kind, Stars, pop};
use crate::scoring::Scoring;

/// The pops that one slice tries.
const POPS_A_SLICE: u32 = 1000;
const BUCKETS: usize = 1 << 12;
/// What an empty board is worth where nothing else counts.
const EMPTIED: u32 = 100;

/// The most that one tap leads to.
#[derive(Clone, Copy)]
pub(crate) struct Outcome {
    pub tap: Cell,
    /// Points with the end bonus, or where only emptying counts, more than 0 if it can be done.
    pub worth: u32,
}

/// It remembers each position that it has finished, so a slice that runs out can simply begin again.
pub(crate) struct Exact {
    kind: Kind,
    known: Vec<Vec<(u64, u32)>>,
    pops_left: u32,
}

impl Exact {
    pub(crate) fn new(kind: Kind) -> Exact {
        Exact { kind, known: vec![Vec::new(); BUCKETS], pops_left: 0 }
    }

    /// One for each group. `None` if it needs another slice.
    pub(crate) fn outcomes(&mut self, board: &Board, taps_left: Option<u32>) -> Option<Vec<Outcome>> {
        self.pops_left = POPS_A_SLICE;
        let outcome = |group: Vec<Cell>| {
            Some(Outcome { tap: group[0], worth: self.worth_after(board, group, taps_left)? })
        };
        board.groups().into_iter().map(outcome).collect()
    }

    /// A best line from this tap on, once [`Exact::outcomes`] has answered for the game's position.
    pub(crate) fn line(&mut self, game: &Stars, first: Cell) -> Vec<Cell> {
        let (mut taps, mut game) = (vec![first], game.after(&[first]));
        while game.is_board_open() {
            let Some(outcomes) = self.outcomes(&game.board, game.moves_left) else { continue };
            let Some(best) = outcomes.iter().max_by_key(|outcome| outcome.worth) else { break };
            taps.push(best.tap);
            game = game.after(&[best.tap]);
        }
        taps
    }

    fn worth_after(&mut self, board: &Board, group: Vec<Cell>, taps_left: Option<u32>) -> Option<u32> {
        self.pops_left = self.pops_left.saturating_sub(1);
        let mut next = board.clone();
        let points = pop(&mut next, board.with_powers(group), self.kind == Kind::Chain, &mut Discard);
        let to_come = self.worth(&next, taps_left.map(|taps| taps.saturating_sub(1)))?;
        Some(if self.kind.is_won_by_emptying() { to_come } else { points + to_come })
    }

    fn worth(&mut self, board: &Board, taps_left: Option<u32>) -> Option<u32> {
        let empties = self.kind.is_won_by_emptying();
        if empties {
            let counts = board.colour_counts();
            let colours = counts.iter().filter(|&&count| count > 0).count() as u32;
            if colours == 0 || counts.contains(&1) || taps_left.is_some_and(|taps| taps < colours) {
                return Some(if colours == 0 { EMPTIED } else { 0 });
            }
        }
        let key = board.fingerprint() ^ u64::from(taps_left.unwrap_or(0));
        let bucket = (key >> 40) as usize % BUCKETS;
        if let Some(&(_, worth)) = self.known[bucket].iter().find(|(known, _)| *known == key) {
            return Some(worth);
        }
        self.pops_left.checked_sub(1)?;
        let groups = board.groups();
        let mut best = if groups.is_empty() && !empties { Scoring::PopStar.bonus(board.count()) } else { 0 };
        for group in groups {
            if taps_left != Some(0) && !(empties && best == EMPTIED) {
                best = best.max(self.worth_after(board, group, taps_left)?);
            }
        }
        self.known[bucket].push((key, best));
        Some(best)
    }
}
