//! One tap on a board, and the chain that may follow it.

use fangcun_core::{Cell, Sink};

use super::action::{Cause, Event};
use crate::board::{Board, Shift};
use crate::scoring::Scoring;

/// A newly joined group of this size pops by itself.
const CHAIN_SIZE: usize = 5;

/// Pops `cells`, which a tap on the first of them takes, and returns the points.
pub(crate) fn pop(board: &mut Board, cells: Vec<Cell>, chains: bool, sink: &mut impl Sink<Event>) -> u32 {
    let mut popping = vec![cells];
    let mut multiplier = 1;
    let mut total = 0;
    while !popping.is_empty() {
        let cause = if multiplier == 1 { Cause::Tap } else { Cause::Chain(multiplier) };
        for cells in &popping {
            let points = multiplier * Scoring::PopStar.group(cells.len() as u32);
            total += points;
            take(board, cells, cause, points, sink);
        }
        let standing = if chains { board.groups() } else { Vec::new() };
        let shifts = board.settle();
        popping = if chains { newly_joined(board, &standing, &shifts) } else { Vec::new() };
        sink.emit(|| Event::Fell(shifts));
        multiplier += 1;
    }
    total
}

/// Removes stars, the first of which is where it began, and leaves the board unsettled.
pub(super) fn take(
    board: &mut Board,
    cells: &[Cell],
    cause: Cause,
    points: u32,
    sink: &mut impl Sink<Event>,
) {
    sink.emit(|| {
        let stars = cells.iter().filter_map(|&cell| Some((cell, board.star(cell)?))).collect();
        Event::Cleared { cause, origin: cells[0], stars, points }
    });
    for &cell in cells {
        board.replace(cell, None);
    }
}

/// The large groups whose stars were not all in one group before the fall.
fn newly_joined(board: &Board, standing: &[Vec<Cell>], shifts: &[Shift]) -> Vec<Vec<Cell>> {
    let source =
        |cell: &Cell| shifts.iter().find(|shift| shift.to == *cell).map_or(*cell, |shift| shift.from);
    let mut groups = board.groups();
    groups.retain(|group| {
        group.len() >= CHAIN_SIZE && {
            let sources: Vec<Cell> = group.iter().map(source).collect();
            !standing.iter().any(|old| sources.iter().all(|cell| old.contains(cell)))
        }
    });
    groups
}
