//! The ladder of the duel.

use fangcun_core::text;
use fangcun_scene::{Rival, faces};

#[rustfmt::skip]
pub(crate) static RIVALS: [Rival; 5] = [
    Rival { name: text("Snail", "蜗牛"), style: text("Happy with any three in a row", "连成三个就心满意足"), face: faces::snail },
    Rival { name: text("Rabbit", "兔子"), style: text("Takes the first swap it sees", "看到哪步走哪步"), face: faces::rabbit },
    Rival { name: text("Panda", "熊猫"), style: text("Looks around before it moves", "先东张西望，再出手"), face: faces::panda },
    Rival { name: text("Tiger", "老虎"), style: text("Misses little, and loves a blast", "眼尖，最爱爆炸"), face: faces::tiger },
    Rival { name: text("Fox", "狐狸"), style: text("Plans its whole turn, and spoils yours", "算好整个回合，还专拆你的台"), face: faces::fox },
];
