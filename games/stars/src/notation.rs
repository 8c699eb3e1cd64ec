//! Boards as people type and save them, and as Simon Tatham's Same Game names them.

use fangcun_core::{Cell, InputError, Text, input, text};

use crate::board::{Board, Star};

/// The most text that is read as boards.
pub const LARGEST_INPUT_BYTES: usize = 1 << 20;

const NO_BOARD: Text = text("there is no board in this text", "这段文字里没有棋盘");
const SEVERAL: Text = text("there are {0} boards here; give one", "这里有 {0} 个棋盘，请只留一个");
const RAGGED: Text =
    text("this row has {0} cells, but the first has {1}", "这一行有 {0} 格，第一行却有 {1} 格");
const TOO_LARGE: Text = text("a board is at most {0}×{0}", "棋盘最大为 {0}×{0}");
const TOO_COLOURFUL: Text =
    text("“{0}” is one colour too many; a board has at most {1}", "“{0}”超出了 {1} 种颜色的上限");
const BAD_CELL: Text = text(
    "“{0}” is not a cell; write one digit or letter for a star, . for none, and # before a title",
    "无法识别“{0}”：星星用一个数字或字母表示，空格子用 . 表示，标题请以 # 开头",
);
const FLOATS: Text = text("the star in column {0} has nothing under it", "第 {0} 列的星星悬空了");
const OPEN_COLUMN: Text =
    text("column {0} is empty, but there are stars to its right", "第 {0} 列是空的，右边却还有星星");
const NO_STARS: Text = text("this board has no stars", "这个棋盘上没有星星");
const BAD_ID: Text =
    text("a Same Game ID looks like 3x2c3s2:1,1,2,1,2,2", "Same Game 编号应形如 3x2c3s2:1,1,2,1,2,2");
const ID_COUNT: Text =
    text("a {0}×{1} board has {2} cells, not {3}", "{0}×{1} 的棋盘应有 {2} 格，这里却有 {3} 格");

const HOLE: char = '.';
const COLOUR_HANZI: &str = "红橙黄绿青蓝紫粉白黑灰棕金";
const SEPARATORS: [char; 4] = [',', ';', '\t', '|'];

struct Row {
    line: usize,
    symbols: Vec<char>,
}

/// Reads one board from each paragraph, and one from each Same Game ID.
pub fn parse_boards(written: &str) -> Result<Vec<Board>, InputError> {
    input::check_size(written.len(), LARGEST_INPUT_BYTES)?;
    let written = input::narrow(written);
    let mut boards = Vec::new();
    let mut rows = Vec::new();
    let mut lines = (1..).zip(written.lines().chain([""])).peekable();
    while let Some((line, content)) = lines.next() {
        let content = content.trim_matches(' ');
        let next = lines.peek().map_or("", |&(_, next)| next);
        if is_comment(content) || (rows.is_empty() && is_title(content, next)) {
            continue;
        }
        let at_line = |error: InputError| error.at_line(line);
        let id = game_id(content, line).map_err(at_line)?;
        let symbols = if id.is_some() { Vec::new() } else { split_cells(content).map_err(at_line)? };
        if !symbols.is_empty() {
            rows.push(Row { line, symbols });
        } else if !rows.is_empty() {
            boards.push(build(&std::mem::take(&mut rows))?);
        }
        if let Some(id_rows) = id {
            boards.push(build(&id_rows)?);
        }
    }
    if boards.is_empty() { Err(NO_BOARD.into()) } else { Ok(boards) }
}

pub(crate) fn parse_board(written: &str) -> Result<Board, InputError> {
    let mut boards = parse_boards(written)?;
    match boards.len() {
        1 => Ok(boards.remove(0)),
        count => Err(InputError::new(SEVERAL, &[&count])),
    }
}

