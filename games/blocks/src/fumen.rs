//! Fumen, the notation in which players trade boards: `v115@` and base-64 digits, lowest first.
//!
//! A page is its field's difference from the page before, in runs; then a piece with flags; then perhaps a comment.

use fangcun_core::{InputError, Text, input, text};

use crate::field::{Field, Tile};
use crate::piece::{Kind, Piece, WIDTH};

const NOT_FOUND: Text =
    text("there is no fumen in this text; one starts with v115@", "没有找到 fumen 谱面，它应以 v115@ 开头");
const CUT_SHORT: Text =
    text("the fumen is cut short on page {0}; copy all of it again", "fumen 在第 {0} 页中断，请重新完整复制");
const DAMAGED: Text = text("page {0} of the fumen is damaged", "fumen 的第 {0} 页已损坏");
const TOO_MANY_PAGES: Text = text("the fumen has over {0} pages", "fumen 超过了 {0} 页");

pub(crate) const LARGEST_BYTES: usize = 64 * 1024;
const MOST_PAGES: usize = 2000;
pub(crate) const ROWS: usize = 23;
/// Each version's mark and its rows.
const VERSIONS: [(&str, usize); 2] = [("115@", ROWS), ("110@", 21)];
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

pub(crate) fn is_in(message: &str) -> bool {
    Reader::find(message).is_some()
}

/// Reads the first fumen in a string, a link or a message. There is at least one page.
pub fn decode(message: &str) -> Result<Vec<Page>, InputError> {
    input::check_size(message.len(), LARGEST_BYTES)?;
    let mut reader = Reader::find(message).ok_or(NOT_FOUND)?;
    let (mut pages, mut before_last_word) = (Vec::new(), 0);
    while pages.is_empty() || !reader.digits.as_slice().is_empty() {
        if pages.len() == MOST_PAGES {
            return Err(InputError::new(TOO_MANY_PAGES, &[&MOST_PAGES]));
        }
        if reader.digits.len() == reader.last_word {
            before_last_word = pages.len();
        }
        match reader.page() {
            Ok(page) => pages.push(page),
            // The `?` ended a question, and the message went on.
            Err(_) if before_last_word > 0 => {
                pages.truncate(before_last_word);
                break;
            }
            Err(cause) => return Err(InputError::new(cause, &[&(pages.len() + 1)])),
        }
    }
    Ok(pages)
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
fn unescape(escaped: &str) -> String {
    let mut parts = escaped.split('%');
    let mut plain = String::from(parts.next().unwrap_or_default());
    for part in parts {
        let byte = part.get(..2).and_then(|hex| u8::from_str_radix(hex, 16).ok());
        plain.push(byte.map_or('%', char::from));
        plain.push_str(if byte.is_some() { &part[2..] } else { part });
    }
    plain
}

struct Reader {
    digits: std::vec::IntoIter<u8>,
    /// How many digits follow the last `?` and space; 0 if there is no such place.
    last_word: usize,
    /// Tile numbers, top row first. The last row lies under the floor, and waits to rise.
    cells: Vec<u8>,
    /// Pages to come that have no field of their own.
    repeats: u32,
}

impl Reader {
    fn find(message: &str) -> Option<Reader> {
        let message = unescape(&input::narrow(message));
        let (data, rows) =
            VERSIONS.iter().find_map(|&(mark, rows)| Some((message.split_once(mark)?.1, rows)))?;
        let mut digits = Vec::new();
        // A `?` marks a place where the string may be wrapped.
        let (mut may_wrap, mut spaced_at) = (false, None);
        for byte in data.bytes() {
            match DIGITS.iter().position(|&digit| digit == byte) {
                Some(digit) => digits.push(digit as u8),
                None if byte == b'?' => {}
                None if may_wrap && byte.is_ascii_whitespace() => spaced_at = Some(digits.len()),
                None => break,
            }
            may_wrap = byte == b'?' || byte.is_ascii_whitespace();
        }
        let last_word = spaced_at.map_or(0, |at| digits.len() - at);
        Some(Reader { digits: digits.into_iter(), last_word, cells: vec![0; (rows + 1) * WIDTH], repeats: 0 })
    }

    fn number(&mut self, digits: u32) -> Result<u32, Text> {
        (0..digits).try_fold(0, |number, at| {
            Ok(number | u32::from(self.digits.next().ok_or(CUT_SHORT)?) << (6 * at))
        })
    }

    fn rows(&self) -> usize {
        self.cells.len() / WIDTH - 1
    }

    fn page(&mut self) -> Result<Page, Text> {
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

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn boards(message: &str) -> Vec<Vec<String>> {
        decode(message).unwrap().iter().map(|page| page.field.spell()).collect()
    }

    #[test]
    fn an_empty_board_is_the_editors_blank_page() {
        assert_eq!(encode(&Field::default()).unwrap(), "v115@vhAAgH");
    }

    #[test]
    fn links_escapes_and_wrapping_read_alike() {
        for message in [
            "v115@bhF8NeAgH",
            "have you seen v115@bhF8NeAgH? Nice one",
            "看这个 https://example.com/?m115%40bhF8?NeAgH&page=1 。",
            "ｖ１１５＠bhF8?\r\n  NeAgH\nsee you",
        ] {
            assert_eq!(boards(message), [["XXXXXX...."]], "{message}");
        }
    }

    #[test]
    fn a_locked_piece_clears_its_row_for_the_next_page() {
        assert_eq!(boards("v115@bhF8NexRJvhAAAA"), [vec!["XXXXXX...."], vec![]]);
    }

    #[test]
    fn broken_strings_name_their_cause() {
        let many_pages = format!("v115@{}", "vhAAAA".repeat(MOST_PAGES + 1));
        let cases =
            [("hello", NOT_FOUND), ("v115@", CUT_SHORT), ("v115@bhF8Ne", CUT_SHORT), ("v115@////", DAMAGED)];
        for (message, cause) in cases.into_iter().chain([(many_pages.as_str(), TOO_MANY_PAGES)]) {
            assert_eq!(decode(message).unwrap_err().cause, cause, "{message:.20}");
        }
    }

    proptest! {
        #[test]
        fn boards_and_comments_round_trip(rows in prop::collection::vec("[.XILOZTJS]{10}", 0..=ROWS), comment in "[ -~]{0,20}") {
            let field = Field::parse(&rows).unwrap();
            let pages = decode(&encode_with_comment(&field, &comment)).unwrap();
            prop_assert_eq!(pages, [Page { field, locks: None, comment }]);
        }

        #[test]
        fn any_digits_give_pages_or_a_cause(message in "v11[05]@(vh[A-J]|bhF8Ne)?[A-Za-z0-9+/%]{0,30}") {
            match decode(&message) {
                Ok(pages) => prop_assert!(!pages.is_empty()),
                Err(error) => prop_assert!([CUT_SHORT, DAMAGED].contains(&error.cause)),
            }
        }
    }
}
