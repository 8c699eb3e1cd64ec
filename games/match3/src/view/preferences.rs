//! What a player may set.

use fangcun_core::text;
use fangcun_scene::{Preference, PreferenceKind};

use super::typed;

pub(crate) static IDLE_HINT: Preference = Preference {
    key: "idle-hint",
    label: text("Hint after a pause", "停顿时自动提示"),
    kind: PreferenceKind::Toggle,
    default: 0,
};

pub(crate) static EMOJI_SET: Preference = Preference {
    key: "set",
    label: text("Emoji set", "表情主题"),
    kind: PreferenceKind::Choice {
        names: &[text("Fruit", "水果"), text("Animals", "动物"), text("Faces", "鬼脸")],
        first_sprite: Some(0),
    },
    default: 1,
};

pub(crate) static OWN_EMOJI: Preference = Preference {
    key: "own",
    label: text("Your own: six to eight emoji or characters", "自定义：6 到 8 个表情或文字"),
    kind: PreferenceKind::Words {
        example: text("⚽🎈🌵🚀🍩🎧🌙🔥", "福禄寿喜财安康乐"),
        check: typed::check,
    },
    default: 0,
};