/// No cells for a blank line, or for a spreadsheet's blank row.
fn split_cells(content: &str) -> Result<Vec<char>, InputError> {
    let bare = content.replace(['"', '\'', '[', ']'], "");
    let mut fields: Vec<&str> = bare.split(SEPARATORS).map(str::trim).collect();
    // Padding, or the comma after a row in a list.
    while fields.pop_if(|field| field.is_empty()).is_some() {}
    let mut symbols = Vec::new();
    if let [only] = fields[..] {
        fields = only.split(' ').filter(|field| !field.is_empty()).collect();
    }
    for field in &fields {
        let is_cell =
            |symbol: char| symbol.is_ascii_alphanumeric() || symbol == HOLE || COLOUR_HANZI.contains(symbol);
        if !field.chars().all(is_cell) || (fields.len() > 1 && field.chars().count() != 1) {
            return Err(InputError::new(BAD_CELL, &[field]));
        }
        symbols.extend(field.chars().map(|symbol| symbol.to_ascii_uppercase()));
    }
    Ok(symbols)
}

fn is_comment(content: &str) -> bool {
    let content = content.trim_start_matches(['"', '\t']);
    ["#", "```", "sep="].iter().any(|mark| content.starts_with(mark))
}

/// Whether a line above a board is in words, and is not a row whose first letter a phone has made a capital.
fn is_title(content: &str, next: &str) -> bool {
    let starts_a_word =
        |three: &[u8]| three[0].is_ascii_uppercase() && three[1..].iter().all(u8::is_ascii_lowercase);
    let is_prose =
        |symbol: &char| ('\u{4e00}'..='\u{9fff}').contains(symbol) && !COLOUR_HANZI.contains(*symbol);
    let width = |line| split_cells(line).ok().map(|symbols| symbols.len());
    content.chars().filter(is_prose).count() > 1
        || (content.as_bytes().windows(3).any(starts_a_word)
            && width(content).is_none_or(|own| Some(own) != width(next)))
}

/// `None` if the line does not start as an ID does.
fn game_id(content: &str, line: usize) -> Result<Option<Vec<Row>>, InputError> {
    let Some((head, colours)) = content.trim_matches(['"', '\t']).split_once(':') else { return Ok(None) };
    let Some((width, rest)) = head.split_once(['x', 'X', '×']) else { return Ok(None) };
    let Ok(width) = width.parse::<u32>() else { return Ok(None) };
    let height = rest.split(|symbol: char| !symbol.is_ascii_digit()).next().unwrap_or(rest);
    let height: u32 = height.parse().map_err(|_| BAD_ID)?;
    if width.max(height) > Board::LONGEST_SIDE.into() {
        return Err(InputError::new(TOO_LARGE, &[&Board::LONGEST_SIDE]));
    }
    let mut symbols = Vec::new();
    for colour in colours.trim_end_matches(',').split(',') {
        symbols.push(match colour.trim().as_bytes() {
            b"0" => HOLE,
            &[digit @ b'1'..=b'9'] => char::from(digit - 1),
            _ => return Err(BAD_ID.into()),
        });
    }
    if symbols.len() as u32 != width * height {
        return Err(InputError::new(ID_COUNT, &[&width, &height, &(width * height), &symbols.len()]));
    }
    Ok(Some(symbols.chunks(width as usize).map(|row| Row { line, symbols: row.to_vec() }).collect()))
}

fn build(rows: &[Row]) -> Result<Board, InputError> {
    let width = rows[0].symbols.len();
    for (above, row) in rows.iter().enumerate() {
        if row.symbols.len().max(above + 1) > Board::LONGEST_SIDE.into() {
            return Err(InputError::new(TOO_LARGE, &[&Board::LONGEST_SIDE]).at_line(row.line));
        }
        if row.symbols.len() != width {
            return Err(InputError::new(RAGGED, &[&row.symbols.len(), &width]).at_line(row.line));
        }
    }
    let palette = palette(rows)?;
    let mut board = Board::empty(width as u8, rows.len() as u8);
    for (y, row) in (0..).zip(rows) {
        for (x, symbol) in (0..).zip(&row.symbols) {
            let colour = palette.iter().position(|known| known == symbol);
            board.replace(Cell::new(x, y), colour.map(|colour| Star::plain(colour as u8)));
        }
    }
    match board.clone().settle().first() {
        None if board.count() == 0 => Err(InputError::from(NO_STARS).at_line(rows[0].line)),
        None => Ok(board),
        Some(shift) => {
            let (cause, column) = if shift.to.column < shift.from.column {
                (OPEN_COLUMN, shift.to.column)
            } else {
                (FLOATS, shift.from.column)
            };
            Err(InputError::new(cause, &[&(column + 1)]).at_line(rows[usize::from(shift.from.row)].line))
        }
    }
}

