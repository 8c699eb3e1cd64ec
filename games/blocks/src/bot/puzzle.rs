//! The exact search that answers puzzles and lessons: every placement of every piece left, with and without hold.

use fangcun_core::{Discard, Line, Progress, Search, Step};

use super::routes::Routes;
use crate::Action;
use crate::movegen::Placement;
use crate::piece::{Kind, Spin, VISIBLE_ROWS, WIDTH};
use crate::rules::{Aim, Chains, Player};
use crate::stack::{Stack, bit_length};

/// Before each command, so that an answer can be watched.
const PACE_MS: u32 = 220;

#[derive(Clone, Copy)]
struct Move {
    holds: bool,
    to: Placement,
}

#[derive(Clone, Copy)]
struct Node {
    stack: Stack,
    chains: Chains,
    held: Option<Kind>,
    can_hold: bool,
    /// Where the falling piece is in the queue.
    next: usize,
    pieces_left: u32,
}

pub(super) struct Answer {
    player: Player,
    aim: Aim,
    allows_hold: bool,
    /// The falling piece first.
    queue: Vec<Kind>,
    root: Node,
    /// The first moves still to try, next one last.
    untried: Vec<Move>,
    /// The next first move is the obvious one, and there is no answer if it wins.
    obvious_must_miss: bool,
    line: Option<Vec<Step<Action>>>,
}

impl Answer {
    /// `None` if there is no task to answer.
    pub(super) fn new(player: &Player, obvious_must_miss: bool) -> Option<Answer> {
        let (task, falling) = player.task.zip(player.falling())?;
        let root = Node {
            stack: *player.field.stack(),
            chains: player.chains,
            held: player.held,
            can_hold: player.can_hold,
            next: 0,
            pieces_left: task.pieces - player.pieces,
        };
        let mut answer = Answer {
            player: player.clone(),
            aim: task.aim,
            allows_hold: task.allows_hold,
            queue: [&[falling.piece.kind], player.preview()].concat(),
            root,
            untried: Vec::new(),
            obvious_must_miss,
            line: None,
        };
        answer.untried = answer.moves(&root);
        let moves = &mut answer.untried;
        let obvious = (0..moves.len())
            .filter(|&at| !moves[at].holds)
            .max_by_key(|&at| appeal(root.stack, moves[at].to));
        if let Some(obvious) = obvious {
            let obvious = moves.remove(obvious);
            moves.push(obvious);
        }
        Some(answer)
    }

    fn moves(&self, node: &Node) -> Vec<Move> {
        let falling = self.queue.get(node.next).copied();
        let swapped = node.held.or(self.queue.get(node.next + 1).copied()).filter(|_| node.can_hold);
        let (mut moves, mut placements) = (Vec::new(), Vec::new());
        let ceiling = self.ceiling(node);
        for (holds, kind) in [(false, falling), (true, swapped)] {
            let Some(kind) = kind.filter(|&kind| node.pieces_left > 1 || self.can_finish(kind)) else {
                continue;
            };
            node.stack.placements(kind, &mut placements);
            let low_enough = placements.iter().filter(|to| to.piece.y + to.piece.shape().height <= ceiling);
            moves.extend(low_enough.map(|&to| Move { holds, to }));
        }
        moves
    }

    fn can_finish(&self, kind: Kind) -> bool {
        match self.aim {
            Aim::FourRows => kind == Kind::I,
            Aim::SpinDouble | Aim::SpinTriple => kind == Kind::T,
            Aim::EmptyField | Aim::BackToBack => true,
        }
    }

    /// A field can be emptied only of as many rows as its cells and the pieces left could fill.
    fn ceiling(&self, node: &Node) -> i8 {
        let cells = node.stack.columns.iter().map(|column| column.count_ones()).sum::<u32>();
        let rows = (cells + 4 * node.pieces_left) / WIDTH as u32;
        if self.aim == Aim::EmptyField { rows as i8 } else { VISIBLE_ROWS as i8 }
    }

    /// The moves that win, last first, if `first` begins any.
    fn win_from(&self, mut node: Node, first: Move) -> Option<Vec<Move>> {
        let rows = node.stack.place(first.to.piece).count_ones();
        if self.aim.is_met_by(&node.chains.extend(rows, first.to.spin, node.stack.height() == 0)) {
            return Some(vec![first]);
        }
        if node.pieces_left == 1 {
            return None;
        }
        if first.holds && node.held.replace(self.queue[node.next]).is_none() {
            node.next += 1;
        }
        let node = Node {
            next: node.next + 1,
            pieces_left: node.pieces_left - 1,
            can_hold: self.allows_hold,
            ..node
        };
        let mut line = self.moves(&node).into_iter().find_map(|next| self.win_from(node, next))?;
        line.push(first);
        Some(line)
    }

    /// The commands of these moves, if the rules agree that they win.
    fn spell(&self, moves: &[Move]) -> Option<Vec<Step<Action>>> {
        let (mut player, mut steps) = (self.player.clone(), Vec::new());
        let mut give = |player: &mut Player, action| {
            steps.extend([Step::Wait(PACE_MS), Step::Act(action)]);
            player.apply(action, &mut Discard).ok()
        };
        for &Move { holds, to } in moves.iter().rev() {
            if holds {
                give(&mut player, Action::Hold)?;
            }
            let falling = player.falling()?;
            let start = Placement { piece: falling.piece, spin: falling.spin };
            let routes = Routes::new(player.field.stack(), start, false);
            let arrives = |end: &Placement| end.piece.canonical() == to.piece && end.spin == to.spin;
            let &(_, stop) = routes.ends.iter().find(|(end, _)| arrives(end))?;
            for action in routes.commands_to(stop).into_iter().chain([Action::HardDrop]) {
                give(&mut player, action)?;
            }
        }
        (player.status == fangcun_core::Status::Won).then_some(steps)
    }

    /// The steps up to the first lock, for a bot that plays a piece at a time.
    pub(super) fn first_piece(mut self) -> Option<Vec<Step<Action>>> {
        while self.step() != Progress::Done {}
        Some(self.line?.split_inclusive(|&step| step == Step::Act(Action::HardDrop)).next()?.to_vec())
    }
}

/// How good a placement looks at a glance: a straight drop that clears most, covers least and lies lowest.
fn appeal(mut stack: Stack, to: Placement) -> (bool, u32, i32, i8) {
    let from_above = crate::Piece { y: VISIBLE_ROWS as i8, ..to.piece };
    let is_plain = to.spin == Spin::None && stack.dropped(from_above) == to.piece;
    let rows = stack.place(to.piece).count_ones();
    let holes: u32 = stack.columns.iter().map(|&column| bit_length(column) - column.count_ones()).sum();
    (is_plain, rows, -(holes as i32), -to.piece.y)
}

impl Search<Action> for Answer {
    fn step(&mut self) -> Progress {
        let Some(first) = self.untried.pop() else { return Progress::Done };
        let must_miss = std::mem::take(&mut self.obvious_must_miss);
        if let Some(moves) = self.win_from(self.root, first) {
            self.line = self.spell(&moves).filter(|_| !must_miss);
            if must_miss || self.line.is_some() {
                self.untried.clear();
                return Progress::Done;
            }
        }
        Progress::Working
    }

    fn best(&self) -> Option<Line<Action>> {
        Some(Line { steps: self.line.clone()?, optimal: false })
    }
}
