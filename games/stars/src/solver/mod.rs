//! Hints, proofs and the bot: which search serves each mode, and with what budget.

mod beam;
mod lookahead;
mod outlook;
mod packed;
mod planner;
#[cfg(test)]
mod tests;

use fangcun_core::{Cell, Discard, Goal, Line, Progress, Rules, Search, Solver, Step};

use lookahead::Lookahead;
pub use planner::{Aim, Plan, Planner};

use crate::rules::{Action, Kind, Phase, Stars};
use crate::scoring::Scoring;

/// How long the bot takes over a tap against the clock: a quick person's pace.
const BOT_TAP_MS: u32 = 800;

/// A budget, for whichever search the mode uses.
#[derive(Clone, Copy)]
struct Effort {
    planner_nodes: u64,
    lookahead_width: usize,
}

const BOT: Effort = Effort { planner_nodes: 40_000, lookahead_width: 6 };
const HINT: Effort = Effort { planner_nodes: 200_000, lookahead_width: 12 };
const THOROUGH: Effort = Effort { planner_nodes: 2_000_000, lookahead_width: 100 };

enum Method {
    Planner { planner: Box<Planner>, budget: u64 },
    Lookahead(Box<Lookahead>),
}

/// A search to the end of the board in play.
struct BoardSearch {
    game: Stars,
    method: Method,
    /// A line that is known to win, for when the search finds none.
    fallback: Option<Vec<Cell>>,
}

impl BoardSearch {
    fn new(game: &Stars, effort: Effort, clear_aim: Aim) -> BoardSearch {
        let method = if matches!(game.kind, Kind::Moves | Kind::Chain) {
            // The cost grows with the square of the stars, and an imported board can hold 400.
            let crowding = (game.board.count() as usize / 100).max(1).pow(2);
            Method::Lookahead(Box::new(Lookahead::new(game, effort.lookahead_width.div_ceil(crowding))))
        } else {
            let aim = if game.kind == Kind::Clear { clear_aim } else { Aim::Score };
            let planner = Box::new(Planner::new(&game.board, Scoring::PopStar, aim));
            Method::Planner { planner, budget: effort.planner_nodes }
        };
        BoardSearch { game: game.clone(), method, fallback: None }
    }
}

impl Search<Action> for BoardSearch {
    fn step(&mut self) -> Progress {
        let progress = match &mut self.method {
            Method::Planner { planner, budget } => planner.step(budget.saturating_sub(planner.nodes())),
            Method::Lookahead(lookahead) => lookahead.step(),
        };
        // The whole search is short, and a hint that moves about is worse than one that waits.
        if progress == Progress::Done { Progress::Done } else { Progress::Working }
    }

    fn best(&self) -> Option<Line<Action>> {
        match &self.method {
            Method::Planner { planner, .. } => {
                let plan = planner.best()?;
                Some(match &self.fallback {
                    Some(taps) if plan.left > 0 => self.game.line(taps, false),
                    _ => self.game.line(&plan.taps, planner.is_optimal() && self.game.kind == Kind::Classic),
                })
            }
            Method::Lookahead(lookahead) => Some(self.game.line(lookahead.taps()?, false)),
        }
    }
}

/// A search whose line counts only if it wins.
struct Proof(BoardSearch);

impl Search<Action> for Proof {
    fn step(&mut self) -> Progress {
        self.0.step()
    }

    fn best(&self) -> Option<Line<Action>> {
        self.0.best().filter(|line| {
            let mut game = self.0.game.clone();
            let mut play = |step: &Step<Action>| matches!(*step, Step::Act(action) if game.apply(action, &mut Discard).is_ok());
            line.steps.iter().all(&mut play) && game.phase == Phase::Won
        })
    }
}

impl Stars {
    /// As many of the taps as the rules take: in `timed`, the target can end a board early.
    fn line(&self, taps: &[Cell], optimal: bool) -> Line<Action> {
        let mut game = self.clone();
        let actions = taps.iter().map(|&cell| Action::Tap(cell));
        let steps =
            actions.take_while(|&action| game.apply(action, &mut Discard).is_ok()).map(Step::Act).collect();
        Line { steps, optimal }
    }

    fn known_solution(&self) -> Option<Vec<Cell>> {
        (self.is_fresh && !self.solution.taps.is_empty()).then(|| self.solution.taps.clone())
    }
}

impl Solver for Stars {
    fn bot_line(&self) -> Vec<Step<Action>> {
        match self.phase {
            Phase::Popping => {}
            Phase::AwaitingDeal => return vec![Step::Act(Action::Deal)],
            Phase::Won | Phase::Lost => return Vec::new(),
        }
        let mut search = BoardSearch::new(self, BOT, Aim::Clear);
        while search.step() != Progress::Done {}
        let mut steps = Vec::new();
        for tap in search.best().map_or(Vec::new(), |line| line.steps) {
            if self.kind == Kind::Timed {
                steps.push(Step::Wait(BOT_TAP_MS));
            }
            steps.push(tap);
        }
        steps
    }

    fn search(&self, goal: Goal) -> Option<Box<dyn Search<Action>>> {
        if self.phase != Phase::Popping {
            return None;
        }
        let fallback = self.known_solution();
        Some(match (goal, self.kind) {
            (Goal::Hint, _) => Box::new(BoardSearch { fallback, ..BoardSearch::new(self, HINT, Aim::Clear) }),
            (Goal::Best, Kind::Moves) => Box::new(Proof(BoardSearch::new(self, THOROUGH, Aim::Score))),
            (Goal::Best, _) => {
                Box::new(BoardSearch { fallback, ..BoardSearch::new(self, THOROUGH, Aim::ClearThenScore) })
            }
            (Goal::Proof, Kind::Clear) => match fallback {
                Some(taps) => self.line(&taps, false).into_search(),
                None => Box::new(Proof(BoardSearch::new(self, THOROUGH, Aim::Clear))),
            },
            // A hint is then sure to find the same win.
            (Goal::Proof, Kind::Moves) => Box::new(Proof(BoardSearch::new(self, HINT, Aim::Score))),
            _ => return None,
        })
    }

    fn is_same_move(&self, one: Action, other: Action) -> bool {
        match (one, other) {
            (Action::Tap(one), Action::Tap(other)) => self.board.joined(one).contains(&other),
            _ => one == other,
        }
    }
}
