//! A full search of the next few moves, with no tables: for puzzles, and for looking ahead on large boards.
//!
//! Each move takes one tile a cell nearer home or a cell farther: a *detour*, which costs two moves in all.

use fangcun_core::Direction;

use crate::board::Board;

/// A solution of at most this many moves, if there is one.
pub(crate) fn finish_within(board: &Board, moves: usize) -> Option<Vec<Direction>> {
    let (manhattan, mut path) = (board.manhattan(), Vec::new());
    walk(board, manhattan, moves, moves.checked_sub(manhattan)? / 2, &mut path).then_some(path)
}

/// The fewest detours in so many moves, or in a solution that is shorter still, and those moves.
pub(super) fn look_ahead(board: &Board, moves: usize) -> (usize, Vec<Direction>) {
    let mut path = Vec::new();
    let detours = (0..moves).find(|&detours| walk(board, board.manhattan(), moves, detours, &mut path));
    (detours.unwrap_or(moves), path)
}

fn walk(board: &Board, manhattan: usize, moves: usize, detours: usize, path: &mut Vec<Direction>) -> bool {
    if moves == 0 || manhattan == 0 {
        return true;
    }
    let back = path.last().map(|last| last.opposite());
    for direction in Direction::ALL.into_iter().filter(|&direction| Some(direction) != back) {
        let Some((after, was, is)) = board.after(direction) else { continue };
        let Some(detours) = detours.checked_sub(usize::from(is > was)) else { continue };
        path.push(direction);
        if walk(&after, manhattan + is - was, moves - 1, detours, path) {
            return true;
        }
        path.pop();
    }
    false
}

/// The moves that put a tile home or, failing that, those that take one nearer.
fn obvious_moves(board: &Board) -> impl Iterator<Item = Board> {
    let afters = Direction::ALL.map(|direction| board.after(direction));
    let can_place = afters.iter().flatten().any(|&(_, _, is)| is == 0);
    let is_obvious = move |&(_, was, is): &(Board, usize, usize)| if can_place { is == 0 } else { is < was };
    afters.into_iter().flatten().filter(is_obvious).map(|(after, ..)| after)
}

/// Whether the board cannot be done in fewer moves than these, nor in these after any of its obvious moves.
pub(super) fn is_worth_setting(board: &Board, moves: usize) -> bool {
    moves > 1
        && obvious_moves(board).next().is_some()
        && obvious_moves(board).all(|after| finish_within(&after, moves - 1).is_none())
        && finish_within(board, moves - 1).is_none()
}
