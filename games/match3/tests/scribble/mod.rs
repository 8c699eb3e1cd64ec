//! Odd levels, painted at random as a child might in the editor.

use fangcun_core::{Cell, Direction, Rng};
use fangcun_match3::*;

/// Keeps each stroke that leaves a level.
pub(crate) fn level(seed: u32) -> Level {
    let mut rng = Rng::new(seed, 3);
    let mut draft = Draft::new(4 + rng.below(6) as u8, 4 + rng.below(6) as u8);
    (draft.colours, draft.swallows, draft.moves) =
        (4 + rng.below(3) as u8, rng.below(2) == 0, 1 + rng.below(40));
    draft.goals = vec![(Aim::Score, Some(2000 + rng.below(20_000)))];
    let mut level = draft.check().expect("a plain board is a level");
    for _ in 0..rng.below(80) {
        let mut draft = level.draft().clone();
        stroke(&mut draft, &mut rng);
        level = draft.check().unwrap_or(level);
    }
    level
}

fn stroke(draft: &mut Draft, rng: &mut Rng) {
    let board = &mut draft.board;
    let cells: Vec<Cell> = board.cells().collect();
    let [cell, other] = [(); 2].map(|()| *rng.pick(&cells).unwrap());
    let (way, small) = (*rng.pick(&Direction::ALL).unwrap(), rng.below(4) as u8);
    let line: Vec<Cell> = std::iter::successors(Some(cell), |&cell| board.neighbour(cell, way)).collect();
    let is_in_square =
        |it: &&Cell| it.column.wrapping_sub(cell.column) < 2 && it.row.wrapping_sub(cell.row) < 2;
    let square: Vec<Cell> = cells.iter().filter(is_in_square).copied().collect();
    let power = [Power::Row, Power::Column, Power::Bomb, Power::Swallow][usize::from(small)];
    let contents = [
        Content::Hole,
        Content::Crate(small),
        Content::Moss,
        Content::Lantern(small),
        Content::Teapot,
        Content::Piece(Piece::Pearl),
        Content::Piece(Piece::Rainbow),
        Content::Piece(Piece::plain(small)),
        Content::Piece(Piece::Gem { colour: UNSEEN, power }),
    ];
    match rng.below(20) {
        0 => board[cell].ice = small,
        1 => board[cell].chained = true,
        2 => board[cell].inked = true,
        3 => board[cell].fence_right = true,
        4 => board[cell].fence_below = true,
        5 | 6 => (board[cell].gate, board[other].gate) = (Some(Gate::In(small)), Some(Gate::Out(small))),
        7 => line.iter().for_each(|&cell| board[cell].stream = Some(way)),
        8 => {
            line.iter().for_each(|&cell| board[cell].cord = Some(Cord::Towards(way)));
            board[line[line.len() - 1]].cord = Some(Cord::Tied);
        }
        9 => square.iter().for_each(|&cell| (board[cell].koi, board[cell].ice) = (small + 1, 1)),
        10 => {
            square.iter().for_each(|&cell| board[cell].content = Content::Nian);
            let throws = [Throw::Crates, Throw::Moss, Throw::Chains, Throw::Lanterns][usize::from(small)];
            draft.nian = Nian {
                hits: rng.below(20) as u8,
                every: rng.below(4) as u8,
                throws,
                count: rng.below(9) as u8,
            };
        }
        11 | 12 => {
            let aims = [
                Aim::Ice,
                Aim::Crates,
                Aim::Pearls,
                Aim::Lanterns,
                Aim::Koi,
                Aim::Tea,
                Aim::Ink,
                Aim::Knots,
                Aim::Nian,
            ];
            let aim = *rng.pick(&aims).unwrap();
            draft.goals.push((aim, aim.takes_number().then_some(5)));
        }
        _ => board[cell].content = *rng.pick(&contents).unwrap(),
    }
}
