//! The fewest commands that take the falling piece to each place where it can lock.

use crate::Action;
use crate::movegen::Placement;
use crate::piece::{HEIGHT, Piece, Spin, Turn, WIDTH};
use crate::stack::Stack;

/// Among routes of one length, the earlier command wins.
const COMMANDS: [Action; 8] = [
    Action::Turn(Turn::Right),
    Action::Turn(Turn::Left),
    Action::Left,
    Action::Right,
    Action::SoftDropToFloor,
    Action::LeftToWall,
    Action::RightToWall,
    Action::SoftDrop,
];

/// How much of the game's handling a player uses. Each value is a count of `COMMANDS`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Handling {
    /// Turns and single shifts, from above.
    Drops = 4,
    /// Also slides and spins on the ground.
    Tucks = 5,
    /// Also auto-shift.
    Fluent = 7,
    /// Also stops in mid-fall, which no player times.
    Exact = 8,
}

struct Stop {
    at: Placement,
    /// The stop before, and the command from there.
    via: Option<(usize, Action)>,
}

pub(crate) struct Routes {
    stops: Vec<Stop>,
    /// Each place to lock, with the stop to hard-drop from.
    pub(crate) ends: Vec<(Placement, usize)>,
}

impl Routes {
    /// Searches breadth first. With `instant_fall`, the piece lands after every command.
    pub(crate) fn new(stack: &Stack, start: Placement, instant_fall: bool) -> Routes {
        Routes::by(Handling::Fluent, stack, start, instant_fall)
    }

    pub(crate) fn by(handling: Handling, stack: &Stack, start: Placement, instant_fall: bool) -> Routes {
        let landed = |at: Placement| match stack.dropped(at.piece) {
            piece if piece == at.piece => at,
            piece => Placement { piece, spin: Spin::None },
        };
        let settled = |at| if instant_fall { landed(at) } else { at };
        let (mut visited, mut ended) = (Seen::new(), Seen::new());
        let mut routes = Routes { stops: vec![Stop { at: settled(start), via: None }], ends: Vec::new() };
        let mut next = 0;
        while let Some(&Stop { at, .. }) = routes.stops.get(next) {
            let end = landed(at);
            if ended.insert(end.piece.canonical(), end.spin) {
                routes.ends.push((end, next));
            }
            for &command in &COMMANDS[..handling as usize] {
                let Some((piece, spin)) = command.steer(stack, at.piece) else { continue };
                let at = settled(Placement { piece, spin });
                if visited.insert(at.piece, at.spin) {
                    routes.stops.push(Stop { at, via: Some((next, command)) });
                }
            }
            next += 1;
        }
        routes
    }

    pub(crate) fn commands_to(&self, mut stop: usize) -> Vec<Action> {
        let mut commands = Vec::new();
        while let Some((before, command)) = self.stops[stop].via {
            commands.insert(0, command);
            stop = before;
        }
        commands
    }
}

/// For each cell, a bit for each state and spin.
struct Seen([[u16; WIDTH]; HEIGHT]);

impl Seen {
    fn new() -> Seen {
        Seen([[0; WIDTH]; HEIGHT])
    }

    /// Whether it is new.
    fn insert(&mut self, piece: Piece, spin: Spin) -> bool {
        let bits = &mut self.0[piece.y as usize][piece.x as usize];
        let before = *bits;
        *bits |= 1 << (piece.state + 4 * spin as u8);
        *bits != before
    }
}
