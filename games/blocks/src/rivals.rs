//! The ladder of versus, weakest first. How each one plays is the bot's business.

use fangcun_core::text;
use fangcun_scene::{Rival, faces};

use crate::modes::RIVALS;

pub(crate) static LADDER: [Rival; RIVALS as usize] = [
    Rival {
        name: text("Dozy Snail", "蜗牛慢慢"),
        style: text("Half asleep, and clears whatever comes", "半梦半醒，有一行消一行"),
        face: faces::snail,
    },
    Rival {
        name: text("Muddy Piglet", "小猪糊糊"),
        style: text("Stacks in a mess and nibbles a row at a time", "堆得乱糟糟，一行一行慢慢啃"),
        face: faces::piglet,
    },
    Rival {
        name: text("Quick Rabbit", "兔子跳跳"),
        style: text("Quick hands, a low stack and small clears", "手快，堆得低，专打小消"),
        face: faces::rabbit,
    },
    Rival {
        name: text("Uncle Panda", "熊猫大叔"),
        style: text("In no hurry: waits for four rows at once", "不慌不忙，专等四消"),
        face: faces::panda,
    },
    Rival {
        name: text("Monkey King", "美猴王"),
        style: text("Once the combos start, they keep coming", "连击一起手就停不下来"),
        face: faces::monkey,
    },
    Rival {
        name: text("Iron Ox", "铁牛"),
        style: text("Digs through whatever you send", "你送多少，他挖多少"),
        face: faces::ox,
    },
    Rival {
        name: text("Sly Fox", "灵狐"),
        style: text("Hides a T-spin in every corner", "处处藏着 T 旋"),
        face: faces::fox,
    },
    Rival {
        name: text("Master Crane", "白鹤仙师"),
        style: text("Back to back, without a wasted piece", "背靠背不断，一块也不浪费"),
        face: faces::crane,
    },
    Rival {
        name: text("Mountain Tiger", "下山虎"),
        style: text("Fast, and all attack", "出手如风，只攻不守"),
        face: faces::tiger,
    },
    Rival {
        name: text("Azure Dragon", "青龙"),
        style: text("Has mastered it all. Good luck", "样样精通，祝你好运"),
        face: faces::dragon,
    },
];
