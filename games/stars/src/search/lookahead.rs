//! A beam over the real rules, one layer a move, for the modes whose powers and chains the planner lacks.

use fangcun_core::{Cell, Discard, Progress, Rules};

use crate::rules::{Action, Phase, Stars};
use crate::scoring::Scoring;

/// Each is some twenty pops.
const POSITIONS_A_STEP: usize = 8;

struct Branch {
    game: Stars,
    taps: Vec<Cell>,
    worth: i64,
}

impl Branch {
    /// The score, and some of what is there to be taken.
    fn appraise(game: &Stars) -> i64 {
        let groups = game.board.groups();
        let mut worth = i64::from(game.score);
        if game.moves_left.is_some() {
            let points = groups
                .iter()
                .map(|group| Scoring::PopStar.group(game.board.with_powers(group.clone()).len() as u32));
            worth += i64::from(points.max().unwrap_or(0));
        }
        let mut lone = game.board.count();
        for group in &groups {
            lone -= group.len() as u32;
            worth += i64::from(Scoring::PopStar.group(group.len() as u32) / 2);
        }
        // With a move limit, the end bonus is out of reach anyway.
        worth
            - if game.moves_left.is_some() {
                0
            } else {
                60 * i64::from(lone) - 50 * i64::from(game.board.count())
            }
    }

    /// Of a finished line: a win first, then moves to spare, then the score.
    fn rank(&self) -> (bool, Option<u32>, u32) {
        let has_won = self.game.phase == Phase::Won;
        (has_won, self.game.moves_left.filter(|_| has_won), self.game.score)
    }
}

pub(super) struct Lookahead {
    width: usize,
    current: Vec<Branch>,
    /// Best first.
    next: Vec<Branch>,
    best: Option<Branch>,
}

impl Lookahead {
    pub(super) fn new(game: &Stars, width: usize) -> Lookahead {
        let opening = Branch { game: game.clone(), taps: Vec::new(), worth: 0 };
        Lookahead { width, current: vec![opening], next: Vec::new(), best: None }
    }

    pub(super) fn taps(&self) -> Option<&[Cell]> {
        self.best.as_ref().map(|branch| &branch.taps[..])
    }

    pub(super) fn step(&mut self) -> Progress {
        for _ in 0..POSITIONS_A_STEP {
            match self.current.pop() {
                Some(branch) => self.expand(&branch),
                None if self.next.is_empty() || self.best.as_ref().is_some_and(|best| best.rank().0) => {
                    return Progress::Done;
                }
                None => self.current = std::mem::take(&mut self.next),
            }
        }
        Progress::Working
    }

    fn expand(&mut self, parent: &Branch) {
        for group in parent.game.board.groups() {
            let mut game = parent.game.clone();
            if game.apply(Action::Tap(group[0]), &mut Discard).is_err() {
                continue;
            }
            let taps = [&parent.taps[..], &group[..1]].concat();
            let branch = Branch { worth: Branch::appraise(&game), game, taps };
            if branch.game.phase == Phase::Popping {
                self.keep(branch);
            } else if self.best.as_ref().is_none_or(|best| branch.rank() > best.rank()) {
                self.best = Some(branch);
            }
        }
    }

    fn keep(&mut self, branch: Branch) {
        let at = self.next.partition_point(|kept| kept.worth > branch.worth);
        let mut equals = self.next[at..].iter().take_while(|kept| kept.worth == branch.worth);
        if at < self.width && !equals.any(|kept| kept.game.board == branch.game.board) {
            self.next.insert(at, branch);
            self.next.truncate(self.width);
        }
    }
}
