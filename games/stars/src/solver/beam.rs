//! One beam search, with a layer for each number of stars left.
//!
//! A candidate is only its parent and a tap. Its board is built if it survives until its layer's turn.

use std::rc::Rc;

use super::outlook::{Counts, Outlook, Prices};
use super::packed::{Packed, SLOTS, Spot};
use crate::scoring::Scoring;

/// The most that width times layers may be, over all the beams on a board. A place takes some 200 bytes.
const ROOM: u64 = 1_400_000;

/// The taps that lead somewhere, last first. Lines share their beginnings, and dead ones free themselves.
pub(super) struct Trail {
    spot: Spot,
    before: Option<Rc<Trail>>,
}

#[derive(Clone)]
pub(super) struct Position {
    pub board: Packed,
    pub counts: Counts,
    pub score: u32,
    trail: Option<Rc<Trail>>,
}

impl Position {
    pub(super) fn opening(board: Packed, counts: Counts) -> Position {
        Position { board, counts, score: 0, trail: None }
    }

    pub(super) fn left(&self) -> u32 {
        self.counts.iter().map(|&count| u32::from(count)).sum()
    }

    pub(super) fn spots(&self) -> Vec<Spot> {
        let trails = std::iter::successors(self.trail.as_deref(), |trail| trail.before.as_deref());
        let mut spots: Vec<_> = trails.map(|trail| trail.spot).collect();
        spots.reverse();
        spots
    }

    pub(super) fn after(&self, spot: Spot, scoring: Scoring) -> Position {
        let group = self.board.group(&self.board.links(), spot);
        let mut next = self.clone();
        next.board.pop(&group);
        next.counts[usize::from(group.colour)] -= group.size as u16;
        next.score += scoring.group(group.size);
        next.trail = Some(Rc::new(Trail { spot, before: next.trail }));
        next
    }
}

struct Candidate {
    worth: i32,
    hash: u64,
    spot: Spot,
    parent: Rc<Position>,
}

struct Layer {
    candidates: Vec<Candidate>,
    /// What a candidate must beat, once the layer has been full.
    floor: i32,
    prices: Prices,
}

impl Layer {
    /// Keeps the best way to each of the best `width` boards.
    fn trim(&mut self, width: usize) {
        self.candidates.sort_unstable_by_key(|candidate| -candidate.worth);
        let mut seen = vec![None; (2 * self.candidates.len()).next_power_of_two()];
        let mask = seen.len() - 1;
        self.candidates.retain(|candidate| {
            let mut at = (candidate.hash >> 40) as usize & mask;
            while seen[at].is_some_and(|hash| hash != candidate.hash) {
                at = (at + 1) & mask;
            }
            seen[at].replace(candidate.hash).is_none()
        });
        if self.candidates.len() > width {
            self.floor = self.candidates[width].worth;
            self.candidates.truncate(width);
        }
    }
}

pub(super) struct Beam {
    scoring: Scoring,
    outlook: Outlook,
    /// Those not yet begun, by the number of stars left.
    layers: Vec<Layer>,
    /// What remains of the layer in hand.
    current: Vec<Candidate>,
    width: usize,
    /// This beam's share of [`ROOM`].
    room: u64,
    /// Whether no board has been dropped for want of room.
    pub is_exhaustive: bool,
}

impl Beam {
    pub(super) fn new(opening: &Position, scoring: Scoring, outlook: Outlook, lanes: usize) -> Beam {
        let layers = (0..opening.left())
            .map(|left| Layer { candidates: Vec::new(), floor: i32::MIN, prices: outlook.prices(left) })
            .collect();
        let room = ROOM / lanes as u64;
        let mut beam = Beam {
            scoring,
            outlook,
            layers,
            current: Vec::new(),
            width: room as usize,
            room,
            is_exhaustive: true,
        };
        beam.expand(&Rc::new(opening.clone()));
        beam
    }

    /// Sets the width so that the layers to come cost about this many nodes.
    fn pace(&mut self, nodes: u64) {
        let left = self.layers.len() as u64;
        // The layers that only the saved colour's pop reaches are nearly free.
        let costly = left.saturating_sub(u64::from(self.outlook.saved_stars) * 3 / 4).max(8);
        // Choices matter most near the end, so a layer there gets more than its even share.
        let share = nodes / (costly + costly * costly / 100);
        self.width = (share / (left / 7 + 3)).min(self.room / left.max(32)).max(1) as usize;
    }

    /// Expands the next position, and returns it with its number of groups. `None` at the end of the search.
    pub(super) fn advance(&mut self, nodes_left: u64) -> Option<(Rc<Position>, u32)> {
        loop {
            if let Some(candidate) = self.current.pop() {
                let position = Rc::new(candidate.parent.after(candidate.spot, self.scoring));
                let groups = self.expand(&position);
                return Some((position, groups));
            }
            self.pace(nodes_left);
            let mut layer = self.layers.pop()?;
            layer.trim(self.width);
            self.is_exhaustive &= layer.floor == i32::MIN;
            self.current = layer.candidates;
            // The best go first, to raise the floors early.
            self.current.reverse();
        }
    }

    fn expand(&mut self, parent: &Rc<Position>) -> u32 {
        let (board, left, outlook) = (&parent.board, parent.left(), self.outlook);
        let stock: i32 = (0..).zip(parent.counts).map(|(colour, count)| outlook.stock(colour, count)).sum();
        // The shape of all columns up to each slot: a pop changes only those near it.
        let mut shape_to = [0; SLOTS];
        for slot in 1..=board.width {
            shape_to[slot] = shape_to[slot - 1] + outlook.shape(board, slot);
        }
        let mut groups = 0;
        let mut child = board.clone();
        board.for_each_group(|group| {
            groups += 1;
            child.pop(group);
            let closed = board.width - child.width;
            let (first, last) = ((group.first - 1).max(1), (group.last + 1).min(board.width));
            let mut shape = shape_to[board.width] - shape_to[last] + shape_to[first - 1];
            for slot in first..last + 1 - closed {
                shape += outlook.shape(&child, slot);
            }
            let count = parent.counts[usize::from(group.colour)];
            let spent =
                outlook.stock(group.colour, count) - outlook.stock(group.colour, count - group.size as u16);
            let points = outlook.points(parent.score + self.scoring.group(group.size));
            let layer = &mut self.layers[(left - group.size) as usize];
            let worth = points + stock - spent + layer.prices.of(shape);
            if worth > layer.floor {
                layer.candidates.push(Candidate {
                    worth,
                    hash: child.hash(),
                    spot: group.spot,
                    parent: parent.clone(),
                });
                if layer.candidates.len() > 2 * self.width {
                    layer.trim(self.width);
                }
            }
            child.restore(board, group);
        });
        groups
    }
}
