//! The solver's board: each column is four bit planes, so that a whole column is compared in a few operations.

use fangcun_core::Cell;

use crate::board::Board;

const SIDE: usize = Board::LONGEST_SIDE as usize;
/// An empty column stands at each end, so that every real one has two neighbours.
pub(super) const SLOTS: usize = SIDE + 2;

/// One bit a star, for each column; the floor is bit 0.
pub(super) type Masks = [u32; SLOTS];

/// Plane p holds bit p of each star's code, which is its colour plus one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Column([u32; 4]);

impl Column {
    #[inline]
    pub(super) fn filled(self) -> u32 {
        self.0[0] | self.0[1] | self.0[2] | self.0[3]
    }

    /// The stars that match what the other column has at the same height.
    #[inline]
    pub(super) fn matches(self, other: Column) -> u32 {
        let [a, b] = [self.0, other.0];
        self.filled() & !((a[0] ^ b[0]) | (a[1] ^ b[1]) | (a[2] ^ b[2]) | (a[3] ^ b[3]))
    }

    /// The stars that match the one above them.
    #[inline]
    pub(super) fn matches_above(self) -> u32 {
        let [a, b, c, d] = self.0;
        self.matches(Column([a >> 1, b >> 1, c >> 1, d >> 1]))
    }

    /// An endless column of one colour.
    pub(super) fn solid(colour: u8) -> Column {
        let plane = |bit: u8| u32::from((colour + 1) >> bit & 1).wrapping_neg();
        Column([plane(0), plane(1), plane(2), plane(3)])
    }

    fn colour(self, height: u32) -> u8 {
        let [a, b, c, d] = self.0;
        ((a >> height & 1) + (b >> height & 1) * 2 + (c >> height & 1) * 4 + (d >> height & 1) * 8 - 1) as u8
    }

    #[inline]
    fn without(mut self, mut taken: u32) -> Column {
        while taken != 0 {
            let low = taken.trailing_zeros();
            let run = (taken >> low).trailing_ones();
            let kept = (1 << low) - 1;
            for plane in &mut self.0 {
                *plane = (*plane & kept) | (*plane >> run & !kept);
            }
            taken = taken >> run & !kept;
        }
        self
    }
}

/// One bit for each colour that a column has at least once, and at least twice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Palette {
    pub once: u16,
    pub twice: u16,
}

impl Palette {
    #[inline]
    fn recount(&mut self, column: Column, colour: u8) {
        let stars = column.matches(Column::solid(colour));
        self.once = self.once & !(1 << colour) | u16::from(stars != 0) << colour;
        self.twice = self.twice & !(1 << colour) | u16::from(stars & stars.wrapping_sub(1) != 0) << colour;
    }
}

/// A star's column, counted from 1, and its height.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Spot {
    slot: u8,
    height: u8,
}

impl Spot {
    pub(super) fn cell(self, board_height: u8) -> Cell {
        Cell::new(self.slot - 1, board_height - 1 - self.height)
    }
}

pub(super) struct Group {
    pub spot: Spot,
    pub colour: u8,
    pub size: u32,
    /// The slots of its leftmost and rightmost stars.
    pub first: usize,
    pub last: usize,
    masks: Masks,
}

/// Which stars match the one above, and which the one to the right.
pub(super) struct Links {
    above: Masks,
    right: Masks,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Packed {
    pub columns: [Column; SLOTS],
    pub palettes: [Palette; SLOTS],
    pub width: usize,
}

impl Packed {
    pub(super) fn new(board: &Board) -> Packed {
        let mut packed =
            Packed { columns: [Column::default(); SLOTS], palettes: [Palette::default(); SLOTS], width: 0 };
        for (cell, star) in board.stars() {
            let slot = usize::from(cell.column) + 1;
            for (plane, solid) in packed.columns[slot].0.iter_mut().zip(Column::solid(star.colour).0) {
                *plane |= solid & 1 << (board.height() - 1 - cell.row);
            }
            packed.palettes[slot].recount(packed.columns[slot], star.colour);
            packed.width = packed.width.max(slot);
        }
        packed
    }

    pub(super) fn links(&self) -> Links {
        let mut links = Links { above: [0; SLOTS], right: [0; SLOTS] };
        for slot in 1..=self.width {
            links.above[slot] = self.columns[slot].matches_above();
            links.right[slot] = self.columns[slot].matches(self.columns[slot + 1]);
        }
        links
    }

