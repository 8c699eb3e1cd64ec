//! Words that more than one part of the game uses.

use fangcun_core::{Direction, Lang, Text, text};

pub(crate) const STEPS: Text = text("Steps", "步数");

pub(crate) fn way(direction: Direction, lang: Lang) -> &'static str {
    const WAYS: [Text; 4] = [text("left", "左"), text("right", "右"), text("up", "上"), text("down", "下")];
    WAYS[direction as usize].get(lang)
}
