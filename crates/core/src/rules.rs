//! The trait that a game's rules implement.

use std::fmt::Debug;

use crate::{BitReader, BitWriter, InputError, Json, Rng, Setup};

/// A game as a pure state machine: the same setup and steps give the same state on every platform.
///
/// So rules use integers only, keep their [`Rng`] inside the state, and never call a solver.
pub trait Rules: Clone + PartialEq + Debug + 'static {
    /// A command, not a key or a gesture.
    type Action: Copy + PartialEq + Debug;
    /// What happened, in enough detail to animate it without comparing states.
    type Event;

    /// Whether the board changes as time passes, rather than only when the player moves.
    const REAL_TIME: bool = false;

    /// The opening position. The setup's mode and options are valid; its import is unchecked text.
    fn deal(setup: &Setup) -> Result<Self, InputError>;

    /// A refused action changes nothing, not even the generator, and emits nothing.
    fn apply(&mut self, action: Self::Action, sink: &mut impl Sink<Self::Event>) -> Result<(), Illegal>;

    fn summary(&self) -> Summary;

    /// Adds `board`, and any fields of the game's own, to the public state object.
    fn describe(&self, state: &mut Json);

    /// Adds to a `--trace` line what the events of one step say.
    fn describe_events(_events: &[Self::Event], _state: &mut Json) {}

    fn write_action(action: Self::Action, bits: &mut BitWriter);

    fn read_action(bits: &mut BitReader) -> Option<Self::Action>;

    /// Any action, legal or not, but legal often enough that random play gets somewhere.
    fn random_action(&self, rng: &mut Rng) -> Self::Action;

    fn clock_runs(&self) -> bool {
        self.summary().status == Status::Playing
    }

    /// Lets time pass while the clock runs, and returns how much did before it stopped.
    ///
    /// Waiting `a` and then `b` must equal waiting `a + b`, and a huge wait must be cheap.
    fn wait(&mut self, ms: u32, _sink: &mut impl Sink<Self::Event>) -> u32 {
        ms
    }

    /// Whether it matters when this action came. The record merges the waits on both sides of one for which
    /// it does not, which keeps codes short. An action that resets or restarts a clock must say `true`.
    fn is_timed(_action: Self::Action) -> bool {
        Self::REAL_TIME
    }

    fn allows_undo(&self) -> bool {
        false
    }

    /// A count that rises with each thing that undo takes back as a whole.
    fn turn(&self) -> u32 {
        self.summary().moves
    }

    /// The rules version that brought this action. A code is written with the lowest version that holds it.
    fn version_of(_action: Self::Action) -> u32 {
        1
    }

    /// In a match against a bot: `Some` while the bot has a decision to make, with a number that changes when
    /// the next one comes.
    fn rival_turn(&self) -> Option<u32> {
        None
    }

    /// In a turn-based match that goes on: 0 if the first player is to move, and 1 if the second.
    fn seat_to_move(&self) -> Option<u8> {
        None
    }

    /// Whether the game itself gave the player this piece of assistance, so that using it does not bar a best.
    fn is_earned(_action: Self::Action) -> bool {
        false
    }

    /// The key of what this action takes from the player's stock of boosters.
    fn cost(_action: Self::Action) -> Option<&'static str> {
        None
    }

    /// Whether this action marks the game as assisted, as a prop does.
    fn is_assistance(_action: Self::Action) -> bool {
        false
    }
}

/// One entry of a game's log.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step<A> {
    Act(A),
    /// Milliseconds.
    Wait(u32),
}

impl<A> Step<A> {
    pub fn action(self) -> Option<A> {
        if let Step::Act(action) = self { Some(action) } else { None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    GameOver,
    OffBoard,
    /// A swap that matches nothing, a shift into a wall, a tap on a lone star.
    NoEffect,
    /// Not in this mode, or not at this moment.
    Unavailable,
    RecordFull,
}

/// Where events go.
pub trait Sink<E> {
    /// Takes a closure, so that a search does not pay for building what it discards.
    fn emit(&mut self, event: impl FnOnce() -> E);
}

impl<E> Sink<E> for Vec<E> {
    fn emit(&mut self, event: impl FnOnce() -> E) {
        self.push(event());
    }
}

/// The sink of searches and silent replays.
pub struct Discard;

impl<E> Sink<E> for Discard {
    fn emit(&mut self, _event: impl FnOnce() -> E) {}
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Status {
    #[default]
    Playing,
    Won,
    Lost,
}

impl Status {
    pub fn word(self) -> &'static str {
        match self {
            Status::Playing => "playing",
            Status::Won => "won",
            Status::Lost => "lost",
        }
    }
}

/// The figures that every game reports. `None` means that the mode has no use for one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    pub status: Status,
    pub score: Option<u32>,
    pub moves: u32,
    pub moves_left: Option<u32>,
    pub level: Option<u32>,
    pub target: Option<u32>,
    pub time_left_ms: Option<u32>,
    /// A rating from 0 to 3.
    pub stars: Option<u8>,
}
