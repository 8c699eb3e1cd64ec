//! The bots, the prover and the judge. They read the rules, and the rules never call them.

mod bot;
mod moves;
mod prover;
mod rating;
mod searches;

pub use rating::{Rater, Rating, Trial};
