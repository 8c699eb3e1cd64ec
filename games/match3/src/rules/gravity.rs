//! The second half of a cascade step: pieces fall, slide into shadows, and come in from above.

use fangcun_core::Cell;

use super::bitboard::Bitboard;
use super::event::Fall;
use super::layout::Layout;
use crate::board::{Content, Gate, Grid, LONGEST_SIDE, Piece, UNSEEN};

pub(crate) struct Gravity<'a> {
    board: &'a mut Bitboard,
    layout: &'a Layout,
    /// Pearls that take the place of the next new gems above an exit. `None` where nothing new comes in.
    pearls_due: Option<&'a mut u8>,
    /// How far the piece now in each cell has come.
    travelled: Grid<u8>,
    /// For each chute.
    dropped_in: [u8; LONGEST_SIDE * LONGEST_SIDE],
    falls: Option<Vec<Fall>>,
}

impl Gravity<'_> {
    /// Brings the board to rest, with new gems still [`UNSEEN`]. Lists the falls only if they are `traced`.
    pub(crate) fn settle(
        board: &mut Bitboard,
        layout: &Layout,
        pearls_due: Option<&mut u8>,
        traced: bool,
    ) -> (Grid<u8>, Vec<Fall>) {
        let (empty, falls) = (board.empty(), traced.then(Vec::new));
        let mut gravity =
            Gravity { board, layout, pearls_due, travelled: Grid::filled(0), dropped_in: [0; _], falls };
        for (at, chute) in layout.chutes.iter().enumerate() {
            if chute.cells.meets(empty) {
                gravity.drop_chute(at);
            }
        }
        // With no refills, slides would flatten every heap.
        while gravity.pearls_due.is_some()
            && let Some((from, to)) = gravity.next_slide()
        {
            gravity.carry(&[from, to]);
            gravity.drop_chute(layout.chute_of[from].into());
            gravity.drop_chute(layout.chute_of[to].into());
        }
        (gravity.travelled, gravity.falls.unwrap_or_default())
    }

    /// Makes every straight fall in a chute.
    fn drop_chute(&mut self, number: usize) {
        let chute = &self.layout.chutes[number];
        // How many empty cells lie in a row under the cell in hand.
        let mut gap = 0;
        for at in (0..chute.path.len()).rev() {
            let tile = &self.board[chute.path[at]];
            match tile.content {
                Content::Empty => gap += 1,
                _ if gap == 0 => {}
                Content::Piece(_) if !tile.is_held() => self.carry(&chute.path[at..=at + gap]),
                _ => gap = 0,
            }
        }
        let Some(pearls_due) = self.pearls_due.as_deref_mut().filter(|_| chute.is_fed) else { return };
        let pearls = if chute.takes_pearls { gap.min((*pearls_due).into()) } else { 0 };
        *pearls_due -= pearls as u8;
        for at in (0..gap).rev() {
            let piece = if at + pearls >= gap { Piece::Pearl } else { Piece::plain(UNSEEN) };
            let (top, to) = (chute.path[0], chute.path[at]);
            self.board.put(to, piece);
            self.dropped_in[number] += 1;
            let drop_in = self.dropped_in[number];
            self.travelled[to] = drop_in.saturating_add(self.layout.depth[to] - self.layout.depth[top]);
            if let Some(falls) = &mut self.falls {
                lengthen(
                    falls.push_mut(Fall { piece, path: vec![top], drop_in }),
                    &chute.path[1..=at],
                    self.board,
                );
            }
        }
    }

    /// The highest empty cell with a loose piece above-left or above-right of it, and that piece's cell.
    fn next_slide(&self) -> Option<(Cell, Cell)> {
        let (board, loose) = (&*self.board, self.board.loose());
        board.empty().iter().find_map(|to| {
            let sources = self.layout.slopes(board, to).into_iter().flatten();
            // The two sides take turns, and a pearl keeps to its column if a gem can go instead.
            let reluctance = |&from: &Cell| {
                let chute = usize::from(self.layout.chute_of[from]);
                (board[from].piece() == Some(Piece::Pearl), self.dropped_in[chute])
            };
            Some((sources.filter(|&from| loose.contains(from)).min_by_key(reluctance)?, to))
        })
    }

    /// Moves the piece in the first of these cells to the last.
    #[inline]
    fn carry(&mut self, way: &[Cell]) {
        let (from, to) = (way[0], way[way.len() - 1]);
        self.board.set(to, self.board[from].content);
        self.board.set(from, Content::Empty);
        let so_far = std::mem::take(&mut self.travelled[from]);
        self.travelled[to] = so_far.saturating_add(self.layout.depth[to] - self.layout.depth[from]);
        let (Some(falls), Some(piece)) = (&mut self.falls, self.board[to].piece()) else { return };
        let fall = match falls.iter().position(|fall| fall.path.last() == Some(&from)) {
            Some(at) => &mut falls[at],
            None => falls.push_mut(Fall { piece, path: vec![from], drop_in: 0 }),
        };
        lengthen(fall, &way[1..], self.board);
    }
}

/// Adds cells to a path, which keeps only its corners and moon gates.
fn lengthen(Fall { path, .. }: &mut Fall, way: &[Cell], board: &Bitboard) {
    let is_straight =
        |from: Cell, to: Cell| from.column == to.column && !matches!(board[from].gate, Some(Gate::In(_)));
    for &to in way {
        if matches!(path[..], [.., before, last] if is_straight(before, last) && is_straight(last, to)) {
            path.pop();
        }
        path.push(to);
    }
}
