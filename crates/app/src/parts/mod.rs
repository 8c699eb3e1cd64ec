//! What several screens and sheets are made of.

pub(crate) mod board;
pub(crate) mod moving;
pub(crate) mod names;
mod root;
mod widgets;

pub(crate) use self::root::root;
