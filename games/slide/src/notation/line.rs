//! Splits one line of text into rows of marks, whatever separates them.

use fangcun_core::{InputError, Text, text};

const NOT_A_TILE: Text = text("“{0}” is not a tile", "“{0}”不是有效的图块编号");
/// The smallest board.
const FEWEST_CELLS: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mark {
    Number(u16),
    /// From 0 for A.
    Letter(u8),
    Gap,
    /// Nothing between two separators: the gap, unless the board has another.
    Empty,
}

pub(super) struct Line {
    pub(super) number: usize,
    /// The width and height in front of a Fifteen game ID.
    pub(super) size: Option<(usize, usize)>,
    /// None for a blank line, a rule or a title.
    pub(super) rows: Vec<Vec<Mark>>,
}

impl Line {
    pub(super) fn read(written: &str, number: usize) -> Result<Line, InputError> {
        let mut line = Line { number, size: None, rows: Vec::new() };
        if written.trim_start().starts_with("# ") || !written.contains(|c: char| c.is_ascii_alphanumeric()) {
            return Ok(line);
        }
        let (label, cells) = written.rsplit_once([':', '=']).unwrap_or(("", written));
        line.size = read_size(label.rsplit(['#', ' ', '"']).next().unwrap_or(label));
        match read_rows(cells) {
            Ok(rows) => line.rows = rows,
            Err(word) if line.size.is_some() || looks_like_tiles(cells) => {
                return Err(InputError::new(NOT_A_TILE, &[&word]).at_line(number));
            }
            Err(_) => {}
        }
        // "Level: 3" is a title, and "Level 3: 1 2/0 3" is a board.
        let tiles = line.marks().filter(|&mark| mark != Mark::Empty).count();
        if !label.is_empty() && line.size.is_none() && tiles < FEWEST_CELLS - 1 {
            line.rows.clear();
        }
        Ok(line)
    }

    pub(super) fn marks(&self) -> impl Iterator<Item = Mark> {
        self.rows.iter().flatten().copied()
    }

    pub(super) fn has(&self, wanted: Mark) -> bool {
        self.marks().any(|mark| mark == wanted)
    }

    pub(super) fn could_be_board(&self) -> bool {
        let has_hole = |row: &Vec<Mark>| {
            row.split(|&mark| mark == Mark::Empty).filter(|run| !run.is_empty()).count() > 1
        };
        self.marks().count() >= FEWEST_CELLS
            && (self.has(Mark::Gap) || self.rows.len() > 1 || self.rows.iter().any(has_hole))
    }

    /// Whether this may be a row of column letters, a title in capitals, or the count of the rows below.
    pub(super) fn could_head(&self, rest: &[Line]) -> bool {
        self.marks().all(|mark| matches!(mark, Mark::Letter(_) | Mark::Empty))
            || self.marks().eq([Mark::Number(rest.len() as u16)])
    }
}

/// Whether this is drawn between the rows of a table, as `|---|---|` is.
pub(super) fn is_table_rule(written: &str) -> bool {
    !has_content(written) && written.contains(['-', '─']) && written.contains(['|', '+', '┼'])
}

fn read_size(label: &str) -> Option<(usize, usize)> {
    let (width, height) = label.split_once(['x', 'X', '×'])?;
    Some((width.parse().ok()?, height.parse().ok()?))
}

/// A mistyped row is mostly numbers, and starts with one or has separators. A title does not.
fn looks_like_tiles(cells: &str) -> bool {
    let words = || cells.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let is_number = |word: &str| word.bytes().all(|byte| byte.is_ascii_digit());
    let numbers = words().filter(|word| is_number(word)).count();
    (cells.trim_start().starts_with(|c: char| c.is_ascii_digit()) || cells.contains([',', '\t', ';']))
        && numbers * 2 > words().count()
}

/// The error is the word that is no tile.
fn read_rows(cells: &str) -> Result<Vec<Vec<Mark>>, &str> {
    // A semicolon or a bar parts rows if something else parts the cells, as in `1 2; 3 0`.
    let is_list = |part: &str| part.trim().contains([' ', ',', '\t']);
    let bars_part_rows = cells.split([';', '|']).any(is_list);
    let ends_row = |c| matches!(c, '/' | ']' | ')' | '}') || (bars_part_rows && matches!(c, ';' | '|'));
    let mut rows = Vec::new();
    for row in cells.split(ends_row) {
        let row = row.trim_matches([' ', '"']).trim_matches(['|', '│']);
        let row =
            row.rsplit_once(['[', '(', '{']).filter(|(before, _)| !has_content(before)).map_or(row, |r| r.1);
        let mut marks = Vec::new();
        for field in row.split([',', '\t', ';', '|', '│']) {
            let before = marks.len();
            for word in field.split([' ', '"', '\'']).filter(|word| !word.is_empty()) {
                match read_mark(word) {
                    Some(mark) if word.len() < 3 || !is_alone(word, row) => marks.push(mark),
                    _ if is_alone(word, row) => marks = read_packed(word).ok_or(word)?,
                    _ => return Err(word),
                }
            }
            if marks.len() == before {
                marks.push(Mark::Empty);
            }
        }
        if marks.iter().any(|&mark| mark != Mark::Empty) {
            rows.push(marks);
        }
    }
    Ok(rows)
}

fn has_content(text: &str) -> bool {
    text.contains(char::is_alphanumeric)
}

fn is_alone(word: &str, row: &str) -> bool {
    row.trim_matches([' ', ',', '\t', '"', '\'']) == word
}

fn read_mark(word: &str) -> Option<Mark> {
    // A spreadsheet may write whole numbers as 7.0.
    let digits = word.strip_suffix(".0").unwrap_or(word);
    match (digits.parse(), word.as_bytes()) {
        (Ok(0), _) | (_, b"x" | b"X" | b"null" | b"None") => Some(Mark::Gap),
        (Ok(number), _) => Some(Mark::Number(number)),
        (_, [letter]) if letter.is_ascii_alphabetic() => {
            Some(Mark::Letter(letter.to_ascii_uppercase() - b'A'))
        }
        _ => word.chars().all(|c| "_.-*□".contains(c)).then_some(Mark::Gap),
    }
}

/// A row with no separators, as in `9ABC`. Small letters past `f` make a word, not a row.
fn read_packed(word: &str) -> Option<Vec<Mark>> {
    let mark =
        |at| read_mark(word.get(at..=at).filter(|one| !one.contains(|c| matches!(c, 'g'..='z' | '-')))?);
    let is_word =
        word.contains(|c: char| c.is_ascii_lowercase()) && word.contains(|c: char| c.is_ascii_uppercase());
    if is_word { None } else { (0..word.len()).map(mark).collect() }
}
