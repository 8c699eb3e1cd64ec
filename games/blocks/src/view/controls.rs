//! The game's buttons and handling settings, as data for the shell.

use fangcun_core::{Lang, Text, text};
use fangcun_scene::{Command, Control, Icon, PadSlot, Preference, PreferenceKind, icons};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Button {
    Left,
    Right,
    SoftDrop,
    HardDrop,
    TurnRight,
    TurnLeft,
    HalfTurn,
    Hold,
    /// Practice's tools.
    Edit,
    Wipe,
}

impl Button {
    pub(super) const fn command(self) -> Command {
        Command::Own(self as u8)
    }

    pub(super) fn of(command: Command) -> Option<Button> {
        use Button::*;
        [Left, Right, SoftDrop, HardDrop, TurnRight, TurnLeft, HalfTurn, Hold, Edit, Wipe]
            .into_iter()
            .find(|button| button.command() == command)
    }
}

pub(super) const HOLD: Text = text("Hold", "暂存");

const fn slot(right_cluster: bool, column: u8, row: u8) -> Option<PadSlot> {
    Some(PadSlot { right_cluster, column, row })
}

pub(crate) static CONTROLS: [Control; 8] = [
    Control {
        key: "left",
        command: Button::Left.command(),
        label: text("Move left", "左移"),
        icon: icons::LEFT,
        keys: &["ArrowLeft"],
        gamepad: &[14],
        pad: slot(false, 0, 0),
        seat: 0,
    },
    Control {
        key: "right",
        command: Button::Right.command(),
        label: text("Move right", "右移"),
        icon: icons::RIGHT,
        keys: &["ArrowRight"],
        gamepad: &[15],
        pad: slot(false, 2, 0),
        seat: 0,
    },
    Control {
        key: "soft-drop",
        command: Button::SoftDrop.command(),
        label: text("Soft drop", "软降"),
        icon: icons::DOWN,
        keys: &["ArrowDown"],
        gamepad: &[13],
        pad: slot(false, 1, 0),
        seat: 0,
    },
    Control {
        key: "hard-drop",
        command: Button::HardDrop.command(),
        label: text("Hard drop", "硬降"),
        icon: Icon("M6 4l6 5 6-5M6 10l6 5 6-5M5 20h14"),
        keys: &["Space"],
        gamepad: &[12],
        pad: slot(true, 2, 1),
        seat: 0,
    },
    Control {
        key: "turn-right",
        command: Button::TurnRight.command(),
        label: text("Rotate clockwise", "顺时针旋转"),
        icon: Icon("M19.5 14A8 8 0 1117 6l3 3M20 4v5h-5"),
        keys: &["ArrowUp", "KeyX"],
        gamepad: &[1],
        pad: slot(true, 2, 0),
        seat: 0,
    },
    Control {
        key: "turn-left",
        command: Button::TurnLeft.command(),
        label: text("Rotate anticlockwise", "逆时针旋转"),
        icon: Icon("M4.5 14A8 8 0 107 6L4 9M4 4v5h5"),
        keys: &["KeyZ"],
        gamepad: &[0],
        pad: slot(true, 1, 0),
        seat: 0,
    },
    Control {
        key: "half-turn",
        command: Button::HalfTurn.command(),
        label: text("Rotate 180°", "旋转 180°"),
        icon: Icon("M5 19v-9a6 6 0 0112 0v9M13 15l4 4 4-4"),
        keys: &["KeyA"],
        gamepad: &[3],
        pad: slot(true, 1, 1),
        seat: 0,
    },
    Control {
        key: "hold",
        command: Button::Hold.command(),
        label: HOLD,
        icon: Icon("M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4"),
        keys: &["KeyC", "ShiftLeft", "ShiftRight"],
        gamepad: &[2, 4, 5],
        pad: slot(false, 0, 1),
        seat: 0,
    },
];

const INSTANT: Text = text("Instant", "瞬间");
/// The top of the soft drop's range, which stands for no delay at all.
pub(super) const INSTANT_SOFT_DROP: u32 = 45;

fn milliseconds(ms: u32, lang: Lang) -> String {
    text("{0} ms", "{0} 毫秒").fill(lang, &[&ms])
}

pub(super) static SHIFT_DELAY: Preference = Preference {
    key: "das",
    label: text("Auto-shift delay (DAS)", "长按延迟（DAS）"),
    kind: PreferenceKind::Range { min: 17, max: 333, step: 1, spell: milliseconds },
    default: 167,
};

pub(super) static SHIFT_REPEAT: Preference = Preference {
    key: "arr",
    label: text("Auto-shift repeat (ARR)", "连移间隔（ARR）"),
    kind: PreferenceKind::Range {
        min: 0,
        max: 100,
        step: 1,
        spell: |ms, lang| if ms == 0 { INSTANT.get(lang).into() } else { milliseconds(ms, lang) },
    },
    default: 33,
};

pub(super) static SOFT_DROP: Preference = Preference {
    key: "soft-drop",
    label: text("Soft drop speed", "软降速度"),
    kind: PreferenceKind::Range {
        min: 5,
        max: INSTANT_SOFT_DROP,
        step: 5,
        spell: |times, lang| {
            if times == INSTANT_SOFT_DROP { INSTANT.get(lang).into() } else { format!("{times}×") }
        },
    },
    default: 20,
};

pub(super) static SENSITIVITY: Preference = Preference {
    key: "sensitivity",
    label: text("Gesture sensitivity", "手势灵敏度"),
    kind: PreferenceKind::Range { min: 50, max: 200, step: 10, spell: |percent, _| format!("{percent}%") },
    default: 100,
};

pub(super) static TWO_WAY_TAP: Preference = Preference {
    key: "two-way-tap",
    label: text("A tap on the left half rotates anticlockwise", "轻点左半边时逆时针旋转"),
    kind: PreferenceKind::Toggle,
    default: 0,
};

pub(super) static GHOST: Preference = Preference {
    key: "ghost",
    label: text("Ghost piece", "显示落点"),
    kind: PreferenceKind::Toggle,
    default: 1,
};

pub(crate) const PREFERENCES: &[&Preference] =
    &[&SHIFT_DELAY, &SHIFT_REPEAT, &SOFT_DROP, &SENSITIVITY, &TWO_WAY_TAP, &GHOST];
