//! The New Year beast.

use fangcun_core::Cell;

use super::bitboard::Bitboard;
use super::event::{Event, Journal};
use super::shuffle::Dealer;
use crate::board::{Cells, Content};

/// It leaves so many plain gems alone, or it could bury the board.
const SPARED_GEMS: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Throw {
    Crates,
    Moss,
    Chains,
    Lanterns,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Nian {
    /// That it can still take.
    pub hits: u8,
    /// The moves from one throw to the next.
    pub every: u8,
    pub throws: Throw,
    /// The blockers in a throw.
    pub count: u8,
}

impl Default for Nian {
    fn default() -> Nian {
        Nian { hits: 12, every: 3, throws: Throw::Crates, count: 2 }
    }
}

impl Nian {
    /// After the player's move with this number, counted from 1.
    pub(crate) fn act(self, number: u32, board: &mut Bitboard, dealer: &mut Dealer, journal: &mut Journal) {
        if !board.marked.is_empty() {
            let targets = board.marked & board.loose_plain_gems();
            board.marked.iter().for_each(|cell| board.edit(cell, |tile| tile.marked = false));
            targets.iter().for_each(|cell| self.throw_at(cell, board));
            journal
                .note(|| Event::NianThrew(targets.iter().map(|cell| (cell, board[cell].content)).collect()));
        }
        if (number + 1).is_multiple_of(self.every.into()) {
            let gems = dealer.draw_gems(board);
            let cells: Cells = gems.into_iter().skip(SPARED_GEMS).take(self.count.into()).collect();
            cells.iter().for_each(|cell| board.edit(cell, |tile| tile.marked = true));
            if !cells.is_empty() {
                journal.note(|| Event::NianMarked(cells));
            }
        }
    }

    fn throw_at(self, cell: Cell, board: &mut Bitboard) {
        board.edit(cell, |tile| match self.throws {
            Throw::Crates => tile.content = Content::Crate(1),
            Throw::Moss => tile.content = Content::Moss,
            Throw::Chains => tile.chained = true,
            Throw::Lanterns => tile.content = Content::Lantern(tile.colour().unwrap_or(0)),
        });
    }
}
