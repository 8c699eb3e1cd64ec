//! What a session tells whoever holds it.

use fangcun_core::AnyRecord;
use fangcun_scene::Signals;

pub enum Happened {
    /// The game is no longer what was last told, by a move or an undo, and should be saved.
    Moved,
    /// A solver has shown the player something of this deal.
    Helped,
    /// The rules have ended the game. An undo, or more moves, may still take that back.
    Ended,
    /// The board has come to rest after the end, and the result is due.
    Settled,
    /// The log has room for no further step.
    Full,
    /// A won game on this deal, as the player asked.
    Proved(Box<dyn AnyRecord>),
    NoProof,
    NoHint,
    /// Sounds, speech and the like.
    Signalled(Signals),
}
