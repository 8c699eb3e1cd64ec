//! Gives gems their colours, for a deal or a refill, and rearranges a board that has no move.

use fangcun_core::{Cell, Rng};

use super::bitboard::Bitboard;
use super::event::{Event, Journal};
use crate::board::{Content, Piece, UNSEEN};

const SHUFFLE_TRIES: u32 = 50;
/// A board with room for just one swap gets it about one time in 43, so this many tries all but never fail.
const PAINT_TRIES: u32 = 1000;

/// The source of every chance in a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Dealer {
    pub(crate) rng: Rng,
    pub(crate) colours: u8,
    pub(crate) shuffles: u32,
}

impl Dealer {
    /// Colours the unseen gems: at random or, if `calm`, so that they complete no match where that can be done.
    pub(crate) fn paint(&mut self, board: &mut Bitboard, calm: bool) {
        for cell in (board.pieces - board.coloured).iter() {
            let Content::Piece(Piece::Gem { power, .. }) = board[cell].content else { continue };
            let mut colour = self.rng.below(self.colours.into()) as u8;
            if calm && board.completes_match(cell, colour) {
                let safe: Vec<u8> =
                    (0..self.colours).filter(|&other| !board.completes_match(cell, other)).collect();
                colour = *self.rng.pick(&safe).unwrap_or(&colour);
            }
            board.put(cell, Piece::Gem { colour, power });
        }
    }

    /// Colours the unseen gems to leave no match and a legal swap. If it cannot, the board stays as it was.
    pub(crate) fn paint_playable(&mut self, board: &mut Bitboard) -> bool {
        let unpainted = board.clone();
        (0..PAINT_TRIES).any(|_| {
            self.paint(board, true);
            let playable = is_playable(board);
            if !playable {
                *board = unpainted.clone();
            }
            playable
        })
    }

    /// False, with the board as it was, if no colours at all could give it a swap.
    pub(crate) fn shuffle(&mut self, board: &mut Bitboard, journal: &mut Journal) -> bool {
        let pearls = board.odd_where(|content| content == Content::Piece(Piece::Pearl));
        let cells: Vec<Cell> = (board.loose() - pearls).iter().collect();
        let moves = (0..SHUFFLE_TRIES).find_map(|_| self.try_shuffle(board, &cells));
        if moves.is_none() {
            let mut recoloured = board.clone();
            for &cell in &cells {
                if let Content::Piece(Piece::Gem { power, .. }) = board[cell].content {
                    recoloured.put(cell, Piece::Gem { colour: UNSEEN, power });
                }
            }
            if !self.paint_playable(&mut recoloured) {
                return false;
            }
            *board = recoloured;
        }
        self.shuffles += 1;
        journal.note(|| Event::Shuffled {
            recoloured: moves.is_none(),
            moves: moves.unwrap_or_else(|| cells.iter().map(|&cell| (cell, cell)).collect()),
            board: Box::new((**board).clone()),
        });
        true
    }

    /// Deals the pieces of `cells` back in a random order, passing over each that would complete a match.
    fn try_shuffle(&mut self, board: &mut Bitboard, cells: &[Cell]) -> Option<Vec<(Cell, Cell)>> {
        let (mut sources, mut dealt, mut moves) = (cells.to_vec(), board.clone(), Vec::new());
        self.rng.shuffle(&mut sources);
        cells.iter().for_each(|&cell| dealt.set(cell, Content::Empty));
        for &to in cells {
            let fits =
                |&from: &Cell| !board[from].colour().is_some_and(|colour| dealt.completes_match(to, colour));
            let from = sources.swap_remove(sources.iter().position(fits)?);
            dealt.set(to, board[from].content);
            moves.push((from, to));
        }
        is_playable(&dealt).then(|| {
            *board = dealt;
            moves
        })
    }

    /// The cells of the loose plain gems, in a random order.
    pub(crate) fn draw_gems(&mut self, board: &Bitboard) -> Vec<Cell> {
        let mut cells: Vec<Cell> = board.loose_plain_gems().iter().collect();
        self.rng.shuffle(&mut cells);
        cells
    }
}

fn is_playable(board: &Bitboard) -> bool {
    board.matches().is_empty() && board.has_swap()
}
