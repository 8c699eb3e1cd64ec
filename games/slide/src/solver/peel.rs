//! Solves a board as a person does, an outer row or column at a time. It is quick and never fails.

use fangcun_core::{Cell, Direction};

use super::route::{Route, sources};

/// Solves the shorter outer line of what is left, or the last 2×2. False once that is done.
pub(super) fn next_line(route: &mut Route) -> bool {
    let (board, corner) = (route.board, route.corner);
    let (width, height) = (board.width() - corner.column, board.height() - corner.row);
    let tile_for = |cell| board.place(cell) as u8 + 1;
    if (width, height) == (2, 2) {
        let last = Cell::new(corner.column + 1, corner.row + 1);
        steer(route, &[tile_for(corner)], &|_| true, &|cells| cells == [last, corner]);
        return false;
    }
    let is_row = height >= width;
    let length = width.min(height);
    let at = |along: u8, deep: u8| match is_row {
        true => Cell::new(corner.column + along, corner.row + deep),
        false => Cell::new(corner.column + deep, corner.row + along),
    };
    let is_free = |placed: u8, cell| (0..placed).all(|along| at(along, 0) != cell);
    for along in 0..length - 2 {
        let home = at(along, 0);
        steer(route, &[tile_for(home)], &|cell| is_free(along, cell), &|cells| cells[1] == home);
    }
    // The last two go in together. Both are first brought into the 2×3 window at the line's end,
    // because following two tiles over the whole board takes a hundred times as long.
    let homes = [at(length - 2, 0), at(length - 1, 0)];
    let pair = homes.map(tile_for);
    let far = at(length - 1, 2);
    let in_window = |cell: Cell| {
        (homes[0].column..=far.column).contains(&cell.column) && (homes[0].row..=far.row).contains(&cell.row)
    };
    if pair.iter().any(|&tile| route.board.tiles()[board.home(tile)] != tile) {
        steer(route, &pair[..1], &|cell| is_free(length - 2, cell), &|cells| cells[1] == homes[1]);
        let beside_first = |cell| is_free(length - 2, cell) && cell != homes[1];
        steer(route, &pair[1..], &beside_first, &|cells| in_window(cells[0]) && in_window(cells[1]));
        steer(route, &pair, &in_window, &|cells| cells[1..] == homes);
    }
    route.corner = at(0, 1);
    true
}

/// Plays the fewest moves among the `free` cells after which `arrived` holds for the cells of the gap and
/// of these one or two tiles, found by a breadth-first search that ignores all other tiles.
fn steer(route: &mut Route, tiles: &[u8], free: &dyn Fn(Cell) -> bool, arrived: &dyn Fn(&[Cell]) -> bool) {
    let board = route.board;
    let sources = sources(&board, &|cell| route.is_open(cell) && free(cell));
    let followed = 1 + tiles.len();
    let mut start = [board.gap_place() as u8, u8::MAX, u8::MAX];
    for (place, &tile) in start[1..].iter_mut().zip(tiles) {
        *place = board.tiles().iter().position(|&other| other == tile).unwrap_or(0) as u8;
    }
    let key =
        |places: [u8; 3]| places[..followed].iter().fold(0, |key, &at| key * sources.len() + usize::from(at));
    let mut seen = vec![0u8; sources.len().pow(followed as u32) / 8 + 1];
    let mut queue = vec![(start, 0, Direction::Left)];
    let mut next = 0;
    while let Some(&(places, ..)) = queue.get(next) {
        if arrived(&places.map(|place| board.cell(place.into()))[..followed]) {
            let mut backwards = Vec::new();
            while next > 0 {
                backwards.push(queue[next].2);
                next = queue[next].1;
            }
            return backwards.into_iter().rev().for_each(|direction| route.play(direction));
        }
        for direction in Direction::ALL {
            let Some(from) = sources[usize::from(places[0])][direction as usize] else { continue };
            let moved = |place| if place == from { places[0] } else { place };
            let after = [from, moved(places[1]), moved(places[2])];
            let (byte, bit) = (&mut seen[key(after) / 8], 1 << (key(after) % 8));
            if *byte & bit == 0 {
                *byte |= bit;
                queue.push((after, next, direction));
            }
        }
        next += 1;
    }
}
