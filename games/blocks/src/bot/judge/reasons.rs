//! One line on a move, from facts that can be seen on the board.

use fangcun_core::{Lang, Phrase, Text, text};

use crate::bot::features::Outline;
use crate::movegen::Placement;
use crate::piece::{Kind, Spin, VISIBLE_ROWS, WIDTH};
use crate::rules::Player;
use crate::stack::Stack;

pub(super) const NO_PIECE: Text = text("No piece was placed", "这一步没有落块");
const SPINS: [Text; 3] = [
    text("A T-spin single", "T 旋单消"),
    text("A T-spin double", "T 旋双消"),
    text("A T-spin triple", "T 旋三消"),
];
/// From this height, staying alive comes first.
const HIGH: u32 = 13;

/// What a player sees in a stack.
struct Look {
    holes: u32,
    height: u32,
    /// The steps from column to column.
    roughness: u32,
    /// A T could spin in and clear a row.
    has_slot: bool,
    /// The rows that an I would clear in the lowest column.
    ready_rows: u32,
}

impl Look {
    fn at(stack: &Stack, minds_slots: bool) -> Look {
        let outline = Outline::of(stack);
        let Outline { heights, holes } = &outline;
        let well = (0..WIDTH).fold(0, |well, x| if heights[x] < heights[well] { x } else { well });
        let full = (0..WIDTH).filter(|&x| x != well).fold(u64::MAX, |full, x| full & stack.columns[x]);
        Look {
            holes: holes.iter().map(|holes| holes.count_ones()).sum(),
            height: stack.height(),
            roughness: heights.windows(2).map(|pair| pair[0].abs_diff(pair[1])).sum(),
            has_slot: minds_slots
                && outline.slot(stack).is_some_and(|slot| { *stack }.place(slot.piece) != 0),
            ready_rows: (full >> heights[well]).trailing_ones(),
        }
    }
}

/// What one placement does.
pub(super) struct Effect {
    placement: Placement,
    before: Look,
    after: Look,
    rows: u32,
    tops_out: bool,
    /// A cell of the piece stays above a hole that was there already.
    buries: bool,
    /// The mode pays for difficult clears.
    plays_for_attack: bool,
    breaks_chain: bool,
    holds: bool,
}

impl Effect {
    pub(super) fn of(player: &Player, placement: Placement) -> Effect {
        let (piece, before, plays_for_attack) =
            (placement.piece, player.field.stack(), player.style().plans_spins);
        let (mut after, holes) = (*before, Outline::of(before).holes);
        let full = after.place(piece);
        let rows = full.count_ones();
        let buries = |(x, y): (i8, i8)| full >> y & 1 == 0 && holes[x as usize] & ((1 << y) - 1) != 0;
        let is_plain = (1..4).contains(&rows) && placement.spin == Spin::None;
        Effect {
            placement,
            before: Look::at(before, plays_for_attack),
            after: Look::at(&after, plays_for_attack),
            rows,
            tops_out: piece.y >= VISIBLE_ROWS as i8
                || Kind::ALL.iter().all(|&kind| after.spawn(kind).is_none()),
            buries: piece.cells().into_iter().any(buries),
            plays_for_attack,
            breaks_chain: plays_for_attack && is_plain && player.chains.difficult_clears > 0,
            holds: player.falling().is_some_and(|falling| falling.piece.kind != piece.kind),
        }
    }

    /// The name of its clear, if that is a great one.
    fn feat(&self) -> Option<Text> {
        match self.rows {
            0 => None,
            _ if self.after.height == 0 => Some(text("A perfect clear", "全消")),
            4.. => Some(text("A four-row clear", "四消")),
            rows => (self.placement.spin == Spin::Full).then(|| SPINS[rows as usize - 1]),
        }
    }

    fn makes_slot(&self) -> bool {
        self.after.has_slot && !self.before.has_slot
    }

    pub(super) fn is_fine(&self) -> bool {
        self.makes_slot() || self.feat().is_some() && (self.rows < 4 || self.after.height == 0)
    }

    pub(super) fn merit(&self) -> Phrase {
        let (before, after) = (&self.before, &self.after);
        match self.feat() {
            _ if self.tops_out => text("No move could save this stack", "已经无处可放了"),
            Some(feat) => return Phrase::new(&|lang| text("{0}!", "{0}！").fill(lang, &[&feat.get(lang)])),
            _ if self.makes_slot() => text("This sets up a T-spin", "搭好了 T 旋的槽位"),
            _ if after.holes < before.holes => text("This gets rid of a hole", "解决了一个空洞"),
            _ if self.rows > 0 => text("This clears and brings the stack down", "消行，把高度降了下来"),
            _ if after.has_slot => text("This keeps the T-spin open", "留住了 T 旋的槽位"),
            _ if after.ready_rows >= 4 => text("Four rows are ready for an I", "四行已备好，只等长条"),
            _ if after.holes > before.holes => {
                text("This leaves a gap, but it costs little here", "留了个空，但这里影响不大")
            }
            _ if after.roughness < before.roughness => text("This flattens the stack", "把地形铺平了"),
            _ => text("This leaves no new hole", "没有留下新的空洞"),
        }
        .into()
    }

    /// The plainest thing that the better move does better.
    pub(super) fn fault(&self, better: &Effect) -> Phrase {
        let (before, after, instead) = (&self.before, &self.after, &better.after);
        let named =
            |line: Text, name: &dyn Fn(Lang) -> String| Phrase::new(&|lang| line.fill(lang, &[&name(lang)]));
        let spins = self.placement.spin != Spin::None && self.rows > 0;
        match better.feat() {
            _ if self.tops_out => text("This tops out", "这一块堆到顶了"),
            Some(feat) if better.rows > self.rows || self.feat().is_none() => {
                return named(text("{0} was there to take", "本可以打出{0}"), &|lang| {
                    feat.get(lang).into()
                });
            }
            _ if before.has_slot && instead.has_slot && !after.has_slot && !spins => {
                text("This spoils your T-spin slot", "破坏了 T 旋的槽位")
            }
            _ if after.holes > before.holes.max(instead.holes) && !self.makes_slot() => {
                text("This leaves a hole under the piece", "这一块下面留了空洞")
            }
            _ if self.buries && !better.buries => text("This covers a hole", "压住了空洞，更难挖开"),
            _ if self.breaks_chain && !better.breaks_chain => {
                text("This ends your back-to-back", "断了连续的高难消除")
            }
            _ if self.rows == 0 && after.ready_rows < before.ready_rows.min(instead.ready_rows) => {
                text("This blocks the well", "堵住了留给长条的井")
            }
            _ if before.height >= HIGH && better.rows > self.rows => {
                text("The stack is high: clear rows first", "堆得太高了，应该先消行")
            }
            _ if better.makes_slot() && !after.has_slot => {
                text("A T-spin could be set up here", "这里本可以搭出 T 旋")
            }
            _ if self.plays_for_attack
                && self.placement.piece.kind == Kind::T
                && !spins
                && better.holds
                && !self.holds =>
            {
                text("Hold the T for a spin", "T 块应该暂存，留着打 T 旋")
            }
            _ if after.roughness >= instead.roughness + 3 => {
                text("This leaves a rougher surface", "地形变得更不平整")
            }
            _ if better.holds && !self.holds => {
                let letter = better.placement.piece.kind.letter();
                return named(
                    text("Better to hold, and play the {0}", "不如暂存，先放 {0} 块"),
                    &|_| letter.into(),
                );
            }
            _ => text("The next pieces fit better after the other move", "换一种放法，后面几块更好摆"),
        }
        .into()
    }
}
