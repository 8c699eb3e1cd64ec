//! The two games' modes and options.

use fangcun_core::{Added, GameOption, Mode, OptionKind, Ranking, Spec, Text, text};

use crate::level::{CAMPAIGN_LEVELS, HARD_LEVELS};

const LEVEL: &[GameOption] = &[GameOption {
    key: "level",
    label: text("Level", "关卡"),
    kind: OptionKind::Ladder { levels: CAMPAIGN_LEVELS, hard: HARD_LEVELS },
    default: 1,
}];
const SIZE: &[GameOption] = &[GameOption {
    key: "size",
    label: text("Board", "棋盘"),
    kind: OptionKind::Size { min: 6, max: 12, squares: &[6, 7, 8, 9, 10, 12] },
    default: GameOption::size(8, 8),
}];

const fn scored(id: &'static str, name: Text, blurb: Text, options: &'static [GameOption]) -> Mode {
    Mode { options, ..Mode::new(id, name, blurb) }
}

const fn timed(options: &'static [GameOption]) -> Mode {
    scored(
        "timed",
        text("Timed", "限时"),
        text("Score all you can in 90 seconds", "90 秒内，能拿多少分？"),
        options,
    )
}

const fn zen(options: &'static [GameOption]) -> Mode {
    let blurb = text("No clock, no limit, and you can undo", "不限时、不限步，还能撤销");
    Mode { ranking: Ranking::Unranked, ..scored("zen", text("Zen", "休闲"), blurb, options) }
}

pub static GEMS_SPEC: Spec = Spec {
    id: "gems",
    name: text("Gems", "宝石消消乐"),
    rules_version: 2,
    modes: &[
        Mode {
            proven: true,
            added: &[Added { option: "level", from: 61, since: 2 }],
            ..scored(
                "campaign",
                text("Campaign", "闯关"),
                text("Level after level, and every board can be won", "一关接一关，每一局都有解"),
                LEVEL,
            )
        },
        scored(
            "classic",
            text("Classic", "经典"),
            text("Five targets on one board, with no specials", "没有特殊宝石，一盘连闯五关"),
            &[],
        ),
        timed(&[]),
        zen(&[]),
    ],
};

pub static EMOJI_SPEC: Spec = Spec {
    id: "emoji",
    name: text("Emoji", "表情消消乐"),
    rules_version: 1,
    modes: &[
        scored(
            "classic",
            text("Classic", "经典"),
            text("Match four to set off a blast; 20 moves a level", "四连即爆，每关 20 步"),
            SIZE,
        ),
        scored(
            "diagonal",
            text("Diagonal", "斜线"),
            text("Diagonal lines count too", "斜着连成三个也能消"),
            SIZE,
        ),
        timed(SIZE),
        zen(SIZE),
    ],
};
