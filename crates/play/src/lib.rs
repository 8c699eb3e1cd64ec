//! The middle of every game: a [`Session`] takes input and time, and says what [`Happened`].
//!
//! Nothing here knows about screens, storage or a browser, or names a game.

mod advice;
mod clock;
mod day;
mod ghost;
mod happened;
mod jobs;
mod origin;
mod playback;
mod seat;
mod session;
mod study;

pub use advice::Comparison;
pub use clock::Wake;
pub use day::Day;
pub use ghost::Ghost;
pub use happened::Happened;
pub use jobs::{Job, Reply, Solver, Ticket, Worker};
pub use origin::{Author, Origin};
pub use playback::{Playback, Transport};
pub use seat::{Driver, Seat};
pub use session::Session;
pub use study::Study;
