//! Solves a board as a person does, an outer row or column at a time. It is quick and never fails.
//!
//! What to do next is read off the board alone, and each lesson leads only to later ones. So a player can
//! leave the method and come back to it, and asking again after every move never goes round in a circle.

use fangcun_core::{Cell, Direction};

use super::route::{Route, sources};
use crate::board::Board;

/// The next thing to do on an outer line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Lesson {
    pub(crate) aim: Aim,
    /// The first tile of the line that is still to be placed.
    pub(crate) tile: u8,
    /// How far along the line that tile belongs.
    pub(crate) along: u8,
    pub(crate) is_row: bool,
    /// Where the line starts. All above it and left of it is solved.
    corner: Cell,
}

/// A line's last two tiles go in together, by way of the 2×3 window at its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aim {
    Place,
    /// The last tile but one goes to the end of the line.
    Park,
    /// The last tile and the gap come into the window.
    Fetch,
    /// Both turn into place within it.
    Turn,
    /// The three tiles of the last 2×2 go round.
    Finish,
}

impl Lesson {
    /// By the usual method: rows from the top until two are left, and then their columns from the left.
    pub(crate) fn next(board: &Board) -> Option<Lesson> {
        let rows = (0..board.height() - 2).map(|row| (Cell::new(0, row), true));
        let columns = (0..board.width() - 1).map(|column| (Cell::new(column, board.height() - 2), false));
        rows.chain(columns).find_map(|(corner, is_row)| Lesson::in_line(board, corner, is_row))
    }

    fn in_line(board: &Board, corner: Cell, is_row: bool) -> Option<Lesson> {
        let (width, height) = (board.width() - corner.column, board.height() - corner.row);
        let mut lesson = Lesson { aim: Aim::Finish, tile: board.tile_for(corner), along: 0, is_row, corner };
        if (width, height) == (2, 2) {
            return (!board.is_solved()).then_some(lesson);
        }
        let length = if is_row { width } else { height };
        let unplaced = (0..length).find(|&along| !board.is_placed(lesson.at(along, 0)))?;
        lesson.along = unplaced.min(length - 2);
        lesson.tile = board.tile_for(lesson.at(lesson.along, 0));
        let is_near = |tile| lesson.window_holds(board.find(tile));
        lesson.aim = if unplaced < length - 2 {
            Aim::Place
        } else if is_near(0) && is_near(lesson.tile) && is_near(lesson.partner(board)) {
            Aim::Turn
        } else if board.find(lesson.tile) == lesson.at(length - 1, 0) {
            Aim::Fetch
        } else {
            Aim::Park
        };
        Some(lesson)
    }

    fn at(&self, along: u8, deep: u8) -> Cell {
        let (across, down) = if self.is_row { (along, deep) } else { (deep, along) };
        Cell::new(self.corner.column + across, self.corner.row + down)
    }

    /// The tile that belongs next along the line.
    pub(crate) fn partner(&self, board: &Board) -> u8 {
        board.tile_for(self.at(self.along + 1, 0))
    }

    /// The first and last cells of the area that the lesson's tiles are to reach.
    pub(crate) fn target(&self) -> [Cell; 2] {
        let corners = match self.aim {
            Aim::Place => [(0, 0), (0, 0)],
            Aim::Park => [(1, 0), (1, 0)],
            Aim::Fetch => [(0, 0), (1, 2)],
            Aim::Turn => [(0, 0), (1, 0)],
            Aim::Finish => [(0, 0), (1, 1)],
        };
        corners.map(|(further, deep)| self.at(self.along + further, deep))
    }

    fn window_holds(&self, cell: Cell) -> bool {
        let (near, far) = (self.at(self.along, 0), self.at(self.along + 1, 2));
        (near.column..=far.column).contains(&cell.column) && (near.row..=far.row).contains(&cell.row)
    }

    /// The fewest moves that do it, and leave alone what is done.
    pub(crate) fn moves(&self, board: &Board) -> Vec<Direction> {
        let ([first, last], pair) = (self.target(), [self.tile, self.partner(board)]);
        let is_free = |cell: Cell| {
            let is_open = cell.column >= self.corner.column && cell.row >= self.corner.row;
            is_open && (0..self.along).all(|along| self.at(along, 0) != cell)
        };
        let is_near = |cell| self.window_holds(cell);
        match self.aim {
            Aim::Place | Aim::Park => steer(board, &pair[..1], &is_free, &|cells| cells[1] == first),
            Aim::Fetch => {
                let leaves_parked = |cell| is_free(cell) && cell != self.at(self.along + 1, 0);
                steer(board, &pair[1..], &leaves_parked, &|cells| is_near(cells[0]) && is_near(cells[1]))
            }
            Aim::Turn => steer(board, &pair, &is_near, &|cells| cells[1..] == [first, last]),
            Aim::Finish => steer(board, &pair[..1], &is_free, &|cells| cells == [last, first]),
        }
    }
}

/// Plays each lesson for as long as it is the one that `next` gives.
fn follow(route: &mut Route, next: &dyn Fn(&Board) -> Option<Lesson>) {
    while let Some(lesson) = next(&route.board) {
        for direction in lesson.moves(&route.board) {
            route.play(direction);
            if next(&route.board) != Some(lesson) {
                break;
            }
        }
    }
}

/// A whole solution by the method that hints teach.
pub(super) fn method(board: &Board) -> Vec<Direction> {
    let mut route = Route::new(*board);
    follow(&mut route, &Lesson::next);
    route.moves
}

/// Solves the shorter outer line of what is left, or the last 2×2. False once that is done.
pub(super) fn next_line(route: &mut Route) -> bool {
    let corner = route.corner;
    let (width, height) = (route.board.width() - corner.column, route.board.height() - corner.row);
    let is_row = height >= width;
    follow(route, &|board| Lesson::in_line(board, corner, is_row));
    route.corner = Cell::new(corner.column + u8::from(!is_row), corner.row + u8::from(is_row));
    (width, height) != (2, 2)
}

/// The fewest moves among the `free` cells after which `arrived` holds for the cells of the gap and
/// of these one or two tiles, found by a breadth-first search that ignores all other tiles.
fn steer(
    board: &Board,
    tiles: &[u8],
    free: &dyn Fn(Cell) -> bool,
    arrived: &dyn Fn(&[Cell]) -> bool,
) -> Vec<Direction> {
    let sources = sources(board, free);
    let followed = 1 + tiles.len();
    let mut start = [board.gap_place() as u8, u8::MAX, u8::MAX];
    for (place, &tile) in start[1..].iter_mut().zip(tiles) {
        *place = board.place(board.find(tile)) as u8;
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
            backwards.reverse();
            return backwards;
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
    Vec::new()
}
