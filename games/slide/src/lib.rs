//! The slide game.
