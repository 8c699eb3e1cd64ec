//! A page is its field's difference from the page before, in runs; then a piece with flags; then perhaps a comment.

use fangcun_core::{InputError, Text, text};

use crate::field::{Field, Tile};
use crate::piece::{Kind, Piece, WIDTH};

pub(super) const CUT_SHORT: Text =
    text("the fumen is cut short on page {0}; copy all of it again", "fumen 在第 {0} 页中断，请重新完整复制");
pub(super) const DAMAGED: Text = text("page {0} of the fumen is damaged", "fumen 的第 {0} 页已损坏");
pub(super) const TOO_MANY_PAGES: Text = text("the fumen has over {0} pages", "fumen 超过了 {0} 页");

pub(crate) const ROWS: usize = 23;
/// Each version's mark and its rows.
pub(super) const VERSIONS: [(&str, usize); 2] = [("115@", ROWS), ("110@", 21)];
const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
/// A cell's difference is stored with this added. It is also the highest number of a tile.
const UNCHANGED: u32 = 8;
const COMMENT_BASE: u32 = 96;

const RISE: u32 = 1;
const MIRROR: u32 = 2;
const COLOURED: u32 = 4;
const COMMENT: u32 = 8;
const NO_LOCK: u32 = 16;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Page {
    /// Without the page's piece.
    pub field: Field,
    /// The piece that locks before the next page.
    pub(crate) locks: Option<Kind>,
    /// Empty if the page has none of its own.
    pub(crate) comment: String,
}

/// A fumen of one page.
pub fn encode(field: &Field) -> Result<String, InputError> {
    field.check_height(ROWS)?;
    Ok(encode_with_comment(field, ""))
}

/// Leaves out what lies above fumen's rows. The comment is ASCII.
pub(crate) fn encode_with_comment(field: &Field, comment: &str) -> String {
    let mut written = String::from("v115@");
    let mut write = |mut number: u32, digits: u32| {
        for _ in 0..digits {
            written.push(char::from(DIGITS[number as usize % 64]));
            number /= 64;
        }
    };
    let rows = field.rows()[..ROWS].iter().rev().chain([&[None; WIDTH]]);
    let cells: Vec<u32> = rows.flatten().map(|&cell| Tile::number(cell)).collect();
    let size = cells.len() as u32;
    for run in cells.chunk_by(|a, b| a == b) {
        write((run[0] + UNCHANGED) * size + run.len() as u32 - 1, 2);
    }
    if cells.iter().all(|&cell| cell == 0) {
        // No further page repeats this field.
        write(0, 1);
    }
    write((COLOURED | if comment.is_empty() { 0 } else { COMMENT }) * size * 32, 3);
    if !comment.is_empty() {
        let escape = |byte: u8| match byte {
            b'A'..=b'Z' => char::from(byte).to_string(),
            _ => format!("%{byte:02X}"),
        };
        let escaped: String = comment.bytes().map(escape).collect();
        write(escaped.len() as u32, 2);
        for four in escaped.as_bytes().chunks(4) {
            write(four.iter().rfold(0, |number, &byte| number * COMMENT_BASE + u32::from(byte - b' ')), 5);
        }
    }
    written
}

/// Undoes the `%XX` escapes of ASCII, which links and comments both use.
pub(super) fn unescape(escaped: &str) -> String {
    let mut parts = escaped.split('%');
    let mut plain = String::from(parts.next().unwrap_or_default());
    for part in parts {
        let byte = part.get(..2).and_then(|hex| u8::from_str_radix(hex, 16).ok());
        plain.push(byte.map_or('%', char::from));
        plain.push_str(if byte.is_some() { &part[2..] } else { part });
    }
    plain
}

pub(super) struct Reader {
    digits: std::vec::IntoIter<u8>,
    /// Tile numbers, top row first. The last row lies under the floor, and waits to rise.
    cells: Vec<u8>,
    /// Pages to come that have no field of their own.
    repeats: u32,
}

pub(super) fn digit(byte: u8) -> Option<u8> {
    DIGITS.iter().position(|&digit| digit == byte).map(|digit| digit as u8)
}

impl Reader {
    pub(super) fn new(digits: Vec<u8>, rows: usize) -> Reader {
        Reader { digits: digits.into_iter(), cells: vec![0; (rows + 1) * WIDTH], repeats: 0 }
    }

    pub(super) fn digits_left(&self) -> usize {
        self.digits.len()
    }

    /// Whether an earlier page has announced more pages than have come.
    pub(super) fn awaits_pages(&self) -> bool {
        self.repeats > 0
    }

