//! Where a swallow flies. It chooses as it lands, so it never takes a cell that has been cleared meanwhile.

use fangcun_core::Cell;

use super::bitboard::Bitboard;
use super::goals::{Aim, Tally};
use super::layout::Layout;
use crate::board::{Cells, Content, Grid, Piece};

// The worth of a hit.
const PLAIN_GEM: u16 = 1;
const BLOCKER: u16 = 30;
const WANTED_GEM: u16 = 50;
const WANTED: u16 = 100;
/// For each side from which no match can come.
const NOOK: u16 = 6;

/// What a hit on each cell is worth. It is 0 where a hit would do nothing.
pub(crate) fn needs(board: &Bitboard, layout: &Layout, tally: &Tally, carries_ink: bool) -> Grid<u16> {
    let open: Vec<Aim> =
        tally.objectives(board).iter().filter(|goal| goal.left > 0).map(|goal| goal.aim).collect();
    let worth = |aim, otherwise| if open.contains(&aim) { WANTED } else { otherwise };
    let mut under_pearls = Cells::default();
    for pearl in board.odd_where(|content| content == Content::Piece(Piece::Pearl)).iter() {
        let path = &layout.chutes[usize::from(layout.chute_of[pearl])].path;
        path.iter().skip_while(|&&cell| cell != pearl).for_each(|&cell| under_pearls.insert(cell));
    }
    let mut needs = Grid::filled(0);
    for cell in (board.pieces | board.odd).iter() {
        let tile = board[cell];
        let ice =
            if tile.ice > 0 { worth(Aim::Ice, if tile.koi > 0 { worth(Aim::Koi, 0) } else { 0 }) } else { 0 };
        let ink = if carries_ink && !tile.inked { worth(Aim::Ink, 0) } else { 0 };
        let beneath = ice + ink + if under_pearls.contains(cell) { worth(Aim::Pearls, 0) } else { 0 };
        let need = match tile.content {
            Content::Teapot => worth(Aim::Tea, 0),
            Content::Nian => worth(Aim::Nian, BLOCKER),
            Content::Crate(_) => worth(Aim::Crates, BLOCKER) + beneath / 2,
            Content::Moss => worth(Aim::Moss, BLOCKER) + beneath / 2,
            Content::Lantern(_) => worth(Aim::Lanterns, BLOCKER) + beneath / 2,
            _ if tile.cord.is_some() => u16::from(board.is_free_end(cell)) * worth(Aim::Knots, BLOCKER),
            _ if tile.chained => BLOCKER + beneath / 2,
            Content::Piece(Piece::Pearl) => 0,
            _ => {
                let is_wanted = tile.colour().is_some_and(|colour| open.contains(&Aim::Colour(colour)));
                PLAIN_GEM + beneath + u16::from(is_wanted) * WANTED_GEM + u16::from(tile.marked) * BLOCKER
            }
        };
        let sides = || ((Cells::from(cell).grown() - cell.into()) & board.loose()).count() as u16;
        needs[cell] = need + if need > PLAIN_GEM { NOOK * (4 - sides()) } else { 0 };
    }
    needs
}

/// The cell among `free` whose `reach` is worth most, and the last of any that tie.
pub(crate) fn target(needs: &Grid<u16>, free: Cells, reach: &dyn Fn(Cell) -> Cells) -> Option<Cell> {
    let worth =
        |&cell: &Cell| (reach(cell).iter().map(|hit| u32::from(needs[hit])).sum::<u32>(), needs[cell]);
    free.iter().filter(|&cell| needs[cell] > 0).max_by_key(worth)
}