/// The symbol of each colour. The digits that this game writes keep their colours.
fn palette(rows: &[Row]) -> Result<Vec<char>, InputError> {
    let mut seen = Vec::new();
    for row in rows {
        for &symbol in &row.symbols {
            if symbol != HOLE && !seen.contains(&symbol) {
                if seen.len() == Board::MOST_COLOURS.into() {
                    return Err(
                        InputError::new(TOO_COLOURFUL, &[&symbol, &Board::MOST_COLOURS]).at_line(row.line)
                    );
                }
                seen.push(symbol);
            }
        }
    }
    let own = '0'..='8';
    Ok(if seen.iter().all(|symbol| own.contains(symbol)) { own.collect() } else { seen })
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    #[test]
    fn one_board_reads_alike_however_it_is_written() {
        for written in [
            "001\n011\n",
            "RRG\nrgg",
            "红红绿\n红绿绿",
            "  0 0  1 \n  0 1  1",
            "a;a;b;;\r\na;b;b;;\r\n;;;;\r\n",
            "\"0\",\"0\",\"1\"\n\"0\",\"1\",\"1\"",
            "0\t0\t1\n0\t1\t1",
            "０，０，１\n０，１，１",
            "[\"001\",\n \"011\"]",
            "3x2c3s2:1,1,2,1,2,2",
            "Level one\n001\n011",
            "Puzzle\n\nRrg\nRgg",
            "第一关\n001\n011",
            "```csv\nsep=,\n0,0,1\n0,1,1\n```",
            "# Level one\n\n001\n# the floor\n011\n\n\n",
        ] {
            assert_eq!(parse_board(written).unwrap().rows(), ["001", "011"], "{written}");
        }
    }

    #[test]
    fn paragraphs_and_ids_are_boards_of_their_own() {
        let boards = parse_boards("0.\n01\n\n22\n2x1:1,2\n1x2c3:3,3").unwrap();
        let rows: Vec<_> = boards.iter().map(|board| board.rows().join("/")).collect();
        assert_eq!(rows, ["0./01", "22", "01", "2/2"]);
    }

    #[test]
    fn a_bad_board_is_refused_with_its_line_and_cause() {
        for (written, line, cause) in [
            ("001\n01", Some(2), RAGGED),
            ("# nothing", None, NO_BOARD),
            ("00\n\n11", None, SEVERAL),
            ("01234\n56789", Some(2), TOO_COLOURFUL),
            ("00\n0?", Some(2), BAD_CELL),
            ("1 10 1", Some(1), BAD_CELL),
            ("1,,1", Some(1), BAD_CELL),
            ("01\n0.", Some(1), FLOATS),
            ("\n0.1", Some(2), OPEN_COLUMN),
            ("..", Some(1), NO_STARS),
            (&"0".repeat(21), Some(1), TOO_LARGE),
            (&"0\n".repeat(30), Some(21), TOO_LARGE),
            ("99x99c3:1", Some(1), TOO_LARGE),
            ("3x2c3s2:1,1,2", Some(1), ID_COUNT),
            ("0x2:1", Some(1), ID_COUNT),
            ("2x1:1,x", Some(1), BAD_ID),
        ] {
            let error = parse_board(written).unwrap_err();
            assert_eq!((error.line, error.cause), (line, cause), "{written}");
        }
    }

    proptest! {
        #[test]
        fn whatever_is_read_is_at_rest_and_reads_back(written in "[0-3a.x:,# \n红]{0,30}") {
            for mut board in parse_boards(&written).unwrap_or_default() {
                prop_assert!(board.settle().is_empty());
                prop_assert_eq!(parse_board(&board.rows().join("\n")), Ok(board));
            }
        }
    }
}