    fn number(&mut self, digits: u32) -> Result<u32, Text> {
        (0..digits).try_fold(0, |number, at| {
            Ok(number | u32::from(self.digits.next().ok_or(CUT_SHORT)?) << (6 * at))
        })
    }

    fn rows(&self) -> usize {
        self.cells.len() / WIDTH - 1
    }

    pub(super) fn page(&mut self) -> Result<Page, Text> {
        match self.repeats {
            0 => self.read_difference()?,
            _ => self.repeats -= 1,
        }
        let mut field = Field::default();
        for (at, &number) in self.cells[..self.rows() * WIDTH].iter().enumerate() {
            field.set(at % WIDTH, self.rows() - 1 - at / WIDTH, Tile::from_number(number.into()));
        }
        let (number, size) = (self.number(3)?, self.cells.len() as u32);
        let flags = number / 32 / size;
        let comment = if flags & COMMENT == 0 { String::new() } else { self.comment()? };
        let piece =
            self.piece(number % 8, number / 8 % 4, number / 32 % size).filter(|_| flags & NO_LOCK == 0);
        if flags & NO_LOCK == 0 {
            self.lock(piece, flags)?;
        }
        Ok(Page { field, locks: piece.map(|piece| piece.kind), comment })
    }

    fn read_difference(&mut self) -> Result<(), Text> {
        let (mut at, size) = (0, self.cells.len());
        while at < size {
            let run = self.number(2)?;
            let (difference, length) = (run / size as u32, run as usize % size + 1);
            for cell in self.cells.get_mut(at..at + length).ok_or(DAMAGED)? {
                let number = (u32::from(*cell) + difference).checked_sub(UNCHANGED);
                *cell = number.filter(|&number| number <= UNCHANGED).ok_or(DAMAGED)? as u8;
            }
            at += length;
            if (difference, length) == (UNCHANGED, size) {
                self.repeats = self.number(1)?;
            }
        }
        Ok(())
    }

    fn comment(&mut self) -> Result<String, Text> {
        let length = self.number(2)? as usize;
        let mut escaped = String::new();
        while escaped.len() < length {
            let mut four = self.number(5)?;
            for _ in 0..(length - escaped.len()).min(4) {
                escaped.push(char::from(b' ' + (four % COMMENT_BASE) as u8));
                four /= COMMENT_BASE;
            }
        }
        Ok(unescape(&escaped))
    }

    fn piece(&self, kind: u32, rotation: u32, centre: u32) -> Option<Piece> {
        let kind = Kind::ALL[kind.checked_sub(1)? as usize];
        let state = [2, 1, 0, 3][rotation as usize];
        // Fumen gives one centre to all the states that look alike.
        let (left, below) = match (kind, state % 2) {
            (Kind::I, 0) => (1, 0),
            (Kind::I, _) => (0, 2),
            (Kind::O, _) | (Kind::Z, 1) => (0, 1),
            (Kind::S | Kind::Z, _) => (1, 1),
            _ => (1 - kind.shape(state).corner.0, 1 - kind.shape(state).corner.1),
        };
        let (x, y) = (centre as usize % WIDTH, self.rows() as i8 - 1 - (centre as usize / WIDTH) as i8);
        Some(Piece { kind, state, x: x as i8 - left, y: y - below })
    }

    /// Makes the field that the next page differs from.
    fn lock(&mut self, piece: Option<Piece>, flags: u32) -> Result<(), Text> {
        let (rows, size) = (self.rows(), self.cells.len());
        if let Some(piece) = piece {
            for (x, y) in piece.cells() {
                if !(0..WIDTH as i8).contains(&x) || y < 0 {
                    return Err(DAMAGED);
                }
                if let Some(row) = (rows - 1).checked_sub(y as usize) {
                    self.cells[row * WIDTH + x as usize] = piece.kind as u8 + 1;
                }
            }
        }
        for start in (0..rows).map(|row| row * WIDTH) {
            if !self.cells[start..start + WIDTH].contains(&0) {
                self.cells.copy_within(..start, WIDTH);
                self.cells[..WIDTH].fill(0);
            }
        }
        if flags & RISE != 0 {
            self.cells.copy_within(WIDTH.., 0);
            self.cells[size - WIDTH..].fill(0);
        }
        if flags & MIRROR != 0 {
            self.cells.chunks_mut(WIDTH).take(rows).for_each(<[u8]>::reverse);
        }
        Ok(())
    }
}
