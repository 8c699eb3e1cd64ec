//! The rules on small drawn boards.
//!
//! A capital is a gem and a dot is one that matches nothing, as are all refills. `-` is a hole, `_` an empty cell,
//! a digit a crate, `%` moss, `@` a pearl, `*` a rainbow, a small letter a lantern, `$` a teapot and `#` Nian.

mod blockers;
mod elements;
mod matches;
mod specials;

use fangcun_core::Cell;

use super::*;
use crate::board::*;

fn at(column: u8, row: u8) -> Cell {
    Cell::new(column, row)
}

fn board(rows: &[&str]) -> Board {
    let mut board = Board::unpainted(rows[0].len() as u8, rows.len() as u8);
    for cell in board.cells() {
        board[cell].content = match rows[usize::from(cell.row)].as_bytes()[usize::from(cell.column)] {
            b'.' => continue,
            b'-' => Content::Hole,
            b'_' => Content::Empty,
            b'%' => Content::Moss,
            b'$' => Content::Teapot,
            b'#' => Content::Nian,
            b'@' => Content::Piece(Piece::Pearl),
            b'*' => Content::Piece(Piece::Rainbow),
            digit @ b'1'..=b'3' => Content::Crate(digit - b'0'),
            letter @ b'a'..=b'f' => Content::Lantern(letter - b'a'),
            letter => Content::Piece(Piece::plain(letter - b'A')),
        };
    }
    board
}

fn blind(board: Board, terms: Terms) -> Field {
    let mut field = Field::unpainted(board, terms, 1);
    field.refills = Refills::Unseen;
    field
}

fn field(style: Style, rows: &[&str]) -> Field {
    blind(board(rows), Terms::new(style, 6))
}

fn gems(rows: &[&str]) -> Field {
    field(Style::Specials, rows)
}

fn swap(from: Cell, to: Cell) -> Action {
    Swap::new(from, to).unwrap().into()
}

impl Field {
    fn with(mut self, cell: Cell, power: Power) -> Field {
        let colour = self.board[cell].colour().unwrap();
        self.board.put(cell, Piece::Gem { colour, power });
        self
    }

    fn allows(&self, from: Cell, to: Cell) -> bool {
        self.board.allows(Swap::new(from, to).unwrap())
    }

    fn steps(&mut self, from: Cell, to: Cell) -> Vec<CascadeStep> {
        assert!(self.allows(from, to));
        self.steps_of(swap(from, to))
    }

    fn steps_of(&mut self, action: Action) -> Vec<CascadeStep> {
        let mut journal = Journal(Some(Vec::new()));
        self.play(action, &mut journal);
        let step = |event| if let Event::Step(step) = event { Some(*step) } else { None };
        journal.0.unwrap().into_iter().filter_map(step).collect()
    }

    /// The board in the notation that it was drawn in.
    fn drawn(&self) -> Vec<String> {
        let symbol = |cell| match self.board[cell].content {
            Content::Hole => '-',
            Content::Empty => '_',
            Content::Moss => '%',
            Content::Teapot => '$',
            Content::Nian => '#',
            Content::Lantern(colour) => char::from(b'a' + colour),
            Content::Crate(layers) => char::from(b'0' + layers),
            Content::Piece(Piece::Pearl) => '@',
            Content::Piece(Piece::Rainbow) => '*',
            Content::Piece(piece) => piece.colour().map_or('.', |colour| char::from(b'A' + colour)),
        };
        let row = |row| (0..self.board.width()).map(|column| symbol(at(column, row))).collect();
        (0..self.board.height()).map(row).collect()
    }
}

fn patterns(step: &CascadeStep) -> Vec<Pattern> {
    step.blasts.iter().map(|blast| blast.pattern).collect()
}