    pub(super) fn for_each_group(&self, mut visit: impl FnMut(&Group)) {
        let links = self.links();
        let mut seen = [0; SLOTS];
        for slot in 1..=self.width {
            while let seeds @ 1.. = (links.above[slot] | links.right[slot]) & !seen[slot] {
                let group =
                    self.group(&links, Spot { slot: slot as u8, height: seeds.trailing_zeros() as u8 });
                for (seen, mask) in seen.iter_mut().zip(group.masks).take(group.last + 1).skip(slot) {
                    *seen |= mask;
                }
                visit(&group);
            }
        }
    }

    pub(super) fn group(&self, links: &Links, spot: Spot) -> Group {
        let start = usize::from(spot.slot);
        let colour = self.columns[start].colour(spot.height.into());
        let mut group = Group { spot, colour, size: 0, first: start, last: start, masks: [0; SLOTS] };
        group.masks[start] = 1 << spot.height;
        // One bit for each slot whose mask has grown since it last spread.
        let mut pending: u32 = 1 << start;
        while pending != 0 {
            let slot = pending.trailing_zeros() as usize;
            pending &= pending - 1;
            let (mut mask, above) = (group.masks[slot], links.above[slot]);
            while let more @ 1.. = ((mask & above) << 1 | (mask >> 1 & above)) & !mask {
                mask |= more;
            }
            group.masks[slot] = mask;
            (group.first, group.last) = (group.first.min(slot), group.last.max(slot));
            for (next, joined) in [(slot - 1, links.right[slot - 1]), (slot + 1, links.right[slot])] {
                pending |= u32::from(mask & joined & !group.masks[next] != 0) << next;
                group.masks[next] |= mask & joined;
            }
        }
        group.size = group.masks[group.first..=group.last].iter().map(|mask| mask.count_ones()).sum();
        group
    }

    pub(super) fn pop(&mut self, group: &Group) {
        for slot in (group.first..=group.last).rev() {
            self.columns[slot] = self.columns[slot].without(group.masks[slot]);
            self.palettes[slot].recount(self.columns[slot], group.colour);
            if self.columns[slot].filled() == 0 {
                self.palettes.copy_within(slot + 1..=self.width + 1, slot);
                self.columns.copy_within(slot + 1..=self.width + 1, slot);
                self.width -= 1;
            }
        }
    }

    /// Takes back the pop of a group, given the board as it was before.
    pub(super) fn restore(&mut self, before: &Packed, group: &Group) {
        let last = if self.width < before.width { before.width } else { group.last };
        for slot in group.first..last + 1 {
            (self.columns[slot], self.palettes[slot]) = (before.columns[slot], before.palettes[slot]);
        }
        self.width = before.width;
    }

    pub(super) fn hash(&self) -> u64 {
        self.columns[1..=self.width].iter().fold(0, |hash: u64, Column([a, b, c, d])| {
            let word = u64::from(*a) | u64::from(*b) << 20 | u64::from(*c) << 40;
            (hash.rotate_left(29) ^ word ^ u64::from(*d).rotate_right(4)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        })
    }
}

#[cfg(test)]
mod tests {
    use fangcun_core::{Discard, Rng};
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn it_plays_as_the_real_board_does(seed: u32, width in 1..=20u8, height in 1..=20u8, colours in 1..=9u8) {
            let mut rng = Rng::new(seed, 1);
            let mut board = Board::random(width, height, colours, &mut rng);
            let mut packed = Packed::new(&board);
            loop {
                let mut groups = Vec::new();
                packed.for_each_group(|group| groups.push((group.spot, group.size, group.colour)));
                prop_assert_eq!(groups.len(), board.groups().len());
                let Some(&(spot, size, colour)) = rng.pick(&groups) else { break };
                let cells = board.popped_by(spot.cell(height));
                prop_assert_eq!((cells.len() as u32, board.star(cells[0]).unwrap().colour), (size, colour));
                crate::rules::pop(&mut board, cells, false, &mut Discard);
                packed.pop(&packed.group(&packed.links(), spot));
                prop_assert_eq!(&packed, &Packed::new(&board));
            }
        }
    }
}
