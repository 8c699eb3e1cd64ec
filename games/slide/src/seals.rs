//! The feats that earn a seal.

use fangcun_core::{AnyRecord, Status, text};
use fangcun_scene::Seal;

use crate::deals::Task;
use crate::rules::Slide;
use crate::solver::nearby;

/// The hardest 3×3 takes this many steps.
const LONGEST_3X3: u32 = 31;

/// A win on a square board that was shuffled in full, and not typed in.
struct Win {
    side: u8,
    steps: u32,
    ms: u32,
}

fn won(record: &dyn AnyRecord) -> Option<&Slide> {
    record.typed::<Slide>().map(|record| record.state()).filter(|slide| slide.status() == Status::Won)
}

fn is_win(record: &dyn AnyRecord, is_feat: fn(Win) -> bool) -> bool {
    let is_shuffled = |slide: &&Slide| slide.task() == Task::Race && record.setup().import.is_none();
    won(record).filter(is_shuffled).map(Slide::board).is_some_and(|board| {
        let win = Win { side: board.width(), steps: record.summary().moves, ms: record.elapsed_ms() };
        // A game with no time on its clock was played by a program.
        board.width() == board.height() && win.ms > 0 && is_feat(win)
    })
}

fn is_shortest(record: &dyn AnyRecord) -> bool {
    let fewer = record.summary().moves.saturating_sub(1) as usize;
    is_win(record, |win| win.side == 3 && win.steps <= LONGEST_3X3)
        && record
            .typed::<Slide>()
            .is_some_and(|own| nearby::finish_within(own.state_after(0).board(), fewer).is_none())
}

pub(crate) static SEALS: [Seal; 8] = [
    Seal {
        id: "shortest",
        glyph: '径',
        name: text("The shortest way", "一步不多"),
        how: text("Solve a shuffled 3×3 in the fewest steps possible", "用最少的步数完成一局随机 3×3"),
        is_earned: is_shortest,
    },
    Seal {
        id: "quick",
        glyph: '敏',
        name: text("Quick wits", "眼明手快"),
        how: text("Solve a shuffled 3×3 within 15 seconds", "15 秒内完成一局随机 3×3"),
        is_earned: |record| is_win(record, |win| win.side == 3 && win.ms <= 15_000),
    },
    Seal {
        id: "minute",
        glyph: '疾',
        name: text("Under a minute", "分秒必争"),
        how: text("Solve a shuffled 4×4 within a minute", "一分钟内完成一局随机 4×4"),
        is_earned: |record| is_win(record, |win| win.side == 4 && win.ms <= 60_000),
    },
    Seal {
        id: "thrift",
        glyph: '简',
        name: text("Few and well chosen", "惜步如金"),
        how: text("Solve a shuffled 4×4 in 80 steps or fewer", "80 步内完成一局随机 4×4"),
        is_earned: |record| is_win(record, |win| win.side == 4 && win.steps <= 80),
    },
    Seal {
        id: "pace",
        glyph: '流',
        name: text("Like running water", "行云流水"),
        how: text("Solve a 5×5 or larger at three tiles a second", "以每秒三块的速度完成 5×5 或更大的拼图"),
        is_earned: |record| is_win(record, |win| win.side >= 5 && win.ms * 3 / 1000 <= win.steps),
    },
    Seal {
        id: "patience",
        glyph: '恒',
        name: text("Moving mountains", "愚公移山"),
        how: text("Solve a shuffled 8×8 or larger", "完成一局 8×8 或更大的随机拼图"),
        is_earned: |record| is_win(record, |win| win.side >= 8),
    },
    Seal {
        id: "gold",
        glyph: '藏',
        name: text("The collector", "镇馆之宝"),
        how: text("Win gold on a 5×5 painting in the album", "在画册的 5×5 画作上夺得金牌"),
        is_earned: |record| {
            won(record).is_some_and(|slide| slide.board().width() == 5) && record.summary().stars == Some(3)
        },
    },
    Seal {
        id: "riddle",
        glyph: '悟',
        name: text("Far sight", "深谋远虑"),
        how: text("Solve a puzzle of 16 steps or more", "解开一道 16 步或更长的残局"),
        is_earned: |record| {
            won(record).is_some_and(|slide| matches!(slide.task(), Task::Puzzle { steps: 16.. }))
        },
    },
];
