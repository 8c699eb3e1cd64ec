//! The rules on small drawn boards.
//!
//! A letter is a gem and a dot is one that matches nothing, as are all refills. `-` is a hole, `_` an empty cell,
//! a digit a crate, `%` moss, `@` a pearl and `*` a rainbow.

mod blockers;
mod matches;
mod specials;
mod whole_games;

use fangcun_core::Cell;

use super::*;

fn at(column: u8, row: u8) -> Cell {
    Cell::new(column, row)
}

fn field(style: Style, rows: &[&str]) -> Field {
    let mut field = Field::deal(Board::unpainted(8, 8), style, 6, [None; _], 1).unwrap();
    field.blind = true;
    field.board = Board::unpainted(rows[0].len() as u8, rows.len() as u8);
    for cell in field.board.cells() {
        field.board[cell].content = match rows[usize::from(cell.row)].as_bytes()[usize::from(cell.column)] {
            b'.' => continue,
            b'-' => Content::Hole,
            b'_' => Content::Empty,
            b'%' => Content::Moss,
            b'@' => Content::Piece(Piece::Pearl),
            b'*' => Content::Piece(Piece::Rainbow),
            digit @ b'1'..=b'3' => Content::Crate(digit - b'0'),
            letter => Content::Piece(Piece::plain(letter - b'A')),
        };
    }
    field
}

fn gems(rows: &[&str]) -> Field {
    field(Style::Specials, rows)
}

impl Field {
    fn with(mut self, cell: Cell, power: Power) -> Field {
        let colour = self.board[cell].colour().unwrap();
        self.board.put(cell, Piece::Gem { colour, power });
        self
    }

    fn allows(&self, from: Cell, to: Cell) -> bool {
        self.colour_map().allows(&self.board, from, to)
    }

    fn steps(&mut self, from: Cell, to: Cell) -> Vec<CascadeStep> {
        assert!(self.allows(from, to));
        let mut journal = Journal(Some(Vec::new()));
        self.play(Swap::new(from, to).unwrap(), &mut journal);
        let step = |event| if let Event::Step(step) = event { Some(*step) } else { None };
        journal.0.unwrap().into_iter().filter_map(step).collect()
    }

    /// The board in the notation that it was drawn in.
    fn drawn(&self) -> Vec<String> {
        let symbol = |cell| match self.board[cell].content {
            Content::Hole => '-',
            Content::Empty => '_',
            Content::Moss | Content::Lantern(_) | Content::Teapot | Content::Nian => '%',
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
