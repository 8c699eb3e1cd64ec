//! The match3 game.
