//! What a screen reader says.

use fangcun_core::{Cell, Lang, Rules, Status, Text, text};
use fangcun_scene::words::{LEVEL, place};

use super::art::Skin;
use super::hud::goal_name;
use crate::{Board, Content, Event, Match3, Piece, Power, Swap};

pub(super) const SHUFFLED: Text = text("No swaps left: shuffling", "无可消除，重新洗牌");
pub(super) const NO_MATCH: Text = text("That swap makes no match", "这样换消不掉");
pub(super) const CHOSEN: Text = text("Chosen. Press an arrow to swap", "已选中，按方向键交换");
pub(super) const LET_GO: Text = text("Deselected", "已取消选择");
pub(super) const FIXED: Text = text("That cannot be swapped", "换不了");
const HINT: Text = text("Swap {0} with {1}", "交换 {0} 和 {1}");
const CLEARED: Text = text("{0} cleared for {1} points", "消除 {0} 个，得 {1} 分");
const MADE: Text = text("made {0}", "合成{0}");
const MOSS_GREW: Text = text("moss spread to {0}", "苔藓蔓延到{0}");
const MOVES_LEFT: Text = text("moves left: {0}", "还剩 {0} 步");
const GOAL_LEFT: Text = text("{0}: {1} to go", "{0}还差 {1}");

fn listed(parts: &[String], lang: Lang) -> String {
    parts.join(text(", ", "，").get(lang))
}

fn piece_name(piece: Piece, skin: &Skin) -> String {
    let pattern = match piece {
        Piece::Gem { power: Power::Plain | Power::Swallow, .. } => text("{0}", "{0}"),
        Piece::Gem { power: Power::Row, .. } => text("{0} row stripe", "横条纹{0}"),
        Piece::Gem { power: Power::Column, .. } => text("{0} column stripe", "竖条纹{0}"),
        Piece::Gem { power: Power::Bomb, .. } | Piece::LitBomb { .. } => text("{0} bomb", "{0}炸弹"),
        Piece::Rainbow => text("rainbow", "彩虹宝石"),
        Piece::Pearl => text("pearl", "珍珠"),
    };
    pattern.fill(skin.env.lang, &[&skin.name(piece.colour().unwrap_or(0))])
}

pub(super) fn cell(cell: Cell, board: &Board, skin: &Skin) -> String {
    let (tile, lang) = (board[cell], skin.env.lang);
    let mut parts = vec![match tile.content {
        Content::Piece(piece) => piece_name(piece, skin),
        Content::Crate(layers) => text("{0}-layer crate", "{0} 层木箱").fill(lang, &[&layers]),
        Content::Moss => text("moss", "苔藓").get(lang).into(),
        Content::Empty => text("empty", "空位").get(lang).into(),
        _ => text("off the board", "棋盘外").get(lang).into(),
    }];
    parts.extend(tile.chained.then(|| text("chained", "被锁链锁住").get(lang).into()));
    parts.extend((tile.ice > 0).then(|| text("on {0}-layer ice", "下有 {0} 层冰").fill(lang, &[&tile.ice])));
    parts.push(place(cell, lang));
    listed(&parts, lang)
}

pub(super) fn hint(swap: Swap, board: &Board, skin: &Skin) -> String {
    HINT.fill(skin.env.lang, &[&cell(swap.from(), board, skin), &cell(swap.to(), board, skin)])
}

/// A whole move in one announcement.
pub(super) fn outcome(events: &[Event], rules: &Match3, skin: &Skin) -> String {
    let lang = skin.env.lang;
    let (mut cleared, mut points, mut parts) = (0, 0_u32, vec![String::new()]);
    for event in events {
        match event {
            Event::Step(step) => {
                (cleared, points) = (cleared + step.cleared.len(), points.saturating_add(step.points));
                for (_, piece) in step.matches.iter().filter_map(|found| found.leaves) {
                    parts.push(MADE.fill(lang, &[&piece_name(piece, skin)]));
                }
            }
            Event::MossGrew { to, .. } => parts.push(MOSS_GREW.fill(lang, &[&place(*to, lang)])),
            Event::Shuffled { .. } => parts.push(SHUFFLED.get(lang).into()),
            Event::LevelUp { level, .. } => parts.push(LEVEL.fill(lang, &[level])),
            Event::Bonus { .. } => break,
            _ => {}
        }
    }
    parts[0] = CLEARED.fill(lang, &[&cleared, &points]);
    for goal in rules.goals().iter().filter(|goal| goal.left > 0) {
        parts.push(GOAL_LEFT.fill(lang, &[&goal_name(goal.aim).get(lang), &goal.left]));
    }
    let summary = rules.summary();
    parts.extend(
        summary
            .moves_left
            .filter(|_| summary.status == Status::Playing)
            .map(|left| MOVES_LEFT.fill(lang, &[&left])),
    );
    listed(&parts, lang)
}
