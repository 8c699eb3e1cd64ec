//! The game's modes and options.

use fangcun_core::{GameOption, Mode, OptionKind, Ranking, Spec, text};

use crate::board::{LONGEST_SIDE, SHORTEST_SIDE};

pub(crate) const SIZE: GameOption = GameOption {
    key: "size",
    label: text("Size", "尺寸"),
    kind: OptionKind::Size { min: SHORTEST_SIDE, max: LONGEST_SIDE, squares: &[3, 4, 5] },
    default: GameOption::size(4, 4),
};

pub static SPEC: Spec = Spec {
    id: "slide",
    name: text("Slide", "拼图"),
    rules_version: 1,
    modes: &[
        Mode {
            options: &[SIZE],
            ranking: Ranking::Time,
            ..Mode::new(
                "picture",
                text("Picture", "图片"),
                text("Slide the tiles to put the picture back together", "滑动图块，还原整幅画"),
            )
        },
        Mode {
            options: &[SIZE],
            ranking: Ranking::Time,
            ..Mode::new(
                "numbers",
                text("Numbers", "数字华容道"),
                text("Slide the numbers into order, from 1 at the top left", "滑动数字，从左上角起依次排好"),
            )
        },
    ],
};
