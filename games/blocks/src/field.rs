//! The locked cells with their colours, and their notation as rows of letters.

use fangcun_core::{InputError, Text, input, text};

use crate::piece::{HEIGHT, Kind, Piece, WIDTH};
use crate::stack::{Stack, set_bits};

const RAGGED: Text = text("the row “{0}” has {1} cells, not 10", "“{0}”这一行有 {1} 格，应为 10 格");
const TOO_TALL: Text = text("the board is over {0} rows high", "盘面超过了 {0} 行");

/// What fills a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tile {
    Piece(Kind),
    Garbage,
}

impl Tile {
    /// Fumen's number for a cell, from 0 for an empty one to 8 for garbage.
    pub(crate) fn number(cell: Option<Tile>) -> u32 {
        match cell {
            None => 0,
            Some(Tile::Piece(kind)) => kind as u32 + 1,
            Some(Tile::Garbage) => 8,
        }
    }

    pub(crate) fn from_number(number: u32) -> Option<Tile> {
        let kind = Kind::ALL.get(number.checked_sub(1)? as usize);
        Some(kind.map_or(Tile::Garbage, |&kind| Tile::Piece(kind)))
    }
}

pub(crate) type Row = [Option<Tile>; WIDTH];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    /// From the floor up.
    rows: [Row; HEIGHT],
    stack: Stack,
}

impl Default for Field {
    fn default() -> Field {
        Field { rows: [[None; WIDTH]; HEIGHT], stack: Stack::default() }
    }
}

impl Field {
    /// Reads rows of ten characters, floor last. `.` is empty, and any character but a piece's letter is garbage.
    pub fn parse(rows: &[impl AsRef<str>]) -> Result<Field, InputError> {
        if rows.len() > HEIGHT {
            return Err(InputError::new(TOO_TALL, &[&HEIGHT]));
        }
        let mut field = Field::default();
        for (y, row) in rows.iter().rev().enumerate() {
            field.set_row(y, parse_row(row.as_ref())?);
        }
        Ok(field)
    }

    /// The rows up to the highest filled one, floor last.
    pub fn spell(&self) -> Vec<String> {
        self.spell_rows(self.stack.height() as usize)
    }

    pub(crate) fn spell_rows(&self, count: usize) -> Vec<String> {
        let letter = |&cell| char::from(b".ILOZTJSX"[Tile::number(cell) as usize]);
        self.rows[..count].iter().rev().map(|row| row.iter().map(letter).collect()).collect()
    }

    pub fn stack(&self) -> &Stack {
        &self.stack
    }

    pub(crate) fn rows(&self) -> &[Row; HEIGHT] {
        &self.rows
    }

    pub(crate) fn check_height(&self, most_rows: usize) -> Result<(), InputError> {
        let fits = self.stack.height() as usize <= most_rows;
        if fits { Ok(()) } else { Err(InputError::new(TOO_TALL, &[&most_rows])) }
    }

    pub(crate) fn set(&mut self, x: usize, y: usize, cell: Option<Tile>) {
        self.rows[y][x] = cell;
        self.stack.columns[x] = self.stack.columns[x] & !(1 << y) | u64::from(cell.is_some()) << y;
    }

    pub(crate) fn set_row(&mut self, y: usize, row: Row) {
        for (x, cell) in row.into_iter().enumerate() {
            self.set(x, y, cell);
        }
    }

    /// Pushes a row of garbage in from below for each hole. What goes out at the top is lost.
    pub(crate) fn raise(&mut self, holes: &[usize]) {
        for &hole in holes {
            for y in (1..HEIGHT).rev() {
                self.set_row(y, self.rows[y - 1]);
            }
            self.set_row(0, [Some(Tile::Garbage); WIDTH]);
            self.set(hole, 0, None);
        }
    }

    /// Locks a piece that fits, and returns the rows that this clears, each with the height that it had.
    pub(crate) fn place(&mut self, piece: Piece) -> Vec<(u8, Row)> {
        for (x, y) in piece.cells() {
            self.rows[y as usize][x as usize] = Some(Tile::Piece(piece.kind));
        }
        let mut cleared = Vec::new();
        for y in set_bits(self.stack.place(piece)) {
            let now_at = y as usize - cleared.len();
            cleared.push((y as u8, self.rows[now_at]));
            self.rows.copy_within(now_at + 1.., now_at);
            self.rows[HEIGHT - 1] = [None; WIDTH];
        }
        cleared
    }
}

pub(crate) fn parse_row(written: &str) -> Result<Row, InputError> {
    let narrow = input::narrow(written);
    let cells = narrow.chars().count();
    if cells != WIDTH {
        return Err(InputError::new(RAGGED, &[&written, &cells]));
    }
    let mut row = [None; WIDTH];
    for (cell, letter) in row.iter_mut().zip(narrow.chars()) {
        *cell = (letter != '.').then(|| Kind::from_letter(letter).map_or(Tile::Garbage, Tile::Piece));
    }
    Ok(row)
}
