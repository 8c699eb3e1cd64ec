//! Finds tiles of a photo that a player could not tell apart.

use fangcun_scene::Thumbnail;

use crate::board::Board;

/// A tile is compared as this many patches across and down.
const PATCHES: usize = 2;
/// Tiles look alike if no patch differs by this much in any channel.
const NOTICEABLE: u8 = 14;

pub(super) fn has_twins(photo: &Thumbnail, board: &Board) -> bool {
    let looks: Vec<_> = (0..board.tiles().len() - 1).map(|home| look(photo, board, home)).collect();
    let alike =
        |first: &Look, second: &Look| first.iter().zip(second).all(|(a, b)| a.abs_diff(*b) < NOTICEABLE);
    looks.iter().enumerate().any(|(at, look)| looks[..at].iter().any(|other| alike(look, other)))
}

/// The mean red, green and blue of each patch.
type Look = [u8; PATCHES * PATCHES * 3];

fn look(photo: &Thumbnail, board: &Board, home: usize) -> Look {
    let cell = board.cell(home);
    let side = usize::from(board.width().max(board.height()));
    // A board that is not square shows the middle of the photo. With two patches a tile, half a tile is one.
    let pixels = |tile: u8, patch: usize, tiles: u8| {
        let first = (side - usize::from(tiles)) * PATCHES / 2 + usize::from(tile) * PATCHES + patch;
        first * Thumbnail::SIDE / (side * PATCHES)..(first + 1) * Thumbnail::SIDE / (side * PATCHES)
    };
    let mut look = Look::default();
    for (index, mean) in look.iter_mut().enumerate() {
        let (patch, channel, mut sum, mut count) = (index / 3, index % 3, 0, 0);
        for y in pixels(cell.row, patch / PATCHES, board.height()) {
            for x in pixels(cell.column, patch % PATCHES, board.width()) {
                sum += photo
                    .rgba
                    .get((y * Thumbnail::SIDE + x) * 4 + channel)
                    .map_or(0, |&value| u32::from(value));
                count += 1;
            }
        }
        *mean = (sum / count.max(1)) as u8;
    }
    look
}

#[cfg(test)]
mod tests {
    use super::*;

    fn photo(pixel: fn(u8, u8) -> [u8; 4]) -> Thumbnail {
        let side = Thumbnail::SIDE as u8;
        Thumbnail { rgba: (0..side).flat_map(|y| (0..side).flat_map(move |x| pixel(x, y))).collect() }
    }

    #[test]
    fn a_flat_sky_has_twins_only_where_the_board_shows_it() {
        let sky = photo(|x, y| if y < 15 { [90, 160, 240, 255] } else { [x * 4, y * 4, 0, 255] });
        assert!(has_twins(&sky, &Board::solved(4, 4)));
        assert!(!has_twins(&sky, &Board::solved(4, 2)));
    }

    #[test]
    fn a_photo_that_changes_both_ways_has_none() {
        assert!(!has_twins(&photo(|x, y| [x * 4, y * 4, 0, 255]), &Board::solved(10, 10)));
    }
}
