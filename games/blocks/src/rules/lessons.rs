//! The lessons: a staged position, a task, and the coach's line.

use fangcun_core::{Text, text};

use super::task::{Aim, Task};
use crate::modes::LESSON_COUNT;

pub(crate) struct Lesson {
    pub(crate) coaching: Text,
    pub(super) position: &'static str,
    pub(super) task: Task,
}

const fn with_hold(pieces: u32) -> Task {
    Task { allows_hold: true, ..Task::new(Aim::FourRows, pieces) }
}

const fn in_keys(keys: u32) -> Task {
    Task { most_keys: Some(keys), ..Task::new(Aim::EmptyField, 1) }
}

pub(crate) static LESSONS: [Lesson; LESSON_COUNT as usize] = [
    Lesson {
        coaching: text(
            "This piece fits nowhere. Hold it, and drop the long one down the side",
            "这块没处放。先暂存，换长条插进右边",
        ),
        position: "SI\nLL.....JJ.\nLOOTTTZJI.\nLOOSTZZJI.\nJJSSLZOOI.\nJJSLLLOOI.",
        task: with_hold(1),
    },
    Lesson {
        coaching: text(
            "The long piece is early. Hold it, fill the gap, then swap it back",
            "长条来早了。先暂存，补好缺口再换回来",
        ),
        position: "IOS\nLLT..JJJZ.\nLTT..SJZZ.\nLJTLLSSZL.\nJJJLLOSLL.",
        task: with_hold(2),
    },
    Lesson {
        coaching: text(
            "Three keys: hold left to the wall, tap right, drop",
            "只按三下：长按左移到墙，右移一格，硬降",
        ),
        position: "O\nJ..LLLSSZZ\nJ..LISSTTZ",
        task: in_keys(3),
    },
    Lesson {
        coaching: text(
            "Three keys: one turn anticlockwise, hold right to the wall, drop",
            "只按三下：逆时针转一次，长按右移到墙，硬降",
        ),
        position: "L\nJOOTTTZZ..\nJOOSTJJZZ.\nIIIISSJJJ.",
        task: in_keys(3),
    },
    Lesson {
        coaching: text(
            "Point the T right and soft drop it into the slot, then turn it right again",
            "让 T 尖朝右，软降进槽，再顺时针转一次",
        ),
        position: "T\nLLJJ......\nLOO...SSZZ\nLOOJ.SSIII",
        task: Task::new(Aim::SpinDouble, 1),
    },
    Lesson {
        coaching: text(
            "A slot needs a roof. Lay this piece over its left edge, then spin the T in",
            "T 槽要有屋檐。先把这块搭在槽的左沿，再把 T 转进去",
        ),
        position: "ZT\nLL........\nLOO...SSJJ\nLOOJ.SSIII",
        task: Task::new(Aim::SpinDouble, 2),
    },
    Lesson {
        coaching: text(
            "Soft drop the T, slide it left under the roof, then turn it clockwise",
            "软降后把 T 向左推到屋檐下，再顺时针旋转",
        ),
        position: "T\nLJJ.......\nLJ........\nLJ.ZZOOSSI\nOO..ZOOTTI\nOO.LLLJJTI",
        task: Task::new(Aim::SpinTriple, 1),
    },
    Lesson {
        coaching: text(
            "Two hard clears in a row earn more. Spin the T in, then clear four rows",
            "连续两次高难消除有加成。先 T 旋，再四消",
        ),
        position: "TI\nLLJJ......\nLOO...SSZZ\nLOOJ.SSIII\nXXXX.XXXXX\nXXXX.XXXXX\nXXXX.XXXXX\nXXXX.XXXXX",
        task: Task::new(Aim::BackToBack, 2),
    },
];
