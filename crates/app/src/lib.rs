//! The shell around the games: a [`Msg`] goes in, and [`Effect`]s and a tree of [`Node`]s come out.
//!
//! Nothing here knows about a browser, or names a game.

mod action;
mod app;
mod art;
mod calendar;
mod crop;
mod files;
mod host;
mod jobs;
mod keys;
mod launch;
mod node;
mod outcome;
mod route;
mod screens;
mod session;
mod settings;
mod share;
mod store;

pub use action::Action;
pub use app::App;
pub use art::{Art, Scene};
pub use files::FileKind;
pub use host::{Audio, Device, Effect, Key, Msg, Now, Photo, Storage, Wake};
pub use jobs::Worker;
pub use node::Node;
