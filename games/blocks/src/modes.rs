//! The modes: what the menus say of them, and what the rules make of a setup.

use fangcun_core::{GameOption, Kind, Mode, OptionKind, Ranking, Setup, Spec, Text, text};

pub(crate) const MARATHON_LINES: u32 = 150;
pub(crate) const SPRINT_LINES: u32 = 40;
pub(crate) const ULTRA_MS: u32 = 120_000;
pub(crate) const DIG_ROWS: usize = 10;
pub(crate) const ROUNDS_TO_WIN: u32 = 2;
pub(crate) const RIVALS: u32 = 10;

const MARATHON_OPTIONS: &[GameOption] = &[
    GameOption {
        key: "level",
        label: text("Starting level", "起始等级"),
        kind: OptionKind::Number { min: 1, max: 20 },
        default: 1,
    },
    GameOption { key: "endless", label: text("Endless", "无尽"), kind: OptionKind::Toggle, default: 0 },
];

const VERSUS_OPTIONS: &[GameOption] = &[GameOption {
    key: "rival",
    label: text("Rival", "对手"),
    kind: OptionKind::Number { min: 0, max: RIVALS },
    default: 1,
}];

const fn mode(id: &'static str, name: Text, blurb: Text, ranking: Ranking) -> Mode {
    Mode { ranking, ..Mode::new(id, name, blurb) }
}

pub static SPEC: Spec = Spec {
    id: "blocks",
    name: text("Blocks", "方块"),
    rules_version: 2,
    modes: &[
        Mode {
            options: MARATHON_OPTIONS,
            ..mode(
                "marathon",
                text("Marathon", "马拉松"),
                text("Clear 150 lines as the pieces fall ever faster", "越落越快，消满 150 行即通关"),
                Ranking::Score,
            )
        },
        mode(
            "classic",
            text("Classic", "经典"),
            text("A steady pace, and 10 points a line", "速度不变，每消一行得 10 分"),
            Ranking::Score,
        ),
        mode(
            "sprint",
            text("Sprint", "40 行竞速"),
            text("Clear 40 lines as fast as you can", "用最短的时间消除 40 行"),
            Ranking::Time,
        ),
        mode(
            "ultra",
            text("Ultra", "限时打分"),
            text("Score all you can in two minutes", "限时两分钟，冲击最高分"),
            Ranking::Score,
        ),
        mode(
            "dig",
            text("Dig", "挖掘"),
            text("Dig through 10 rows of garbage against the clock", "尽快挖穿 10 层垃圾行"),
            Ranking::Time,
        ),
        mode(
            "practice",
            text("Practice", "练习"),
            text("No gravity. Undo, paint a board, ask for a hint", "方块不下落，可撤销、摆盘面、看提示"),
            Ranking::Unranked,
        ),
        Mode {
            options: VERSUS_OPTIONS,
            kind: Kind::Match,
            since: 2,
            ..mode(
                "versus",
                text("Versus", "对战"),
                text("Clear rows to bury your rival. First to two rounds", "消行给对手送垃圾，三局两胜"),
                Ranking::Time,
            )
        },
    ],
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Variant {
    Marathon { first_level: u32, endless: bool },
    Classic,
    Sprint,
    Ultra,
    Dig,
    Practice,
    Versus,
}

impl Variant {
    pub(crate) fn of(setup: &Setup) -> Variant {
        match setup.mode().id {
            "classic" => Variant::Classic,
            "sprint" => Variant::Sprint,
            "ultra" => Variant::Ultra,
            "dig" => Variant::Dig,
            "practice" => Variant::Practice,
            "versus" => Variant::Versus,
            _ => Variant::Marathon {
                first_level: setup.option("level").unwrap_or(1),
                endless: setup.option("endless") == Some(1),
            },
        }
    }

    /// The lines that win.
    pub(crate) fn line_goal(self) -> Option<u32> {
        match self {
            Variant::Marathon { endless: false, .. } => Some(MARATHON_LINES),
            Variant::Sprint => Some(SPRINT_LINES),
            _ => None,
        }
    }
}
