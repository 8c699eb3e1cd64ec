//! Why a draft is no level yet.

use fangcun_core::{Cell, InputError, Text, text};

use crate::board::Cells;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// The setting or the layer that it is about, as a file names it. Empty for the board itself.
    pub key: &'static str,
    /// In reading order. None where it is about a setting or the whole board.
    pub cells: Vec<Cell>,
    /// It names the cells too.
    pub cause: InputError,
}

impl Problem {
    pub(super) const TOO_LARGE: Text = text("a board has at most 9 rows and 9 columns", "棋盘最多 9 行 9 列");

    pub(super) fn new(key: &'static str, cause: InputError) -> Problem {
        Problem { key, cells: Vec::new(), cause }
    }

    /// `cause` has `{0}` for the cells, each by its column and row from 1. `None` if there are none.
    pub(super) fn at(key: &'static str, cells: Cells, cause: Text) -> Option<Problem> {
        let named: Vec<String> =
            cells.iter().map(|cell| format!("({},{})", cell.column + 1, cell.row + 1)).collect();
        let cause = InputError::new(cause, &[&named.join(" ")]);
        (!cells.is_empty()).then(|| Problem { key, cells: cells.iter().collect(), cause })
    }
}
