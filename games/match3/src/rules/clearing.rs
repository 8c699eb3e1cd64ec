//! The first half of a cascade step: matches clear, specials fire one another, and blockers break.

use fangcun_core::{Cell, Direction};

use super::board::{Grid, MOST_COLOURS, UNSEEN};
use super::{Blast, Blocker, Board, Cells, Cleared, Content, Hit, Match, Pattern, Piece, Power, Swap};

/// Works on a board, and lists what it did.
pub(crate) struct Clearing<'a> {
    board: &'a mut Board,
    /// A piece whose chain broke in this step is safe for the rest of it.
    freed: Cells,
    /// The blast that is going off.
    blast: Option<usize>,
    pub(crate) outcome: Outcome,
}

/// The fields mean what they do in [`super::CascadeStep`].
#[derive(Default)]
pub(crate) struct Outcome {
    pub(crate) converted: Vec<(Cell, Piece)>,
    pub(crate) blasts: Vec<Blast>,
    pub(crate) cleared: Vec<Cleared>,
    pub(crate) hits: Vec<Hit>,
    pub(crate) pearls: Vec<Cell>,
    pub(crate) made: Vec<(Cell, Piece)>,
}

impl Outcome {
    pub(crate) fn is_empty(&self) -> bool {
        self.cleared.is_empty() && self.hits.is_empty() && self.pearls.is_empty()
    }
}

