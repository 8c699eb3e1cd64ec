//! Gives gems their colours, for a deal or a refill, and rearranges a board that has no move.

use fangcun_core::Cell;

use super::board::UNSEEN;
use super::event::Journal;
use super::field::Field;
use super::{Content, Event, Piece};

const SHUFFLE_TRIES: u32 = 50;
/// A board with room for just one swap gets it about one time in 43, so this many tries all but never fail.
const PAINT_TRIES: u32 = 1000;

impl Field {
    /// Colours the unseen gems: at random or, if `calm`, so that they complete no run where that can be done.
    pub(crate) fn paint(&mut self, calm: bool) {
        let mut map = calm.then(|| self.colour_map());
        for cell in self.board.cells() {
            let Content::Piece(Piece::Gem { colour: colour @ UNSEEN, .. }) = &mut self.board[cell].content
            else {
                continue;
            };
            *colour = self.rng.below(self.colours.into()) as u8;
            if let Some(map) = &mut map {
                if map.completes_run(cell, *colour) {
                    let safe: Vec<u8> =
                        (0..self.colours).filter(|&other| !map.completes_run(cell, other)).collect();
                    *colour = *self.rng.pick(&safe).unwrap_or(colour);
                }
                map.set(cell, *colour);
            }
        }
    }

    /// Colours the unseen gems to leave no match and a legal swap. If it cannot, the board stays as it was.
    pub(crate) fn paint_playable(&mut self) -> bool {
        let unpainted = self.board.clone();
        (0..PAINT_TRIES).any(|_| {
            self.paint(true);
            let playable = self.is_playable();
            if !playable {
                self.board = unpainted.clone();
            }
            playable
        })
    }

    fn is_playable(&self) -> bool {
        let mut map = self.colour_map();
        map.matches().is_empty() && !map.swaps(&self.board, 1).is_empty()
    }

    /// Shuffles the board if it has no legal swap. False if no colours at all could give it one.
    pub(crate) fn ensure_swap(&mut self, journal: &mut Journal) -> bool {
        if !self.colour_map().swaps(&self.board, 1).is_empty() {
            return true;
        }
        let stuck = self.board.clone();
        let cells = stuck.cells_where(|tile| tile.loose_piece().is_some_and(|piece| piece != Piece::Pearl));
        let moves = (0..SHUFFLE_TRIES).find_map(|_| self.try_shuffle(&cells));
        if moves.is_none() {
            for &cell in &cells {
                if let Content::Piece(Piece::Gem { colour, .. }) = &mut self.board[cell].content {
                    *colour = UNSEEN;
                }
            }
            if !self.paint_playable() {
                self.board = stuck;
                return false;
            }
        }
        self.shuffles += 1;
        journal.note(|| Event::Shuffled {
            recoloured: moves.is_none(),
            moves: moves.unwrap_or_else(|| cells.iter().map(|&cell| (cell, cell)).collect()),
            board: Box::new(self.board.clone()),
        });
        true
    }

    /// Deals the pieces of `cells` back in a random order, passing over each that would complete a run.
    fn try_shuffle(&mut self, cells: &[Cell]) -> Option<Vec<(Cell, Cell)>> {
        let (mut sources, mut map) = (cells.to_vec(), self.colour_map());
        self.rng.shuffle(&mut sources);
        cells.iter().for_each(|&cell| map.set(cell, UNSEEN));
        let (mut dealt, mut moves) = (self.clone(), Vec::new());
        for &to in cells {
            let colour = |from: Cell| self.board[from].colour().unwrap_or(UNSEEN);
            let from =
                sources.swap_remove(sources.iter().position(|&from| !map.completes_run(to, colour(from)))?);
            map.set(to, colour(from));
            dealt.board[to].content = self.board[from].content;
            moves.push((from, to));
        }
        dealt.is_playable().then(|| {
            self.board = dealt.board;
            moves
        })
    }
}
