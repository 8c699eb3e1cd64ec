//! IDA* over the pattern databases, with its own stack so that it can stop after any node.
//!
//! A square board mirrored in its diagonal needs as many moves, so both are looked up and the larger counts.

use std::rc::Rc;

use fangcun_core::{Cell, Direction};

use super::pattern::{Entry, MOST_PLACES};
use super::route::sources;
use super::tables::{MOST_GROUPS, Tables};
use crate::Board;

const NODES_A_STEP: u32 = 100_000;

/// The board or its mirror image, as the tables see it.
#[derive(Clone, Copy, Default)]
struct Estimate {
    entries: [Entry; MOST_GROUPS],
    distances: [u8; MOST_GROUPS],
    total: u8,
}

#[derive(Clone, Copy, Default)]
struct Frame {
    /// Four bits a place.
    tiles: u64,
    gap: u8,
    /// One bit for each direction that is still to be tried.
    untried: u8,
    /// The direction that led here.
    arrival: u8,
    estimates: [Estimate; 2],
}

pub(super) struct Deepening {
    tables: Rc<Tables>,
    /// For each tile, its group and its index in it, as it is and mirrored.
    members: [[(u8, u8); 2]; MOST_PLACES],
    is_square: bool,
    sources: [[u8; 4]; MOST_PLACES],
    /// For each place of the gap, the directions that have a source, as bits.
    possible: [u8; MOST_PLACES],
    root: Frame,
    stack: Vec<Frame>,
    /// No solution is shorter than this.
    bound: usize,
}

impl Deepening {
    pub(super) fn new(board: &Board, tables: Rc<Tables>) -> Deepening {
        let is_square = board.width() == board.height();
        let mirror = |place| {
            let Cell { column, row } = board.cell(place);
            if is_square { board.place(Cell::new(row, column)) } else { place }
        };
        let mirror_tile = |tile| if tile == 0 { 0 } else { mirror(board.home(tile)) as u8 + 1 };
        let mirrored: Vec<u8> =
            (0..board.tiles().len()).map(|place| mirror_tile(board.tiles()[mirror(place)])).collect();

        let mut root = Frame { gap: board.gap_place() as u8, ..Frame::default() };
        let mut members = [[(0, 0); 2]; MOST_PLACES];
        for (group, pattern) in tables.patterns.iter().enumerate() {
            for (member, &tile) in pattern.tiles.iter().enumerate() {
                members[usize::from(tile)][0] = (group as u8, member as u8);
                members[usize::from(mirror_tile(tile))][1] = (group as u8, member as u8);
            }
            for (estimate, tiles) in root.estimates.iter_mut().zip([board.tiles(), &mirrored]) {
                estimate.entries[group] = pattern.entry(tiles);
                let own = (0..tiles.len()).filter(|&place| pattern.tiles.contains(&tiles[place]));
                let manhattan: usize = own.map(|place| board.distance(place, board.home(tiles[place]))).sum();
                estimate.distances[group] =
                    pattern.distance(estimate.entries[group], &tables.orders, manhattan as u8 % 2);
                estimate.total += estimate.distances[group];
            }
        }
        let (mut from, mut possible) = ([[0; 4]; MOST_PLACES], [0; MOST_PLACES]);
        for (place, sources) in sources(board, &|_| true).into_iter().enumerate() {
            root.tiles |= u64::from(board.tiles()[place]) << (4 * place);
            for (direction, source) in sources.into_iter().enumerate() {
                from[place][direction] = source.unwrap_or(0);
                possible[place] |= u8::from(source.is_some()) << direction;
            }
        }
        root.untried = possible[board.gap_place()];
        let bound = root.estimates[0].total.max(root.estimates[1].total).into();
        Deepening { tables, members, is_square, sources: from, possible, root, stack: vec![root], bound }
    }

    /// Does a slice of the work. True once `best` is a shortest solution, whether found here or only proved.
    pub(super) fn step(&mut self, best: &mut Vec<Direction>, nodes: &mut u64) -> bool {
        let mut visited = 0;
        while visited < NODES_A_STEP && self.bound < best.len() {
            let depth = self.stack.len();
            let Some(frame) = self.stack.last_mut() else {
                // Every solution of a board has the same parity.
                self.bound += 2;
                self.stack.push(self.root);
                continue;
            };
            if frame.untried == 0 {
                self.stack.pop();
                continue;
            }
            let direction = frame.untried.trailing_zeros() as usize & 3;
            frame.untried &= frame.untried - 1;
            visited += 1;
            if let Some(child) = self.child(&self.stack[depth - 1], direction, self.bound - depth) {
                self.stack.push(child);
                if child.estimates[0].total == 0 {
                    *best = self.stack[1..]
                        .iter()
                        .map(|frame| Direction::ALL[usize::from(frame.arrival)])
                        .collect();
                }
            }
        }
        *nodes += u64::from(visited);
        self.bound >= best.len()
    }

    /// The position after a move, unless it cannot be solved in `moves_left`.
    #[inline(always)]
    fn child(&self, frame: &Frame, direction: usize, moves_left: usize) -> Option<Frame> {
        let from = self.sources[usize::from(frame.gap) % MOST_PLACES][direction];
        let tile = frame.tiles >> (4 * from) & 15;
        let mut estimates = frame.estimates;
        self.update(&mut estimates[0], self.members[tile as usize][0], direction, moves_left)?;
        if self.is_square {
            // The mirror turns left into up, and right into down.
            self.update(&mut estimates[1], self.members[tile as usize][1], direction ^ 2, moves_left)?;
        }
        Some(Frame {
            tiles: frame.tiles ^ tile << (4 * from) ^ tile << (4 * frame.gap),
            gap: from,
            untried: self.possible[usize::from(from) % MOST_PLACES] & !(1 << (direction ^ 1)),
            arrival: direction as u8,
            estimates,
        })
    }

    #[inline(always)]
    fn update(
        &self,
        estimate: &mut Estimate,
        (group, member): (u8, u8),
        direction: usize,
        most: usize,
    ) -> Option<()> {
        let group = usize::from(group);
        let pattern = &self.tables.patterns[group];
        let entry = pattern.after(estimate.entries[group], member, direction, &self.tables.orders);
        let distance =
            estimate.distances[group] + 1 - 2 * u8::from(pattern.is_nearer(entry, estimate.distances[group]));
        estimate.total = estimate.total - estimate.distances[group] + distance;
        (estimate.entries[group], estimate.distances[group]) = (entry, distance);
        (usize::from(estimate.total) <= most).then_some(())
    }
}
