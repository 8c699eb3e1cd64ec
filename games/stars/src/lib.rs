//! The stars game.
