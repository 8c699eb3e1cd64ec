//! Every place where a new piece can come to rest by shifts, soft drop and quarter turns.
//!
//! One word holds a piece's heights for one state and column, so each move is tried at all heights at once.

use crate::piece::{FIFTH_SHIFT, HEIGHT, Kind, Piece, Spin, Turn, WIDTH};
use crate::stack::{Stack, bit_length, set_bits};

/// Under a stack no higher than this, a new piece can take any state and column before it falls.
const OPEN_SKY: u32 = 16;
/// Words for each state. Those past the last column stay empty, and stand for both walls.
const STRIDE: usize = 16;

/// A set of positions: bit `y` of word `slot(state, x)`.
type Positions = [u64; 4 * STRIDE];

fn slot(state: u8, x: i8) -> usize {
    usize::from(state & 3) * STRIDE + x as usize % STRIDE
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    pub piece: Piece,
    /// The best of all the ways there.
    pub spin: Spin,
}

impl Stack {
    /// Replaces the contents of `found` with one placement for each distinct set of cells.
    pub fn placements(&self, kind: Kind, found: &mut Vec<Placement>) {
        found.clear();
        let mut flood = Flood::new(self, kind);
        if self.height() <= OPEN_SKY {
            flood.fall_from_sky(self);
        } else if let Some(piece) = self.spawn(kind) {
            flood.visit(slot(0, piece.x), 1 << piece.y);
        }
        flood.spread();
        flood.list(self, found);
    }

    /// For a T in this state and column, the heights with three corners filled, and those of them that have
    /// both corners beside its point.
    fn spin_heights(&self, state: u8, x: i8) -> (u64, u64) {
        let corner = Kind::T.shape(state).corner;
        let column = |x: i8| self.columns.get(x as usize).copied().unwrap_or(u64::MAX);
        let (left, right) = (column(x - corner.0), column(x - corner.0 + 2));
        let upper = |column: u64| column >> (2 - corner.1);
        let lower = |column: u64| column << corner.1 | corner.1 as u64;
        let clockwise = [upper(left), upper(right), lower(right), lower(left)];
        let nth = |nth: u8| clockwise[usize::from((state + nth) & 3)];
        let full = nth(0) & nth(1) & (nth(2) | nth(3));
        (full | nth(2) & nth(3) & (nth(0) | nth(1)), full)
    }
}

struct Flood {
    kind: Kind,
    free: Positions,
    reached: Positions,
    /// One bit for each slot that has positions whose moves are still to be tried.
    unexplored: u64,
    turned_into: Positions,
    by_fifth_shift: Positions,
}

impl Flood {
    fn new(stack: &Stack, kind: Kind) -> Flood {
        let none = [0; 4 * STRIDE];
        let mut flood =
            Flood { kind, free: none, reached: none, unexplored: 0, turned_into: none, by_fifth_shift: none };
        for state in 0..flood.states() {
            let shape = kind.shape(state);
            let under_ceiling = (2 << (HEIGHT as i8 - shape.height)) - 1;
            let free = &mut flood.free[slot(state, 0)..][..WIDTH + 1 - shape.width as usize];
            free.fill(under_ceiling);
            for &(x, y) in &shape.cells {
                for (heights, column) in free.iter_mut().zip(&stack.columns[x as usize..]) {
                    *heights &= !(column >> y);
                }
            }
        }
        flood
    }

    /// Reaches all that a straight fall does. Only positions near an overhang or a T's slot can lead further.
    fn fall_from_sky(&mut self, stack: &Stack) {
        const BELOW_SKY: u64 = (1 << OPEN_SKY) - 1;
        const EVERY_STATE: u64 = 0x0001_0001_0001_0001;
        let mut near = 0u64;
        for state in 0..self.states() {
            for x in 0..=WIDTH as i8 - self.kind.shape(state).width {
                let at = slot(state, x);
                let free = self.free[at];
                let beneath = (1 << bit_length(!free & BELOW_SKY)) - 1;
                // Higher positions lead nowhere new.
                self.reached[at] = free & !beneath & (BELOW_SKY << 3 | 7);
                let is_slot = self.kind == Kind::T && stack.spin_heights(state, x).0 & (beneath + 1) != 0;
                near |= u64::from(free & beneath != 0 || is_slot) << x;
            }
        }
        // A turn moves a piece's corner by up to two columns, and an I's by up to four.
        for _ in 0..if self.kind == Kind::I { 4 } else { 2 } {
            near |= near << 1 | near >> 1;
        }
        self.unexplored = (near & ((1 << WIDTH) - 1)) * EVERY_STATE;
    }

    /// An O's turns change nothing, so one state does for it.
    fn states(&self) -> u8 {
        if self.kind == Kind::O { 1 } else { 4 }
    }

    fn resting(&self, at: usize) -> u64 {
        self.reached[at] & !(self.free[at] << 1)
    }

    fn visit(&mut self, at: usize, heights: u64) {
        let mut new = heights & self.free[at] & !self.reached[at];
        while new != 0 {
            self.unexplored |= 1 << at;
            self.reached[at] |= new;
            new = new >> 1 & self.free[at] & !self.reached[at];
        }
    }

