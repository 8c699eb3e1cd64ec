//! Spends a budget of nodes on beams: narrow ones to choose the colour to save, wide ones in several styles, and
//! last a few that look for a better end to the best line.

use fangcun_core::{Cell, Progress};

use super::beam::{Beam, Position};
use super::outlook::{Counts, Outlook, Style};
use super::packed::{Packed, Spot};
use crate::board::Board;
use crate::scoring::Scoring;

/// A node is one group tried on one board.
const NODES_A_STEP: u64 = 4000;
/// How many of the commonest colours are tried as the one to save.
const PROBED_COLOURS: usize = 3;
/// The wide beams, in order: the rank of the colour that each saves, and its style.
const TURNS: [(usize, Style); 7] = [
    (0, Style { tidiness: 11, thrift: 22 }),
    (0, Style { tidiness: 7, thrift: 36 }),
    (1, Style { tidiness: 16, thrift: 45 }),
    (0, Style { tidiness: 26, thrift: 70 }),
    (2, Style { tidiness: 14, thrift: 45 }),
    (1, Style { tidiness: 8, thrift: 20 }),
    (0, Style { tidiness: 4, thrift: 8 }),
];

/// One part in this many of the budget goes to new endings.
const ENDINGS_SHARE: u64 = 5;
/// The new endings, in order: the percentage of the stars that is left where each starts, and its style.
const ENDINGS: [(u32, Style); 5] = [
    (80, Style { tidiness: 11, thrift: 22 }),
    (65, Style { tidiness: 30, thrift: 60 }),
    (65, Style { tidiness: 11, thrift: 22 }),
    (50, Style { tidiness: 30, thrift: 60 }),
    (50, Style { tidiness: 11, thrift: 22 }),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Score,
    /// An empty board, or else the fewest stars left. The first line that empties it ends the search.
    Clear,
    /// The best score among the lines that leave the fewest stars.
    ClearThenScore,
}

/// A whole game on one board: no group is left after its taps.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    pub taps: Vec<Cell>,
    /// With the end bonus.
    pub score: u32,
    pub left: u32,
}

impl Aim {
    /// Higher is better.
    pub fn rank(self, plan: &Plan) -> (i64, i64) {
        self.rank_ending(plan.score, plan.left)
    }

    fn rank_ending(self, score: u32, left: u32) -> (i64, i64) {
        let (score, fewness) = (i64::from(score), -i64::from(left));
        if self == Aim::Score { (score, fewness) } else { (fewness, score) }
    }
}

struct Attempt {
    beam: Beam,
    /// Which of the planner's colours it saves.
    saved: usize,
    /// Where it should end, unless it has all the budget that is left.
    last_node: Option<u64>,
    wants_score: bool,
    /// Whether it starts partway along the best line, and so proves nothing.
    is_ending: bool,
}

/// A resumable search of one board. It has a plan from the start, and only ever swaps it for a better one.
pub struct Planner {
    scoring: Scoring,
    aim: Aim,
    height: u8,
    opening: Position,
    lane: usize,
    lanes: usize,
    /// The colours worth saving, each with the best score that saving it has given.
    colours: Vec<(u32, u8)>,
    /// How many beams have ended.
    round: usize,
    attempt: Option<Attempt>,
    nodes: u64,
    best: Option<Plan>,
    /// The best plan's taps, and which of the colours its beam saved.
    best_line: (Vec<Spot>, usize),
    /// How many new endings have begun.
    endings: usize,
    is_optimal: bool,
}

impl Planner {
    pub fn new(board: &Board, scoring: Scoring, aim: Aim) -> Planner {
        let mut counts = Counts::default();
        for (_, star) in board.stars() {
            counts[usize::from(star.colour)] += 1;
        }
        let mut colours = Vec::new();
        let mut rest = counts;
        while let Some(colour) = (0..Board::MOST_COLOURS).max_by_key(|&colour| rest[usize::from(colour)])
            && colours.len() < PROBED_COLOURS
        {
            rest[usize::from(colour)] = 0;
            colours.push((0, colour));
        }
        let opening = Position::opening(Packed::new(board), counts);
        let mut planner = Planner {
            scoring,
            aim,
            height: board.height(),
            opening,
            lane: 0,
            lanes: 1,
            colours,
            round: 0,
            attempt: None,
            nodes: 0,
            best: None,
            best_line: (Vec::new(), 0),
            endings: 0,
            is_optimal: !board.has_group(),
        };
        if planner.is_optimal {
            planner.offer(&planner.opening.clone(), 0);
        }
        planner
    }

