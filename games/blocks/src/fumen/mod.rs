//! Fumen, the notation in which players trade boards: `v115@` and base-64 digits, lowest first.

mod codec;
pub(crate) mod frozen;
mod message;
#[cfg(test)]
mod tests;

pub use codec::{Page, encode};
pub(crate) use codec::{ROWS, encode_with_comment};
pub(crate) use message::find_all;
pub use message::{Fumen, LARGEST_BYTES, decode, decode_all};
