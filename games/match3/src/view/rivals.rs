//! The ladder of the duel.

use fangcun_core::text;
use fangcun_scene::{Rival, faces};

#[rustfmt::skip]
pub(super) static RIVALS: [Rival; 1] = [
    Rival { name: text("Snail", "蜗牛"), style: text("", ""), face: faces::snail },
];