    /// Makes it one of several planners on this board, each of which runs different beams.
    pub fn in_lane(self, lane: usize, lanes: usize) -> Planner {
        Planner { lane, lanes: lanes.max(1), ..self }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    pub fn best(&self) -> Option<&Plan> {
        self.best.as_ref()
    }

    /// Whether no plan can serve the aim better.
    pub fn is_optimal(&self) -> bool {
        self.is_optimal
    }

    /// Works for about a millisecond, paced to end when `nodes_left` more are spent. The caller may revise that
    /// figure at every step. Once it is 0, the beam in hand narrows and ends at once.
    pub fn step(&mut self, nodes_left: u64) -> Progress {
        if self.is_optimal || (self.attempt.is_none() && self.best.is_some() && nodes_left < NODES_A_STEP) {
            return Progress::Done;
        }
        let reserve = if self.aim == Aim::Score { (self.nodes + nodes_left) / ENDINGS_SHARE } else { 0 };
        let unreserved = nodes_left.saturating_sub(reserve);
        let mut attempt = match self.attempt.take() {
            Some(attempt) => attempt,
            None if self.best.is_some() && unreserved < reserve / 4 => self.next_ending(nodes_left),
            None => self.next_beam(unreserved),
        };
        let nodes_left = if attempt.is_ending { nodes_left } else { unreserved };
        let budget =
            attempt.last_node.map_or(nodes_left, |last| last.saturating_sub(self.nodes).min(nodes_left));
        let first_node = self.nodes;
        let mut progress = Progress::Working;
        while self.nodes < first_node + NODES_A_STEP {
            let Some((position, groups)) =
                attempt.beam.advance(budget.saturating_sub(self.nodes - first_node))
            else {
                self.round += 1;
                // A beam that ignores points may have kept a poorer way to each board.
                let may_score_more = self.aim == Aim::ClearThenScore && !attempt.wants_score;
                let saw_all = attempt.beam.is_exhaustive && !attempt.is_ending;
                self.is_optimal |= saw_all && !(may_score_more && self.is_emptied());
                return progress;
            };
            self.nodes += u64::from(groups) + 2;
            if groups == 0 {
                let best_score = &mut self.colours[attempt.saved].0;
                *best_score = (position.score + self.scoring.bonus(position.left())).max(*best_score);
                if self.offer(&position, attempt.saved) {
                    progress = Progress::Improved;
                }
            }
        }
        self.attempt = Some(attempt);
        progress
    }

    fn is_emptied(&self) -> bool {
        self.best.as_ref().is_some_and(|plan| plan.left == 0)
    }

    fn next_beam(&mut self, nodes_left: u64) -> Attempt {
        let wants_score = self.aim == Aim::Score || self.is_emptied();
        let own_style = TURNS[self.lane % TURNS.len()].1;
        let (budget, saved, style) = match self.round {
            0 => (Some(0), 0, own_style),
            // Most boards that can be emptied give way to a narrow beam.
            round @ ..=PROBED_COLOURS if !wants_score => {
                (Some(nodes_left >> (9 - 2 * round)), (round + self.lane) % PROBED_COLOURS, own_style)
            }
            round @ ..=PROBED_COLOURS => (Some(nodes_left / 40), round - 1, own_style),
            round => {
                let turn = self.lane + (round - PROBED_COLOURS - 1) * self.lanes;
                let (rank, style) = TURNS[turn % TURNS.len()];
                // Past this, a different beam gains more than a wider one. Each lap of the turns is wider.
                let enough = (u64::from(self.opening.left()).pow(2) * if wants_score { 100 } else { 30 })
                    << (turn / TURNS.len()).min(20);
                ((2 * enough < nodes_left).then_some(enough), self.colour_ranked(rank), style)
            }
        };
        let outlook = if wants_score {
            Outlook::saving(self.colours[saved].1, &self.opening.counts, self.scoring, style)
        } else {
            Outlook::emptying(self.colours[saved].1, style)
        };
        let last_node = budget.map(|budget| self.nodes + budget);
        Attempt {
            beam: Beam::new(&self.opening, self.scoring, outlook, self.lanes),
            saved,
            last_node,
            wants_score,
            is_ending: false,
        }
    }

    /// A beam that is as wide for a fraction of the cost, since it has fewer stars to deal with.
    fn next_ending(&mut self, nodes_left: u64) -> Attempt {
        let (turn, (spots, saved)) = (self.endings % ENDINGS.len(), &self.best_line);
        let (percent, style) = ENDINGS[turn];
        let mut from = self.opening.clone();
        for &spot in spots {
            if from.left() * 100 > self.opening.left() * percent {
                from = from.after(spot, self.scoring);
            }
        }
        self.endings += 1;
        // The budget must run down even where the line has no end left to change.
        self.nodes += spots.len() as u64 + 1;
        let outlook = Outlook::saving(self.colours[*saved].1, &from.counts, self.scoring, style);
        Attempt {
            beam: Beam::new(&from, self.scoring, outlook, self.lanes),
            saved: *saved,
            last_node: Some(self.nodes + nodes_left / (ENDINGS.len() - turn) as u64),
            wants_score: true,
            is_ending: true,
        }
    }

    /// A narrow probe is a noisy judge, so a colour's numbers count as much as its probe's score.
    fn colour_ranked(&self, rank: usize) -> usize {
        let promise = |at: usize| {
            let (score, colour) = self.colours[at];
            (score + self.scoring.group(self.opening.counts[usize::from(colour)].into()), at)
        };
        let better_than = |at| (0..PROBED_COLOURS).filter(|&other| promise(other) > promise(at)).count();
        (0..PROBED_COLOURS).find(|&at| better_than(at) == rank).unwrap_or(0)
    }

    /// Takes a position with no group as the plan, if it is the best so far.
    fn offer(&mut self, end: &Position, saved: usize) -> bool {
        let left = end.left();
        let score = end.score + self.scoring.bonus(left);
        let is_better =
            self.best.as_ref().is_none_or(|best| self.aim.rank_ending(score, left) > self.aim.rank(best));
        if is_better {
            self.best_line = (end.spots(), saved);
            let taps = self.best_line.0.iter().map(|spot| spot.cell(self.height)).collect();
            self.best = Some(Plan { taps, score, left });
            self.is_optimal |= self.aim == Aim::Clear && left == 0;
        }
        is_better
    }
}
