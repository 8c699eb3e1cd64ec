//! Deals a puzzle backwards: it draws the moment before the last piece, and lifts pieces out of the picture.
//!
//! That makes an answer likely. The solver proves it, and sees that it is not the obvious one.

use fangcun_core::Rng;

use super::task::Aim::{self, EmptyField, FourRows, SpinDouble, SpinTriple};
use super::task::Task;
use crate::field::{Field, Tile};
use crate::modes::PUZZLE_LEVELS;
use crate::piece::{Kind, Piece, VISIBLE_ROWS, WIDTH};
use crate::position::Position;

/// For each level, its tasks: the aim, the pieces, and whether one of them waits in hold.
const LEVELS: [[(Aim, u8, bool); 3]; PUZZLE_LEVELS as usize] = [
    [(SpinDouble, 1, false), (EmptyField, 2, false), (FourRows, 2, false)],
    [(SpinDouble, 2, false), (EmptyField, 2, false), (FourRows, 3, false)],
    [(SpinDouble, 2, false), (EmptyField, 3, false), (SpinTriple, 1, false)],
    [(SpinDouble, 2, true), (EmptyField, 3, false), (SpinTriple, 2, false)],
    [(SpinDouble, 3, false), (EmptyField, 3, true), (FourRows, 3, true)],
    [(SpinDouble, 3, false), (EmptyField, 4, false), (SpinTriple, 2, true)],
    [(SpinDouble, 3, true), (EmptyField, 4, false), (SpinTriple, 3, false)],
    [(SpinDouble, 4, false), (EmptyField, 4, true), (SpinTriple, 3, true)],
    [(SpinDouble, 4, false), (EmptyField, 5, false), (SpinTriple, 4, false)],
    [(EmptyField, 5, true), (EmptyField, 6, false), (SpinTriple, 4, false)],
];
/// No picture is higher.
const PICTURE_ROWS: i8 = 7;

struct Picture {
    field: Field,
    /// The rows that the last piece clears.
    rows: usize,
    /// The cell that hangs over a spin's slot.
    roof: Option<(i8, i8)>,
}

impl Picture {
    fn new(aim: Aim, pieces: u8, rng: &mut Rng) -> Picture {
        // A slot is its columns from the left, with a bit for each filled cell from the floor up.
        let (slot, rows, roof): (&[u8], _, _) = match aim {
            SpinDouble => (&[0b101, 0, 1], 2, Some((0, 2))),
            SpinTriple => (&[0b11111, 0b10000, 0b101, 0b111, 0b111], 3, Some((1, 4))),
            FourRows => (&[0], 4, None),
            _ => (&[], usize::from(pieces.min(3)) + rng.below(2) as usize, None),
        };
        let (left, is_mirrored) = (rng.below((WIDTH + 1 - slot.len()) as u32) as usize, rng.below(2) == 1);
        let side = |x: usize| if is_mirrored { WIDTH - 1 - x } else { x };
        let (mut field, mut above) = (Field::default(), rng.below(3));
        for x in 0..WIDTH {
            above = if aim == EmptyField { 0 } else { (above + rng.below(3)).clamp(1, 3) - 1 };
            let column = slot.get(x.wrapping_sub(left)).copied().unwrap_or((1 << (rows as u32 + above)) - 1);
            for y in (0..8).filter(|y| column >> y & 1 == 1) {
                field.set(side(x), y, Some(Tile::Garbage));
            }
        }
        Picture { field, rows, roof: roof.map(|(x, y)| (side(left + x) as i8, y)) }
    }

    /// Takes out a piece that a straight drop would put back: best one of the roof, then one of the rows to clear.
    fn lift_piece(&mut self, rng: &mut Rng) -> Option<Piece> {
        let mut best = None;
        for piece in places() {
            let (mut stack, cells) = (*self.field.stack(), piece.cells());
            if !cells.iter().all(|&(x, y)| stack.is_filled(x, y)) {
                continue;
            }
            let full_rows = stack.columns.iter().fold(u64::MAX, |all, column| all & column);
            cells.iter().for_each(|&(x, y)| stack.columns[x as usize] ^= 1 << y);
            if stack.dropped(Piece { y: VISIBLE_ROWS as i8, ..piece }) == piece {
                let is_key =
                    self.roof.is_some_and(|roof| cells.contains(&roof)) || full_rows >> piece.y & 1 == 1;
                let rank = (is_key, (piece.y as usize) < self.rows, rng.next_u32());
                best = best.filter(|&(best, _)| best > rank).or(Some((rank, piece)));
            }
        }
        let (_, piece) = best?;
        piece.cells().into_iter().for_each(|(x, y)| self.field.set(x as usize, y as usize, None));
        Some(piece)
    }
}

/// Every set of cells that a piece could have in a picture.
fn places() -> Vec<Piece> {
    let mut places = Vec::new();
    for kind in Kind::ALL {
        for state in 0..kind.looks() {
            for x in 0..=WIDTH as i8 - kind.shape(state).width {
                places.extend((0..PICTURE_ROWS).map(|y| Piece { kind, state, x, y }));
            }
        }
    }
    places
}

pub(super) fn deal(level: u32, rng: &mut Rng) -> (Position, Task) {
    let (aim, pieces, allows_hold) = LEVELS[level as usize - 1][rng.below(3) as usize];
    let mut picture = Picture::new(aim, pieces, rng);
    let mut queue = match aim {
        FourRows => vec![Kind::I],
        SpinDouble | SpinTriple => vec![Kind::T],
        _ => Vec::new(),
    };
    while queue.len() < pieces.into()
        && let Some(piece) = picture.lift_piece(rng)
    {
        queue.insert(0, piece.kind);
    }
    // What stays is coloured as the pieces that could have built it.
    let mut staying = picture.field.clone();
    while let Some(piece) = picture.lift_piece(rng) {
        for (x, y) in piece.cells() {
            staying.set(x as usize, y as usize, Some(Tile::Piece(piece.kind)));
        }
    }
    let mut field = Field::default();
    for (y, row) in staying.rows().iter().filter(|row| row.contains(&None)).enumerate() {
        field.set_row(y, *row);
    }
    let mut held = None;
    if allows_hold {
        // A piece that is not needed takes the place of one that is.
        let (place, decoy) = (rng.below(queue.len() as u32), Kind::ALL[rng.below(7) as usize]);
        held = queue.get_mut(place as usize).map(|needed| std::mem::replace(needed, decoy));
    }
    let task = Task { allows_hold, ..Task::new(aim, queue.len() as u32) };
    (Position { field, held, queue }, task)
}
