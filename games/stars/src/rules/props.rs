//! The props that a player holds, how they are earned, and what each does to a board.

use fangcun_core::{Illegal, Rng, Sink};

use super::action::{Action, Cause, Event, Prop};
use super::pop::take;
use crate::board::{Board, Power, Shift, Star};

/// A tap that pops this many earns a prop.
pub(crate) const EARNING_SIZE: usize = 8;
const MOST_OF_EACH: u8 = 9;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Pouch {
    held: [u8; Prop::ALL.len()],
    next: usize,
}

impl Pouch {
    pub(crate) fn count(&self, prop: Prop) -> u8 {
        self.held[prop as usize]
    }

    /// Whether it holds this prop, and that could do some good on a board with no group.
    pub(crate) fn can_rescue(&self, prop: Prop, board: &Board) -> bool {
        self.count(prop) > 0
            && match prop {
                Prop::Hammer | Prop::Bomb => board.count() > 0,
                Prop::Brush => board.count() > 1,
                Prop::Shuffle => board.colour_counts().iter().any(|&count| count > 1),
            }
    }

    pub(super) fn earn(&mut self, sink: &mut impl Sink<Event>) {
        let prop = Prop::ALL[self.next];
        self.next = (self.next + 1) % Prop::ALL.len();
        if self.count(prop) < MOST_OF_EACH {
            self.held[prop as usize] += 1;
            sink.emit(|| Event::Earned(prop));
        }
    }

    pub(super) fn spend(
        &mut self,
        action: Action,
        board: &mut Board,
        colours: u8,
        rng: &mut Rng,
        sink: &mut impl Sink<Event>,
    ) -> Result<(), Illegal> {
        let prop = action.prop().filter(|&prop| self.count(prop) > 0).ok_or(Illegal::Unavailable)?;
        match (action, action.cell().and_then(|cell| board.star(cell))) {
            (Action::Shuffle, _) if self.can_rescue(prop, board) => shuffle(board, rng, sink),
            (Action::Brush(cell, colour), Some(star)) if colour < colours && colour != star.colour => {
                let painted = Star { colour, ..star };
                board.replace(cell, Some(painted));
                sink.emit(|| Event::Painted(cell, painted));
            }
            (Action::Hammer(cell) | Action::Bomb(cell), Some(_)) => {
                let mut cells = vec![cell];
                if prop == Prop::Bomb {
                    cells.extend(board.reach(cell, Power::Burst).into_iter().filter(|&other| other != cell));
                }
                take(board, &cells, Cause::Prop(prop), 0, sink);
                let shifts = board.settle();
                sink.emit(|| Event::Fell(shifts));
            }
            _ => return Err(Illegal::NoEffect),
        }
        self.held[prop as usize] -= 1;
        Ok(())
    }
}

/// Always leaves a group: two of the stars are alike, so some order has them side by side.
fn shuffle(board: &mut Board, rng: &mut Rng, sink: &mut impl Sink<Event>) {
    let places = board.stars();
    let mut drawn = places.clone();
    loop {
        rng.shuffle(&mut drawn);
        for (&(to, _), &(_, star)) in places.iter().zip(&drawn) {
            board.replace(to, Some(star));
        }
        if board.has_group() {
            break;
        }
    }
    sink.emit(|| {
        Event::Shuffled(
            places.iter().zip(&drawn).map(|(to, from)| Shift { from: from.0, to: to.0 }).collect(),
        )
    });
}