impl<'a> Clearing<'a> {
    pub(crate) fn new(board: &'a mut Board) -> Clearing<'a> {
        Clearing { board, freed: Cells::default(), blast: None, outcome: Outcome::default() }
    }

    /// Sets off lit bombs, and collects the pearls that have reached an exit.
    pub(crate) fn take_what_landed(&mut self) {
        for cell in self.board.cells() {
            match self.board[cell].content {
                Content::Piece(Piece::LitBomb { colour, radius }) => {
                    self.remove(cell);
                    self.queue(Pattern::Square { radius, again: true }, cell, Some(colour));
                }
                Content::Piece(Piece::Pearl) if self.board.is_exit(cell) => {
                    self.board[cell].content = Content::Empty;
                    self.outcome.pearls.push(cell);
                }
                _ => {}
            }
        }
    }

    /// Fires two pieces that have been swapped and need no match.
    pub(crate) fn fire_pair(&mut self, swap: Swap) {
        let centre = swap.to();
        let (Some(moved), Some(other)) = (self.board[centre].piece(), self.board[swap.from()].piece()) else {
            return;
        };
        let pattern = match (moved, other) {
            (Piece::Rainbow, Piece::Gem { colour, power }) => {
                return self.fire_rainbow(centre, colour, power);
            }
            (Piece::Gem { colour, power }, Piece::Rainbow) => {
                return self.fire_rainbow(swap.from(), colour, power);
            }
            (Piece::Gem { power: a, .. }, Piece::Gem { power: b, .. }) => {
                match (a == Power::Bomb, b == Power::Bomb) {
                    (true, true) => Pattern::Square { radius: 2, again: false },
                    (false, false) => Pattern::Cross,
                    _ => Pattern::WideCross,
                }
            }
            _ => Pattern::Everything,
        };
        self.remove(swap.from());
        self.remove(centre);
        self.queue(pattern, centre, moved.colour());
    }

    fn fire_rainbow(&mut self, rainbow: Cell, colour: u8, power: Power) {
        self.remove(rainbow);
        self.queue(Pattern::Colour, rainbow, Some(colour));
        if power == Power::Plain {
            return;
        }
        for cell in self.board.cells() {
            if self.board[cell].loose_piece() == Some(Piece::plain(colour)) {
                let stripes = [Power::Row, Power::Column][self.outcome.converted.len() % 2];
                let special =
                    Piece::Gem { colour, power: if power == Power::Bomb { power } else { stripes } };
                self.board.put(cell, special);
                self.outcome.converted.push((cell, special));
            }
        }
    }

    pub(crate) fn fire_every_special(&mut self) {
        for cell in self.board.cells_where(|tile| tile.loose_piece().is_some_and(Piece::is_special)) {
            self.strike(cell);
        }
    }

    pub(crate) fn clear_match(&mut self, found: &Match) {
        self.outcome.made.extend(found.leaves);
        for cell in found.cells.grown().iter() {
            let beside = self.board.contains(cell)
                && matches!(self.board[cell].content, Content::Crate(_) | Content::Moss);
            if beside || found.cells.contains(cell) {
                self.strike(cell);
            }
        }
    }

    /// An emoji match of four or more explodes from its middle cell.
    pub(crate) fn explode(&mut self, found: &Match) {
        let size = found.cells.count();
        if let Some(centre) = found.cells.iter().nth(size / 2).filter(|_| size >= 4) {
            self.queue(Pattern::Diamond, centre, Some(found.colour));
        }
    }

    /// Lets the blasts go off. New specials are put down afterwards, which is what keeps them safe.
    pub(crate) fn finish(mut self) -> Outcome {
        let mut next = 0;
        while let Some(&(mut blast)) = self.outcome.blasts.get(next) {
            if blast.pattern == Pattern::Colour && blast.colour.is_none() {
                blast.colour = self.commonest_colour();
            }
            blast.reach = self.reach(&blast);
            (self.outcome.blasts[next], self.blast) = (blast, Some(next));
            blast.reach.iter().for_each(|cell| self.strike(cell));
            next += 1;
        }
        for &(cell, piece) in &self.outcome.made {
            self.board.put(cell, piece);
        }
        self.outcome
    }

    fn queue(&mut self, pattern: Pattern, centre: Cell, colour: Option<u8>) {
        if let Pattern::Square { radius, again: false } = pattern {
            self.outcome.made.push((centre, Piece::LitBomb { colour: colour.unwrap_or(UNSEEN), radius }));
        }
        self.outcome.blasts.push(Blast {
            pattern,
            centre,
            colour,
            reach: Cells::default(),
            cause: self.blast,
        });
    }

    fn reach(&self, blast: &Blast) -> Cells {
        let reaches = |&cell: &Cell| {
            let (dx, dy) = (cell.column.abs_diff(blast.centre.column), cell.row.abs_diff(blast.centre.row));
            let inside = match blast.pattern {
                Pattern::Row => dy == 0,
                Pattern::Column => dx == 0,
                Pattern::Cross => dx.min(dy) == 0,
                Pattern::WideCross => dx.min(dy) <= 1,
                Pattern::Square { radius, .. } => dx.max(dy) <= radius,
                Pattern::Colour => blast.colour.is_some() && self.board[cell].colour() == blast.colour,
                Pattern::Everything => true,
                Pattern::Diamond => dx + dy <= 2,
                Pattern::Plus => dx + dy <= 1,
                Pattern::Flight { .. } | Pattern::Hammer => dx + dy == 0,
            };
            inside && self.board[cell].content != Content::Hole
        };
        self.board.cells().filter(reaches).collect()
    }

    /// Among the gems still standing; the last colour of any that tie.
    fn commonest_colour(&self) -> Option<u8> {
        let mut counts = [0u8; MOST_COLOURS];
        for colour in self.board.cells().filter_map(|cell| self.board[cell].colour()) {
            counts[usize::from(colour)] += 1;
        }
        (0..MOST_COLOURS)
            .filter(|&colour| counts[colour] > 0)
            .max_by_key(|&colour| counts[colour])
            .map(|colour| colour as u8)
    }

    fn strike(&mut self, cell: Cell) {
        let tile = &mut self.board[cell];
        match tile.content {
            Content::Crate(layers) => {
                tile.content = if layers > 1 { Content::Crate(layers - 1) } else { Content::Empty };
                self.note_hit(cell, Blocker::Crate, layers - 1);
            }
            Content::Moss => {
                tile.content = Content::Empty;
                self.note_hit(cell, Blocker::Moss, 0);
            }
            Content::Piece(_) if tile.chained => {
                tile.chained = false;
                self.freed.insert(cell);
                self.note_hit(cell, Blocker::Chain, 0);
            }
            Content::Piece(piece) if piece != Piece::Pearl && !self.freed.contains(cell) => {
                self.remove(cell);
                let pattern = match piece {
                    Piece::Gem { power: Power::Row, .. } => Pattern::Row,
                    Piece::Gem { power: Power::Column, .. } => Pattern::Column,
                    Piece::Gem { power: Power::Bomb, .. } => Pattern::Square { radius: 1, again: false },
                    Piece::Rainbow => Pattern::Colour,
                    _ => return,
                };
                self.queue(pattern, cell, piece.colour());
            }
            _ => {}
        }
    }

    /// Takes a piece off without firing it.
    fn remove(&mut self, cell: Cell) {
        let tile = &mut self.board[cell];
        self.outcome.cleared.extend(tile.piece().map(|piece| Cleared { cell, piece, blast: self.blast }));
        tile.content = Content::Empty;
        if let Some(layers_left) = tile.ice.checked_sub(1) {
            tile.ice = layers_left;
            self.note_hit(cell, Blocker::Ice, layers_left);
        }
    }

    fn note_hit(&mut self, cell: Cell, blocker: Blocker, layers_left: u8) {
        self.outcome.hits.push(Hit { cell, blocker, layers_left, blast: self.blast });
    }
}

/// The special that a match earns, and its cell. `travelled` is how far each piece has just fallen.
pub(crate) fn special_for(
    found: &Match,
    board: &Board,
    swap: Option<Swap>,
    travelled: &Grid<u8>,
) -> Option<(Cell, Piece)> {
    let longest = found.runs.iter().max_by_key(|run| run.length())?;
    let gem = |power| Piece::Gem { colour: found.colour, power };
    let special = match longest.length() {
        5.. => Piece::Rainbow,
        _ if found.runs.len() > 1 => gem(Power::Bomb),
        4 if longest.from.row == longest.to.row => gem(Power::Column),
        4 => gem(Power::Row),
        _ => return None,
    };
    // A chained piece stays in its cell, and so does a bomb until its second blast.
    let vacated = |&cell: &Cell| board[cell].loose_piece().is_some_and(|piece| piece != gem(Power::Bomb));
    let claim = |&cell: &Cell| {
        let swapped = swap.is_some_and(|swap| cell == swap.from() || cell == swap.to());
        (swapped, found.runs.iter().filter(|run| run.covers(cell)).count(), travelled[cell])
    };
    Some((found.cells.iter().filter(vacated).max_by_key(claim)?, special))
}

/// The cells into which moss can grow, each with the moss beside it. It takes plain gems only.
pub(crate) fn moss_frontier(board: &Board) -> Vec<(Cell, Cell)> {
    let mut frontier = Vec::new();
    for from in board.cells_where(|tile| tile.content == Content::Moss) {
        for direction in Direction::ALL {
            frontier.extend(
                board
                    .neighbour(from, direction)
                    .filter(|&to| {
                        board[to].loose_piece().is_some_and(|it| !it.is_special() && it != Piece::Pearl)
                    })
                    .map(|to| (from, to)),
            );
        }
    }
    frontier
}
