//! Solutions: one at once, shorter ones from ever wider beams, and on small boards the shortest.

mod beam;
mod deepening;
mod orders;
mod pattern;
mod peel;
mod route;
mod tables;

use fangcun_core::{Direction, Goal, Line, Progress, Search, Solver, Step};

use crate::{Board, Push, Slide};
use beam::Beam;
use deepening::Deepening;
use route::Route;
use tables::Tables;

const NARROWEST_BEAM: usize = 32;
/// Each beam is this many times wider than the last.
const WIDENING: usize = 4;
/// The bot moves a tile this often.
const BOT_PACE_MS: u32 = 300;

/// A search for the fewest single-tile moves. It has a whole solution from the start.
pub struct Solving {
    board: Board,
    goal: Goal,
    moves: Vec<Direction>,
    optimal: bool,
    nodes: u64,
    stage: Stage,
}

enum Stage {
    Beam(Box<Beam>),
    Tables,
    Deepening(Box<Deepening>),
    Done,
}

impl Solving {
    pub fn new(board: &Board, goal: Goal) -> Solving {
        let mut route = Route::new(*board);
        while peel::next_line(&mut route) {}
        let stage = Stage::Beam(Box::new(Beam::new(*board, NARROWEST_BEAM)));
        Solving { board: *board, goal, moves: route.moves, optimal: false, nodes: 0, stage }
    }

    pub fn finish(mut self) -> Solving {
        while self.step() != Progress::Done {}
        self
    }

    /// The shortest solution so far: the way that each tile goes.
    pub fn moves(&self) -> &[Direction] {
        &self.moves
    }

    /// Whether no shorter solution exists, by proof.
    pub fn is_optimal(&self) -> bool {
        self.optimal
    }

    /// Positions examined, not counting the tables.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// A beam's cost grows with its width and the length of the solution, so large boards get narrow ones.
    fn can_afford_beam(&self, width: usize) -> bool {
        let budget = match self.goal {
            _ if Tables::cover(&self.board) && self.must_prove() => 10_000,
            Goal::Best => 3_000_000,
            _ => 300_000,
        };
        width * self.moves.len().max(64) <= budget
    }

    /// Up to 4×4 the best line is always proved. Longer boards of few cells get a try.
    fn must_prove(&self) -> bool {
        self.board.width().max(self.board.height()) <= 4
    }

    fn can_afford_deepening(&self) -> bool {
        match (self.goal, self.must_prove()) {
            (Goal::Best, true) => true,
            // A player is waiting, and the line in hand is a good one.
            (Goal::Best, false) | (_, true) => self.nodes < 60_000_000,
            (_, false) => self.nodes < 10_000_000,
        }
    }

    fn after_beam(&mut self, width: usize) -> Stage {
        self.optimal = self.moves.len() == self.board.manhattan();
        if self.optimal {
            Stage::Done
        } else if self.can_afford_beam(width * WIDENING) {
            Stage::Beam(Box::new(Beam::new(self.board, width * WIDENING)))
        } else if Tables::cover(&self.board) && self.goal != Goal::Proof {
            Stage::Tables
        } else {
            Stage::Done
        }
    }
}

impl Search<Push> for Solving {
    fn step(&mut self) -> Progress {
        let before = self.moves.len();
        match &mut self.stage {
            Stage::Beam(beam) => {
                if let Some(moves) = beam.step(&mut self.nodes) {
                    if moves.len() < before {
                        self.moves = moves;
                    }
                    let width = beam.width();
                    self.stage = self.after_beam(width);
                }
            }
            Stage::Tables => {
                if let Some(tables) = Tables::step(&self.board) {
                    self.stage = Stage::Deepening(Box::new(Deepening::new(&self.board, tables)));
                }
            }
            Stage::Deepening(deepening) => {
                if deepening.step(&mut self.moves, &mut self.nodes) {
                    (self.optimal, self.stage) = (true, Stage::Done);
                } else if !self.can_afford_deepening() {
                    self.stage = Stage::Done;
                }
            }
            Stage::Done => {}
        }
        match self.stage {
            Stage::Done => Progress::Done,
            _ if self.moves.len() < before => Progress::Improved,
            _ => Progress::Working,
        }
    }

    fn best(&self) -> Option<Line<Push>> {
        let steps = self.moves.iter().map(|&direction| Step::Act(Push::one(direction))).collect();
        Some(Line { steps, optimal: self.optimal })
    }
}

impl Solver for Slide {
    fn bot_line(&self) -> Vec<Step<Push>> {
        let solving = Solving::new(self.board(), Goal::Proof).finish();
        let paced = |&direction| [Step::Wait(BOT_PACE_MS), Step::Act(Push::one(direction))];
        solving.moves().iter().flat_map(paced).collect()
    }

    fn search(&self, goal: Goal) -> Option<Box<dyn Search<Push>>> {
        Some(Box::new(Solving::new(self.board(), goal)))
    }
}
