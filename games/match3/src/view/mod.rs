//! The view of both games, one unit to a cell.
//!
//! A `Gesture` becomes an action. The `Director` takes its events one beat at a time, and has a `Script` lay each
//! out on the `Stage`, whose board trails that of the rules.

mod actor;
pub(crate) mod art;
mod blasts;
mod boosters;
mod breaking;
mod clearing;
mod director;
mod duel;
mod falling;
mod games;
mod gesture;
mod help;
mod hint;
mod hud;
mod lesson;
mod marks;
pub(crate) mod picture;
mod player;
mod preferences;
mod rivals;
mod script;
mod stage;
#[cfg(test)]
mod tests;
mod topics;
mod turns;
mod typed;
mod variant;
mod words;

pub use games::{EMOJI, GEMS};
