//! Where everything lies on a map, in units from the middle of its top edge. The road starts at the bottom.

use fangcun_scene::trail::{STONES, STRETCH_HEIGHT, Tile};

use crate::journey::Journey;

const LEVELS_IN_A_STRETCH: u32 = STONES.len() as u32;
/// What shows of a stretch below the first level, so that the strip of chapters covers none.
const FOOT: i32 = 130;

pub(super) struct Piece {
    pub tile: Tile,
    pub chapter: u32,
    pub top: i32,
    pub levels: std::ops::Range<u32>,
}

/// From the top down.
pub(super) struct Road {
    pub pieces: Vec<Piece>,
    pub height: i32,
}

impl Piece {
    /// A spot of a stretch, on the map.
    pub(super) fn place(&self, (x, y): (i32, i32)) -> (i32, i32) {
        (
            if matches!(self.tile, Tile::Stretch { index, .. } if index % 2 == 1) { -x } else { x },
            self.top + y,
        )
    }
}

impl Road {
    pub(super) fn of(journey: &Journey) -> Road {
        let mut road = Road { pieces: Vec::new(), height: 0 };
        for stretch in (0..journey.levels.div_ceil(LEVELS_IN_A_STRETCH)).rev() {
            let first = stretch * LEVELS_IN_A_STRETCH + 1;
            let last = journey.levels.min(first + LEVELS_IN_A_STRETCH - 1);
            let (chapter, is_summit) = (Journey::chapter_of(first), journey.ends_a_chapter(last));
            if is_summit {
                road.lay(Tile::Vista { is_last: last == journey.levels }, chapter, 0..0);
            }
            road.lay(Tile::Stretch { index: stretch as u8, is_summit }, chapter, first..last + 1);
        }
        road.lay(Tile::Stretch { index: u8::MAX, is_summit: false }, 0, 0..0);
        road.height -= STRETCH_HEIGHT - FOOT;
        road
    }

    fn lay(&mut self, tile: Tile, chapter: u32, levels: std::ops::Range<u32>) {
        self.pieces.push(Piece { tile, chapter, top: self.height, levels });
        self.height += tile.height();
    }

    /// The level's stone, and the bend on the way to it.
    pub(super) fn way_to(&self, level: u32) -> [(i32, i32); 2] {
        let piece = self.pieces.iter().find(|piece| piece.levels.contains(&level));
        piece.map_or([(0, 0); 2], |piece| {
            STONES[(level - piece.levels.start) as usize].map(|spot| piece.place(spot))
        })
    }

    pub(super) fn chapter_at(&self, y: i32) -> u32 {
        self.pieces
            .iter()
            .rfind(|piece| piece.top <= y)
            .or(self.pieces.first())
            .map_or(0, |piece| piece.chapter)
    }
}
