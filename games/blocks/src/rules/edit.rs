//! Practice's changes to the position: painting, and choosing pieces.

use fangcun_core::Illegal;

use super::action::Edit;
use super::falling::Falling;
use super::player::Player;
use crate::field::{Field, Tile};
use crate::modes::Variant;
use crate::piece::{VISIBLE_ROWS, WIDTH};

impl Player {
    pub(super) fn edit(&mut self, edit: Edit) -> Result<(), Illegal> {
        if self.variant != Variant::Practice {
            return Err(Illegal::Unavailable);
        }
        match edit {
            Edit::Paint { x, y, tile } => return self.paint(x.into(), y.into(), tile.into()),
            Edit::EndStroke => replace(&mut self.in_stroke, false)?,
            Edit::Wipe => {
                replace(&mut self.field, Field::default())?;
                self.falling = Falling::new(self.falling.piece);
            }
            Edit::SetHold(kind) => replace(&mut self.held, kind)?,
            Edit::Choose { place: 0, kind } => {
                let piece = self.field.stack().spawn(kind).ok_or(Illegal::NoEffect)?;
                replace(&mut self.falling, Falling::new(piece))?;
            }
            Edit::Choose { place, kind } => {
                let shown = self.queue.preview_mut().get_mut(usize::from(place) - 1);
                replace(shown.ok_or(Illegal::OffBoard)?, kind)?;
            }
        }
        self.edits += 1;
        Ok(())
    }

    fn paint(&mut self, x: usize, y: usize, tile: u32) -> Result<(), Illegal> {
        let cell = Tile::from_number(tile);
        if x >= WIDTH || y >= VISIBLE_ROWS || Tile::number(cell) != tile {
            return Err(Illegal::OffBoard);
        }
        if self.field.rows()[y][x] == cell || self.falling.piece.cells().contains(&(x as i8, y as i8)) {
            return Err(Illegal::NoEffect);
        }
        self.field.set(x, y, cell);
        self.falling = Falling::new(self.falling.piece);
        self.in_stroke = true;
        Ok(())
    }
}

fn replace<T: PartialEq>(place: &mut T, new: T) -> Result<(), Illegal> {
    if *place == new {
        return Err(Illegal::NoEffect);
    }
    *place = new;
    Ok(())
}
