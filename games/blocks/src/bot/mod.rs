//! The bot: a beam search over the preview and hold, played through ordinary commands at a person's pace.

mod judge;
mod par;
mod puzzle;
mod routes;
#[cfg(test)]
mod task_tests;

use fangcun_core::{Discard, Goal, Line, Search, Solver, Step};

use crate::modes::Variant;
use crate::movegen::Placement;
use crate::piece::{Kind, VISIBLE_ROWS};
use crate::rules::Player;
use crate::stack::Stack;
use crate::{Action, Blocks};
use judge::Style;
use routes::Routes;

const BEAM_WIDTH: usize = 10;
/// Pieces after the first.
const LOOK_AHEAD: usize = 4;
/// Outweighs any stack, so that a piece locks out of sight only if it has nowhere else to go.
const LOCK_OUT: i32 = -1_000_000;
/// Milliseconds before each command and before the hard drop. A fast fall needs the quicker ones.
const PACES: [(u32, u32); 3] = [(110, 150), (30, 190), (0, 300)];

#[derive(Clone, Copy)]
struct Node {
    stack: Stack,
    held: Option<Kind>,
    /// How many pieces of the preview are used up.
    taken: usize,
    reward: i32,
    /// The reward and the stack's value.
    rating: i32,
    /// Which first move it comes from: whether that holds, and its stop among the routes.
    first: (bool, usize),
}

impl Node {
    fn after(mut self, placement: Placement, style: Style) -> Node {
        let rows = self.stack.place(placement.piece).count_ones();
        self.reward += style.reward(rows, placement.spin, &self.stack);
        if placement.piece.y >= VISIBLE_ROWS as i8 {
            self.reward += LOCK_OUT;
        }
        self.rating = self.reward + style.value(&self.stack);
        self
    }
}

/// The best nodes offered to it, best first, with no position twice.
#[derive(Default)]
struct Beam(Vec<Node>);

impl Beam {
    fn offer(&mut self, node: Node) {
        let rank = self.0.iter().rposition(|kept| kept.rating >= node.rating).map_or(0, |at| at + 1);
        let is_same = |kept: &Node| kept.held == node.held && kept.stack == node.stack;
        if rank < BEAM_WIDTH && !self.0[..rank].iter().any(is_same) {
            self.0.truncate(BEAM_WIDTH - 1);
            self.0.insert(rank, node);
        }
    }

    /// One piece further on.
    fn deepen(&self, preview: &[Kind], style: Style) -> Beam {
        let (mut deeper, mut placements) = (Beam::default(), Vec::new());
        for node in &self.0 {
            let Some(&next) = preview.get(node.taken) else { continue };
            let plain = (Some(next), Node { taken: node.taken + 1, ..*node });
            let swapped = match node.held {
                Some(held) => ((held != next).then_some(held), Node { held: Some(next), ..plain.1 }),
                None => (
                    preview.get(node.taken + 1).copied(),
                    Node { held: Some(next), taken: node.taken + 2, ..*node },
                ),
            };
            for (kind, node) in [plain, swapped] {
                let Some(kind) = kind else { continue };
                node.stack.placements(kind, &mut placements);
                for &placement in &placements {
                    deeper.offer(node.after(placement, style));
                }
            }
        }
        deeper
    }
}

impl Player {
    /// The commands for the falling piece, short of the hard drop.
    fn plan(&self) -> Option<Vec<Action>> {
        let (falling, stack, preview) = (self.falling()?, *self.field.stack(), self.preview());
        let instant_fall = self.row_micros() == 0;
        let style = match self.variant {
            Variant::Dig | Variant::Classic => Style::Safe,
            _ if instant_fall => Style::Safe,
            _ => Style::Score,
        };
        let root = Node { stack, held: self.held, taken: 0, reward: 0, rating: 0, first: (false, 0) };
        let mut beam = Beam::default();
        let mut explore = |start: Placement, root: Node, holds: bool| {
            let routes = Routes::new(&stack, start, instant_fall);
            for &(placement, stop) in &routes.ends {
                beam.offer(Node { first: (holds, stop), ..root }.after(placement, style));
            }
            routes
        };
        let plain = explore(Placement { piece: falling.piece, spin: falling.spin }, root, false);
        let swapped = stack.spawn(self.held.unwrap_or(preview[0])).filter(|_| self.can_hold).map(|piece| {
            let root =
                Node { held: Some(falling.piece.kind), taken: usize::from(self.held.is_none()), ..root };
            explore(Placement { piece, spin: Default::default() }, root, true)
        });
        for _ in 0..LOOK_AHEAD {
            match beam.deepen(preview, style) {
                deeper if deeper.0.is_empty() => break,
                deeper => beam = deeper,
            }
        }
        Some(match beam.0.first()?.first {
            (false, stop) => plain.commands_to(stop),
            (true, stop) => [vec![Action::Hold], swapped?.commands_to(stop)].concat(),
        })
    }

