//! A piece's place as other bots give it: by the cell that it turns about in "true" SRS.

use crate::piece::{HEIGHT, Kind, Piece};
use crate::stack::Stack;

/// From the lower left corner of its cells.
fn centre_offset(kind: Kind, state: u8) -> (i8, i8) {
    let (corner, state) = (kind.shape(state).corner, usize::from(state & 3));
    match kind {
        Kind::I => [(1, 0), (0, 2), (2, 0), (0, 1)][state],
        Kind::O => [(0, 0), (0, 1), (1, 1), (1, 0)][state],
        _ => (1 - corner.0, 1 - corner.1),
    }
}

impl Piece {
    /// Its kind, its right turns from the spawn state, and its centre.
    pub fn centred(self) -> (Kind, u8, (i8, i8)) {
        let (right, up) = centre_offset(self.kind, self.state);
        (self.kind, self.state, (self.x + right, self.y + up))
    }
}

impl Stack {
    /// The piece with this centre, if it fits.
    pub fn piece_centred(&self, kind: Kind, state: u8, (x, y): (i8, i8)) -> Option<Piece> {
        let (right, up) = centre_offset(kind, state);
        let is_near = [x, y].iter().all(|at| (0..HEIGHT as i8).contains(at));
        is_near
            .then(|| Piece { kind, state: state & 3, x: x - right, y: y - up })
            .filter(|&piece| self.fits(piece))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_piece_turns_about_its_centre() {
        for (kind, state) in Kind::ALL.into_iter().flat_map(|kind| [0, 1, 2, 3].map(|state| (kind, state))) {
            let at = |state| Stack::default().piece_centred(kind, state, (5, 5)).unwrap();
            assert_eq!(at(state).centred(), (kind, state, (5, 5)));
            assert!(at(state).cells().iter().all(|&(x, y)| at(state + 1).cells().contains(&(y, 10 - x))));
        }
    }
}
