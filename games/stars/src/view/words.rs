//! What the view writes and speaks.

use fangcun_core::{Cell, Lang, Text, text};
use fangcun_scene::words::{grouped, place};

use crate::board::{Board, Power};
use crate::colours::COLOURS;
use crate::rules::{Cause, Event, Prop, Stars};
use crate::scoring::Scoring;

/// Each with the least number of stars that earns it, largest first.
pub(super) const PRAISE: [(usize, Text); 4] = [
    (20, text("Supernova!", "满天星！")),
    (14, text("Dazzling!", "太厉害了！")),
    (10, text("Brilliant!", "真精彩！")),
    (7, text("Nice!", "漂亮！")),
];

pub(super) const CHAIN: Text = text("Chain ×{0}", "连锁 ×{0}");
pub(super) const EARNED: Text = text("{0} +1", "{0} +1");
pub(super) const TARGET_REACHED: Text = text("Target reached!", "目标达成！");
pub(super) const LEVEL_PASSED: Text = text("Level {0} passed!", "第 {0} 关通过！");
pub(super) const NO_GROUPS: Text = text("No more groups", "没有可消的了");
pub(super) const STARS_LEFT: Text = text("Stars left: {0} · Bonus", "剩余 {0} 颗，奖励");
pub(super) const NONE_LEFT: Text = text("Not a star left!", "一颗不剩！");
pub(super) const LEFT: Text = text("Stars left", "剩余星星");
pub(super) const USE_A_PROP: Text = text("Use a prop first?", "要先用道具吗？");
pub(super) const AS_IT_STANDS: Text = text("Stars left: {0} · Bonus: {1}", "剩余 {0} 颗 · 奖励 {1} 分");
pub(super) const TALLY: Text = text("No, finish", "直接结算");
pub(super) const NEXT_BOARD: Text = text("Go on", "继续");

pub(super) const HOW_TO_LIGHT: Text = text("Tap joined stars of one colour", "点一下相连的同色星星");
pub(super) const HOW_TO_POP: Text = text("Tap again to pop them", "再点一下就能消除");
pub(super) const HOW_TO_POP_AT_ONCE: Text =
    text("Pick joined stars of one colour to pop them", "点击相连的同色星星即可消除");
pub(super) const HOW_TO_CLEAR: Text =
    text("Leave no star behind; undo is free", "把星星全部消光，可以随意撤销");
pub(super) const PUZZLE_TASK: Text = text("Empty the board in {0} pops", "{0} 步之内把星星全部消光");
pub(super) const DAILY_TASK: Text =
    text("One board: save a colour for one big pop", "只有一盘：攒下一种颜色，最后一起消");
pub(super) const HOW_TO_CHAIN: Text =
    text("Five that fall together pop by themselves", "落下后连成五颗会自动消除");
const HOW_TO_ROW: Text = text("An arrow star clears its whole row", "箭头星星会消除一整行");
const HOW_TO_BURST: Text = text("A spiked star takes all those around it", "爆炸星星会炸掉周围一圈");
pub(super) const HOW_TO_EARN: Text =
    text("Pop {0} at once or pass a level to earn props", "一次消除 {0} 颗或过关可获得道具");
pub(super) const HOW_TO_HAMMER: Text = text("Pick a star to knock out", "选一颗星星敲掉");
pub(super) const HOW_TO_BRUSH: Text = text("Pick a star to repaint", "选一颗星星换色");
pub(super) const HOW_TO_COLOUR: Text = text("Pick its new colour", "选择新的颜色");
pub(super) const HOW_TO_BOMB: Text = text("Pick where the bomb goes", "选择炸弹的落点");
pub(super) const ALONE: Text = text("It takes two or more of a colour", "至少两颗同色相连才能消除");
pub(super) const DEAD_END: Text =
    text("No win was found from here; try undoing", "这样走下去恐怕过不了，撤销几步试试");

const PLACE: Text = text("{0}, {1}", "{0}，{1}");
const EMPTY: Text = text("empty", "空");
const ROW_STAR: Text = text(", clears its row", "，可消除整行");
const BURST_STAR: Text = text(", bursts", "，可炸掉周围");
const LONE: Text = text(", alone", "，单独一颗");
const GROUP: Text = text(", pops {0} for {1} points", "，可消除 {0} 颗，得 {1} 分");
const POPPED: Text = text("{0} popped for {1} points. ", "消除 {0} 颗，得 {1} 分。");
const REMOVED: Text = text("{0} removed. ", "去掉 {0} 颗。");
const PAINTED: Text = text("Painted {0}. ", "已换成{0}。");
const SHUFFLED: Text = text("Shuffled. ", "已重新排列。");
const GAINED: Text = text("New prop: {0}. ", "获得道具：{0}。");
const FINISHED: Text =
    text("No more groups: {0} left, bonus {1}. ", "没有可消的了，剩余 {0} 颗，奖励 {1} 分。");
const STUCK: Text = text(
    "No more groups. Use a prop, or press Enter to finish. ",
    "没有可消的了。可以使用道具，或按回车结算。",
);
const DEALT: Text = text("New board, level {0}. ", "新的棋盘，第 {0} 关。");
const TOTAL: Text = text("Score {0}.", "总分 {0}。");

pub(super) const fn prop_name(prop: Prop) -> Text {
    [text("Hammer", "锤子"), text("Brush", "刷子"), text("Shuffle", "重排"), text("Bomb", "炸弹")]
        [prop as usize]
}

pub(super) fn power_lesson(power: Power) -> Text {
    if power == Power::Row { HOW_TO_ROW } else { HOW_TO_BURST }
}

/// The points of a tap that pops these.
pub(super) fn points(cells: &[Cell]) -> String {
    grouped(Scoring::PopStar.group(cells.len() as u32))
}

pub(super) fn describe_cell(board: &Board, cell: Cell, lang: Lang) -> String {
    let star = board.star(cell);
    let name = star.map_or(EMPTY, |star| COLOURS[usize::from(star.colour)]);
    let mut words = PLACE.fill(lang, &[&name.get(lang), &place(cell, lang)]);
    if let Some(star) = star {
        words +=
            star.power.map_or("", |power| if power == Power::Row { ROW_STAR } else { BURST_STAR }.get(lang));
        let cells = board.popped_by(cell);
        words += &if cells.is_empty() { LONE } else { GROUP }.fill(lang, &[&cells.len(), &points(&cells)]);
    }
    words
}

pub(super) fn describe_outcome(game: &Stars, events: &[Event], lang: Lang) -> String {
    let mut words = String::new();
    for event in events {
        words += &match event {
            Event::Cleared { cause: Cause::Prop(_), stars, .. } => REMOVED.fill(lang, &[&stars.len()]),
            Event::Cleared { stars, points, .. } => POPPED.fill(lang, &[&stars.len(), points]),
            Event::Fell(_) => continue,
            Event::Painted(_, star) => PAINTED.fill(lang, &[&COLOURS[usize::from(star.colour)].get(lang)]),
            Event::Shuffled(_) => SHUFFLED.fill(lang, &[]),
            Event::Earned(prop) => GAINED.fill(lang, &[&prop_name(*prop).get(lang)]),
            Event::Stuck => STUCK.fill(lang, &[]),
            Event::Finished { left, bonus } => FINISHED.fill(lang, &[left, bonus]),
            Event::TargetReached => TARGET_REACHED.fill(lang, &[]) + " ",
            Event::Dealt(_) => DEALT.fill(lang, &[&game.level]),
        };
    }
    words + &TOTAL.fill(lang, &[&game.score])
}
