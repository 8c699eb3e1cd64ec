//! What never changes in a game: where pieces fall, where streams run, and how far it is to an exit.

use fangcun_core::{Cell, Direction};

use crate::board::{Board, Cells, Content, Gate, Grid, Piece};

/// In [`Layout::to_exit`], for a cell from which no way leads out.
pub(crate) const TRAPPED: u8 = u8::MAX;
/// A step that takes a swap counts as three down, since it needs a match in just the right place.
pub(crate) const SWAP_STEPS: u8 = 3;

/// Cells through which pieces fall one after another: a column, cut by fences and spliced by moon gates.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Chute {
    /// Top first.
    pub(crate) path: Vec<Cell>,
    pub(crate) cells: Cells,
    /// Whether new pieces come in at its top.
    pub(crate) is_fed: bool,
    pub(crate) takes_pearls: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Layout {
    /// From left to right. Cells on a loop of moon gates are in none.
    pub(crate) chutes: Vec<Chute>,
    pub(crate) chute_of: Grid<u8>,
    /// The row, or more after a moon gate. Every fall and slide goes deeper, so falling always ends.
    pub(crate) depth: Grid<u8>,
    /// From and to.
    pub(crate) streams: Vec<(Cell, Cell)>,
    pub(crate) koi: Vec<Cells>,
    /// A pearl's steps from each cell, once every blocker is broken. Worked out only where there are pearls.
    pub(crate) to_exit: Grid<u8>,
    /// Whether it has neither fences nor moon gates.
    pub(crate) is_open: bool,
}

impl Layout {
    /// Takes any board, even one that is no level.
    pub(crate) fn new(board: &Board) -> Layout {
        let solid = board.cells_where(|tile| tile.content != Content::Hole);
        let streaming = board.cells_where(|tile| tile.stream.is_some()) & solid;
        let mut layout = Layout {
            chutes: Vec::new(),
            chute_of: Grid::filled(0),
            depth: Grid::filled(0),
            streams: streaming.iter().filter_map(|from| Some((from, downstream(board, from)?))).collect(),
            koi: board.koi_cells(),
            to_exit: Grid::filled(TRAPPED),
            is_open: board.count(|tile| tile.fence_right || tile.fence_below || tile.gate.is_some()) == 0,
        };
        let heads = solid - solid.iter().filter_map(|cell| below(board, cell)).collect();
        for column in 0..board.width() {
            for head in heads.iter().filter(|head| head.column == column) {
                layout.add_chute(board, head);
            }
        }
        if board.count(|tile| tile.piece() == Some(Piece::Pearl)) > 0 {
            layout.find_exits(board, solid);
        }
        layout
    }

    fn add_chute(&mut self, board: &Board, head: Cell) {
        let above = board.neighbour(head, Direction::Up).map(|above| board[above]);
        let is_fed = above.is_none_or(|above| above.content == Content::Hole && !above.fence_below);
        let mut chute = Chute { path: Vec::new(), cells: Cells::default(), is_fed, takes_pearls: false };
        let (mut next, mut lift) = (Some(head), 0u8);
        while let Some(cell) = next.filter(|&cell| !chute.cells.contains(cell)) {
            if let Some(&last) = chute.path.last() {
                lift = lift.max(self.depth[last].saturating_add(1).saturating_sub(cell.row));
            }
            (self.chute_of[cell], self.depth[cell]) =
                (self.chutes.len() as u8, cell.row.saturating_add(lift));
            chute.path.push(cell);
            chute.cells.insert(cell);
            chute.takes_pearls = is_fed && board.is_exit(cell);
            next = below(board, cell);
        }
        self.chutes.push(chute);
    }

    fn find_exits(&mut self, board: &Board, solid: Cells) {
        let open = solid - board.cells_where(|tile| tile.content == Content::Teapot);
        let mut todo: Cells = open.iter().filter(|&cell| board.is_exit(cell)).collect();
        todo.iter().for_each(|exit| self.to_exit[exit] = 1);
        let mut links = Vec::new();
        for from in open.iter() {
            let beside = Direction::ALL.into_iter().filter_map(|direction| board.neighbour(from, direction));
            links.extend(beside.filter(|&to| !board.is_fenced(from, to)).map(|to| (from, to, SWAP_STEPS)));
            links.extend(below(board, from).map(|to| (from, to, 1)));
        }
        links.extend(self.streams.iter().map(|&(from, to)| (from, to, 1)));
        while !todo.is_empty() {
            let reached = std::mem::take(&mut todo);
            for &(from, to, steps) in &links {
                if reached.contains(to) && self.to_exit[to].saturating_add(steps) < self.to_exit[from] {
                    self.to_exit[from] = self.to_exit[to] + steps;
                    todo.insert(from);
                }
            }
        }
        // Where nothing falls from the top straight to an exit, a new pearl takes any way that leads to one.
        if !self.chutes.iter().any(|chute| chute.takes_pearls) {
            for chute in &mut self.chutes {
                let leads_out = chute.path.iter().all(|&cell| self.to_exit[cell] != TRAPPED);
                chute.takes_pearls = chute.is_fed && leads_out;
            }
        }
    }

    /// The cells above-left and above-right from which a piece may slide into this one.
    pub(crate) fn slopes(&self, board: &Board, to: Cell) -> [Option<Cell>; 2] {
        [to.column.wrapping_sub(1), to.column + 1].map(|column| {
            let from = Cell::new(column, to.row.wrapping_sub(1));
            let is_clear = |via| !board.is_fenced(from, via) && !board.is_fenced(via, to);
            let is_way = board.contains(from)
                && (self.is_open
                    || self.depth[from] < self.depth[to]
                        && (is_clear(Cell::new(column, to.row)) || is_clear(Cell::new(to.column, from.row))));
            is_way.then_some(from)
        })
    }
}

/// The cell into which a piece falls from this one.
pub(crate) fn below(board: &Board, cell: Cell) -> Option<Cell> {
    if let Some(Gate::In(_)) = board[cell].gate {
        return board.gate_exit(cell).filter(|&exit| board[exit].content != Content::Hole);
    }
    let mut next = cell;
    while next == cell || board[next].content == Content::Hole {
        next = board.neighbour(next, Direction::Down).filter(|_| !board[next].fence_below)?;
    }
    (!matches!(board[next].gate, Some(Gate::Out(_)))).then_some(next)
}

/// Where a stream carries this cell's content. One that runs off the board comes back in at its own start.
fn downstream(board: &Board, cell: Cell) -> Option<Cell> {
    let ahead = |cell: Cell| {
        board.neighbour(cell, board[cell].stream?).filter(|&next| board[next].content != Content::Hole)
    };
    if let Some(next) = ahead(cell) {
        return Some(next);
    }
    let behind = |cell: Cell| {
        let mut beside = Direction::ALL.into_iter().filter_map(|direction| board.neighbour(cell, direction));
        beside.find(|&other| board[other].content != Content::Hole && ahead(other) == Some(cell))
    };
    // No loop can lie behind a cell that leads nowhere, so this walk ends.
    std::iter::successors(behind(cell), |&cell| behind(cell)).last()
}