    /// The game after these steps, if it takes them all.
    fn after(&self, steps: &[Step<Action>]) -> Option<Player> {
        let mut game = self.clone();
        for &step in steps {
            match step {
                Step::Act(action) => game.apply(action, &mut Discard).ok()?,
                Step::Wait(ms) => _ = game.wait(ms, &mut Discard),
            }
        }
        Some(game)
    }
}

/// The commands and a hard drop, with waits before them.
fn paced(commands: &[Action], (command_ms, drop_ms): (u32, u32)) -> Vec<Step<Action>> {
    let timed = commands.iter().map(|&command| (command_ms, command)).chain([(drop_ms, Action::HardDrop)]);
    timed
        .flat_map(|(ms, action)| [Step::Wait(ms), Step::Act(action)])
        .filter(|&step| step != Step::Wait(0))
        .collect()
}

/// One piece, at the slowest pace that gravity does not spoil.
fn piece_line(player: &Player) -> Vec<Step<Action>> {
    let Some(commands) = player.plan() else { return Vec::new() };
    let outcome = |steps: &[_]| player.after(steps).map(|game| (game.field, game.chains, game.pieces));
    let at_once = paced(&commands, (0, 0));
    let intended = outcome(&at_once);
    let mut lines = PACES.into_iter().map(|pace| paced(&commands, pace));
    let clock_runs_out =
        player.variant == Variant::Ultra && crate::modes::ULTRA_MS - player.elapsed_ms <= PACES[2].1;
    lines.find(|line| clock_runs_out || outcome(line) == intended).unwrap_or(at_once)
}

impl Solver for Blocks {
    fn bot_line(&self) -> Vec<Step<Action>> {
        if let Some(line) = puzzle::Answer::new(&self.player, false).and_then(puzzle::Answer::first_piece) {
            return line;
        }
        if self.ready_in_ms() > 0 {
            return vec![Step::Wait(self.ready_in_ms())];
        }
        piece_line(&self.player)
    }

    fn search(&self, goal: Goal) -> Option<Box<dyn Search<Action>>> {
        match goal {
            Goal::Hint | Goal::Proof | Goal::Puzzle if self.player.task.is_some() => {
                Some(Box::new(puzzle::Answer::new(&self.player, goal == Goal::Puzzle)?))
            }
            Goal::Par => {
                Some(Box::new(par::Par { player: self.player.clone(), bot: piece_line, steps: Vec::new() }))
            }
            Goal::Hint => Some(Line { steps: self.bot_line(), optimal: false }.into_search()),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use fangcun_core::{AnyRecord, Record, Rules, Setup, Status};

    use super::*;
    use crate::SPEC;

    fn played(setup: Setup) -> Record<Blocks> {
        let mut record = Record::new(setup).unwrap();
        record.play_bot(1000);
        record
    }

    #[test]
    fn wins_every_mode_with_a_goal_in_short_codes() {
        for mode in ["marathon", "sprint", "dig", "ultra"] {
            let record = played(Setup::new(&SPEC, 7).with_mode(mode).unwrap());
            assert_eq!(record.state().status(), Status::Won, "{mode}");
            assert!(record.code().len() as u32 <= 48 + 12 * record.state().player.pieces, "{mode}");
            assert!(record.elapsed_ms() >= 250 * record.state().player.pieces, "{mode} is too fast to watch");
        }
    }

    #[test]
    fn wins_where_the_fall_is_instant() {
        assert_eq!(
            played(Setup::new(&SPEC, 7).with_option("level", "20").unwrap()).state().status(),
            Status::Won
        );
    }

    #[test]
    fn cannot_see_past_the_preview() {
        let line = |hidden: &str| {
            let setup = Setup::new(&SPEC, 1).with_mode("practice").unwrap();
            Blocks::deal(&setup.with_import(format!("XXX..XXXX.\nSZLJOT{hidden}"))).unwrap().bot_line()
        };
        assert_eq!(line("IIII"), line("SSZZ"));
    }
}
