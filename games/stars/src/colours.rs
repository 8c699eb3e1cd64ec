//! What the colours are called.

use fangcun_core::{Text, text};

use crate::board::Board;

pub(crate) const COLOURS: [Text; Board::MOST_COLOURS as usize] = [
    text("red", "红色"),
    text("blue", "蓝色"),
    text("green", "绿色"),
    text("yellow", "黄色"),
    text("purple", "紫色"),
    text("orange", "橙色"),
    text("cyan", "青色"),
    text("pink", "粉色"),
    text("grey", "灰色"),
];
