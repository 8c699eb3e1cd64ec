//! What a screen reader says.

use fangcun_core::{Cell, Lang, Text, text};
use fangcun_scene::words::place;

use crate::board::Board;
use crate::rules::{Event, Push};
use crate::words;

pub(super) const OUT_OF_LINE: Text =
    text("That tile is not in line with the gap.", "这块不在空位的同行或同列。");
const GAP: Text = text("gap", "空位");
const CELL: Text = text("{0}, {1}. ", "{0}，{1}。");
const AT_HOME: Text = text("In place. ", "已归位。");
const ROW: Text = text("Row {0}: {1}. ", "第 {0} 行：{1}。");
const HINT: Text = text("Slide {0} {1}.", "把 {0} 号向{1}滑。");

fn name(tile: u8, lang: Lang) -> String {
    if tile == 0 { GAP.get(lang).into() } else { tile.to_string() }
}

pub(super) fn cell(board: &Board, cell: Cell, lang: Lang) -> String {
    let tile = board.tile_at(cell);
    let is_home = board.is_placed(cell);
    CELL.fill(lang, &[&name(tile, lang), &place(cell, lang)]) + if is_home { AT_HOME.get(lang) } else { "" }
}

pub(super) fn whole(board: &Board, lang: Lang) -> String {
    let mut words = String::new();
    for (row, number) in board.rows().zip(1u8..) {
        let names: Vec<String> = row.iter().map(|&tile| name(tile, lang)).collect();
        words += &ROW.fill(lang, &[&number, &names.join(", ")]);
    }
    words
}

/// Where each tile that moved now is, and then the gap.
pub(super) fn outcome(board: &Board, events: &[Event], lang: Lang) -> String {
    let mut words = String::new();
    for event in events {
        if let Event::Slid { to, .. } = *event {
            words += &cell(board, to, lang);
        }
    }
    words + &cell(board, board.gap(), lang)
}

pub(super) fn hint(board: &Board, push: Push, lang: Lang) -> String {
    HINT.fill(lang, &[&push.farthest_tile(board), &words::way(push.direction, lang)])
}
