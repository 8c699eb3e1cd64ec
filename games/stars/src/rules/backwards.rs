//! Boards that can be emptied, built by playing a game in reverse: each step pushes a group back in.

use fangcun_core::{Cell, Rng};

use super::levels::Recipe;
use crate::board::{Board, Star};
use crate::scoring::Scoring;

/// After this many misses in a row, the holes that remain are taken to be unfillable.
const MOST_MISSES: u32 = 400;
/// A step picks among this many groups, to keep the board as mixed as a random one.
const CHOICES: u32 = 4;

/// A way to empty a board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Solution {
    pub taps: Vec<Cell>,
    /// Without the end bonus.
    pub points: u32,
}

/// Colours, floor first.
type Columns = Vec<Vec<u8>>;

struct Push {
    columns: Columns,
    tap: Cell,
    size: u32,
    /// How far the number of like neighbours is from a random board's.
    oddness: u32,
}

/// It is full, unless that would take more taps than these.
pub(super) fn build(recipe: Recipe, most_taps: usize, rng: &mut Rng) -> (Board, Solution) {
    loop {
        if let Some(built) = try_to_fill(recipe, most_taps, rng) {
            return built;
        }
    }
}

fn try_to_fill(recipe: Recipe, most_taps: usize, rng: &mut Rng) -> Option<(Board, Solution)> {
    let mut columns = Columns::new();
    let mut solution = Solution::default();
    let mut holes = u32::from(recipe.width) * u32::from(recipe.height);
    while holes > 0 && solution.taps.len() < most_taps {
        let pushes = (0..MOST_MISSES).filter_map(|_| push_group(&columns, recipe, rng));
        let push = pushes.take(CHOICES as usize).min_by_key(|push| push.oddness)?;
        solution.taps.insert(0, push.tap);
        solution.points += Scoring::PopStar.group(push.size);
        holes -= push.size;
        columns = push.columns;
    }
    Some((to_board(&columns, recipe), solution))
}

/// One random try at adding a group whose pop gives `before` back.
fn push_group(before: &Columns, recipe: Recipe, rng: &mut Rng) -> Option<Push> {
    let (width, height) = (usize::from(recipe.width), usize::from(recipe.height));
    let size = 2 + rng.below(recipe.largest_group - 1);
    let colour = rng.below(recipe.colours.into()) as u8;
    let mut x = rng.below(before.len() as u32 + 1) as usize;
    let mut y = rng.below(before.get(x).map_or(0, Vec::len) as u32 + 1) as usize;
    let mut columns = before.clone();
    let mut cells = Vec::new();
    while (cells.len() as u32) < size {
        if y == 0 && columns.len() < width && (x == columns.len() || rng.below(2) == 0) {
            columns.insert(x, Vec::new());
        }
        let run = 1 + rng.below(size - cells.len() as u32).min(rng.below(3)) as usize;
        let column = columns.get_mut(x).filter(|column| y <= column.len() && column.len() + run <= height)?;
        for at in y..y + run {
            column.insert(at, colour);
            cells.push(Cell::new(x as u8, (height - 1 - at) as u8));
        }
        x += 1;
        y = (y + rng.below(run as u32 + 1) as usize).saturating_sub(rng.below(2) as usize);
    }
    let board = to_board(&columns, recipe);
    let group = board.joined(cells[0]);
    let is_exact = group.len() == cells.len() && cells.iter().all(|cell| group.contains(cell));
    (is_exact && !strands_a_hole(&columns, recipe)).then(|| {
        let neighbours = 2 * board.count() - columns.len() as u32 - columns[0].len() as u32;
        let oddness = (board.links() * u32::from(recipe.colours)).abs_diff(neighbours);
        Push { columns, tap: cells[0], size, oddness }
    })
}

/// Whether a column lacks one star between full ones, where no group could ever go.
fn strands_a_hole(columns: &Columns, recipe: Recipe) -> bool {
    let height = usize::from(recipe.height);
    let mut stretches = columns.split(|column| column.len() == height);
    stretches.any(|stretch| matches!(stretch, [only] if only.len() == height - 1))
}

fn to_board(columns: &Columns, recipe: Recipe) -> Board {
    let mut board = Board::empty(recipe.width, recipe.height);
    for (x, column) in (0..).zip(columns) {
        for (row, &colour) in (0..recipe.height).rev().zip(column) {
            board.replace(Cell::new(x, row), Some(Star::plain(colour)));
        }
    }
    board
}