    fn spread(&mut self) {
        while self.unexplored != 0 {
            let at = self.unexplored.trailing_zeros();
            self.unexplored &= self.unexplored - 1;
            let ((state, x), heights) = (state_and_column(at), self.reached[at as usize]);
            self.visit(slot(state, x - 1), heights);
            self.visit(slot(state, x + 1), heights);
            if self.kind != Kind::O {
                self.turn(state, x, heights, Turn::Right);
                self.turn(state, x, heights, Turn::Left);
            }
        }
    }

    #[inline(always)]
    fn turn(&mut self, state: u8, x: i8, mut heights: u64, turn: Turn) {
        for (shift, (right, up)) in self.kind.kicks(state, turn).enumerate() {
            let to = slot(turn.after(state), x + right);
            // What rotates off the bottom lands in bits that are never free.
            let arrived = heights.rotate_left(up as u32) & self.free[to];
            self.turned_into[to] |= arrived;
            if shift == FIFTH_SHIFT {
                self.by_fifth_shift[to] |= arrived;
            }
            self.visit(to, arrived);
            heights &= !arrived.rotate_right(up as u32);
            if heights == 0 {
                return;
            }
        }
    }

    fn list(&self, stack: &Stack, found: &mut Vec<Placement>) {
        let (kind, looks) = (self.kind, self.kind.looks());
        for state in 0..looks {
            for x in 0..=WIDTH as i8 - kind.shape(state).width {
                let at = slot(state, x);
                let resting =
                    self.resting(at) | if looks == 2 { self.resting(slot(state + 2, x)) } else { 0 };
                let (mut spun, mut full) = (0, 0);
                if kind == Kind::T && resting & self.turned_into[at] != 0 {
                    let (three_corners, facing) = stack.spin_heights(state, x);
                    spun = three_corners & self.turned_into[at];
                    full = spun & (facing | self.by_fifth_shift[at]);
                }
                for y in set_bits(resting) {
                    let spin =
                        [Spin::None, Spin::Mini, Spin::Full][((spun >> y & 1) + (full >> y & 1)) as usize];
                    found.push(Placement { piece: Piece { kind, state, x, y: y as i8 }, spin });
                }
            }
        }
    }
}

fn state_and_column(slot: u32) -> (u8, i8) {
    ((slot as usize / STRIDE) as u8, (slot as usize % STRIDE) as i8)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use proptest::prelude::*;

    use super::*;
    use crate::Action;

    fn leaves(stack: Stack, queue: &[Kind]) -> usize {
        let Some((&kind, rest)) = queue.split_first() else { return 1 };
        let mut found = Vec::new();
        stack.placements(kind, &mut found);
        let after = |placement: &Placement| {
            let mut stack = stack;
            stack.place(placement.piece);
            leaves(stack, rest)
        };
        found.iter().map(after).sum()
    }

    #[test]
    fn leaf_counts_match_other_engines() {
        use Kind::*;
        for (queue, counts) in
            [([I, O, L, J], [17, 153, 5266, 188_374]), ([T, I, O, L], [34, 600, 5578, 201_082])]
        {
            assert_eq!([1, 2, 3, 4].map(|depth| leaves(Stack::default(), &queue[..depth])), counts);
        }
    }

    /// Tries every command from every position, as the rules carry it out.
    fn by_the_rules(stack: &Stack, kind: Kind) -> BTreeMap<(u8, i8, i8), Spin> {
        let mut seen: Vec<_> = stack.spawn(kind).map(|piece| (piece, Spin::None)).into_iter().collect();
        let mut resting = BTreeMap::new();
        let mut next = 0;
        while let Some(&(piece, spin)) = seen.get(next) {
            next += 1;
            if stack.dropped(piece) == piece {
                let best = resting.entry((piece.canonical().state, piece.x, piece.y)).or_default();
                *best = spin.max(*best);
            }
            let turns = [Turn::Left, Turn::Right].map(Action::Turn);
            for action in [Action::Left, Action::Right, Action::SoftDrop].into_iter().chain(turns) {
                seen.extend(action.steer(stack, piece).filter(|after| !seen.contains(after)));
            }
        }
        resting
    }

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(1500))]
        #[test]
        fn agrees_with_the_rules(noise in any::<[(u64, u64, u8); WIDTH]>(), height in 0..24u8, kind in 0..10usize) {
            let column = |(a, b, dip): (u64, u64, u8)| {
                (if height % 2 == 0 { a & b } else { a }) & ((1 << height.saturating_sub(dip % 4)) - 1)
            };
            let stack = Stack { columns: noise.map(column) };
            let kind = Kind::ALL.get(kind).copied().unwrap_or(Kind::T);
            let mut found = Vec::new();
            stack.placements(kind, &mut found);
            let listed: Vec<_> = found.iter().map(|at| ((at.piece.state, at.piece.x, at.piece.y), at.spin)).collect();
            prop_assert_eq!(listed, Vec::from_iter(by_the_rules(&stack, kind)));
        }
    }
}
