//! Falling blocks: the modern rules, a move generator, a bot, fumen, and the view.

mod bot;
mod descriptor;
mod field;
pub mod fumen;
mod modes;
mod movegen;
mod piece;
mod position;
mod rivals;
mod rules;
mod stack;
mod view;

pub use descriptor::GAME;
pub use field::Field;
pub use modes::SPEC;
pub use movegen::Placement;
pub use piece::{Kind, Spin};
pub use rules::Blocks;
pub use stack::Stack;

use piece::{Piece, Turn};
use rules::{Action, Edit};
