//! A level's drawn grid: its symbols, and the checks on its shape.

use fangcun_core::{Cell, Direction, InputError, Text, text};

use crate::rules::{Board, Cells, ColourMap, Content, LONGEST_GEMS_SIDE, Piece, Power, Tile, UNSEEN};

const UNKNOWN_SYMBOL: Text = text(
    "unknown symbol “{0}”; a grid is drawn with . - ~ = 1 2 3 & m @ h v + * r b g y p o, and a setting needs a colon",
    "不认识符号“{0}”，棋盘可用的符号有 . - ~ = 1 2 3 & m @ h v + * r b g y p o，设置项要带冒号",
);
const RAGGED: Text =
    text("this row has {0} cells, and the others have {1}", "这一行有 {0} 格，其他行是 {1} 格");
const TOO_LARGE: Text = text("a board has at most 9 rows and 9 columns", "棋盘最多 9 行 9 列");
const UNDER_HEIGHT: Text = text(
    "the grid after “under:” has {0} rows, and the board has {1}",
    "“under:”后的网格有 {0} 行，棋盘却是 {1} 行",
);
const ICE_IN_HOLE: Text = text("column {0} has ice under a hole", "第 {0} 列的冰块下面没有格子");
const NOT_ICE: Text =
    text("only ice (~ or =) can lie under the board, not “{0}”", "底层只能放冰块（~ 或 =），不能放“{0}”");
const UNUSED_COLOUR: Text =
    text("“{0}” is not among this level's {1} colours", "本关只有 {1} 种颜色，其中没有“{0}”");
const READY_MATCH: Text =
    text("three gems of one colour are drawn in a line", "这里画了三颗连成一线的同色宝石");
const TRAPPED_PEARL: Text =
    text("the pearl in column {0} cannot reach the bottom row", "第 {0} 列的珍珠到不了最底下一行");
const PEARL_AT_EXIT: Text =
    text("the pearl in column {0} is on the bottom row already", "第 {0} 列的珍珠已经在最底下一行了");

const fn piece(piece: Piece) -> Tile {
    Tile::of(Content::Piece(piece))
}

const fn special(power: Power) -> Tile {
    piece(Piece::Gem { colour: UNSEEN, power })
}

const GEM: Tile = special(Power::Plain);
const SYMBOLS: [(char, Tile); 21] = [
    ('.', GEM),
    ('-', Tile::of(Content::Hole)),
    ('_', Tile::of(Content::Hole)),
    ('~', Tile { ice: 1, ..GEM }),
    ('=', Tile { ice: 2, ..GEM }),
    ('&', Tile { chained: true, ..GEM }),
    ('1', Tile::of(Content::Crate(1))),
    ('2', Tile::of(Content::Crate(2))),
    ('3', Tile::of(Content::Crate(3))),
    ('m', Tile::of(Content::Moss)),
    ('@', piece(Piece::Pearl)),
    ('h', special(Power::Row)),
    ('v', special(Power::Column)),
    ('+', special(Power::Bomb)),
    ('*', piece(Piece::Rainbow)),
    ('r', piece(Piece::plain(0))),
    ('b', piece(Piece::plain(1))),
    ('g', piece(Piece::plain(2))),
    ('y', piece(Piece::plain(3))),
    ('p', piece(Piece::plain(4))),
    ('o', piece(Piece::plain(5))),
];

fn symbol(tile: Tile) -> Option<char> {
    SYMBOLS.iter().find(|(_, drawn)| *drawn == tile).map(|&(symbol, _)| symbol)
}

/// Whether a `#` in this line is someone's symbol for a wall, which must not be dropped unseen as a comment.
/// A comment follows a setting, has a space and then a word, or is a rule longer than any row. With no space, its
/// word must be one that the symbols do not spell, and no wall may close it.
pub(super) fn has_walls(line: &str) -> bool {
    let Some((before, comment)) = line.split_once('#') else { return false };
    let comment = comment.trim_start_matches('#');
    let is_foreign =
        |letter: char| letter.is_alphabetic() && SYMBOLS.iter().all(|&(symbol, _)| symbol != letter);
    let is_word = |run: &str| {
        run.len() > 1 && (comment.starts_with(' ') || run.contains(is_foreign) && !comment.contains('#'))
    };
    let cells = line.chars().filter(|&symbol| !symbol.is_whitespace() && symbol != ',').count();
    let could_be_row = (2..=LONGEST_GEMS_SIDE.into()).contains(&cells) || line.contains('.');
    could_be_row
        && !before.contains(':')
        && !comment.split(|letter: char| !letter.is_alphanumeric()).any(is_word)
}

pub(super) struct Row {
    pub(super) line: usize,
    tiles: Vec<Tile>,
}

impl Row {
    pub(super) fn read(written: &str, line: usize) -> Result<Row, InputError> {
        let tile = |written: char| match SYMBOLS.iter().find(|(symbol, _)| *symbol == written) {
            Some(&(_, tile)) => Ok(tile),
            None => Err(InputError::new(UNKNOWN_SYMBOL, &[&written])),
        };
        // Word processors and input methods turn three dots into one character.
        let written = written.replace('…', "...");
        let symbols = written.chars().filter(|&symbol| !symbol.is_whitespace() && symbol != ',');
        let tiles: Vec<Tile> = symbols.map(tile).collect::<Result<_, _>>()?;
        if tiles.len() > LONGEST_GEMS_SIDE.into() { Err(TOO_LARGE.into()) } else { Ok(Row { line, tiles }) }
    }

    fn refuse(&self, cause: Text, values: &[&dyn std::fmt::Display]) -> InputError {
        InputError::new(cause, values).at_line(self.line)
    }
}

/// The board that these rows draw, of which there is at least one. `under` adds ice, if it has any rows.
pub(super) fn assemble(rows: &[Row], under: &[Row], colours: u8) -> Result<Board, InputError> {
    if let Some(row) = rows.get(usize::from(LONGEST_GEMS_SIDE)) {
        return Err(row.refuse(TOO_LARGE, &[]));
    }
    // The odd row out is the one to blame, even if it is the first.
    let rows_as_wide = |width: &usize| rows.iter().filter(|row| row.tiles.len() == *width).count();
    let width = rows.iter().rev().map(|row| row.tiles.len()).max_by_key(rows_as_wide).unwrap_or(0);
    if let Some(row) = rows.iter().chain(under).find(|row| row.tiles.len() != width) {
        return Err(row.refuse(RAGGED, &[&row.tiles.len(), &width]));
    }
    if let Some(last) = under.last().filter(|_| under.len() != rows.len()) {
        return Err(last.refuse(UNDER_HEIGHT, &[&under.len(), &rows.len()]));
    }
    let mut board = Board::unpainted(width as u8, rows.len() as u8);
    for cell in board.cells() {
        let (row, column) = (usize::from(cell.row), usize::from(cell.column));
        let mut tile = rows[row].tiles[column];
        if tile.colour().is_some_and(|colour| colour >= colours) {
            return Err(rows[row].refuse(UNUSED_COLOUR, &[&symbol(tile).unwrap_or('?'), &colours]));
        }
        if let Some(row) = under.get(row) {
            let below = row.tiles[column];
            if below.content != Content::Hole && (Tile { ice: 0, ..below }) != GEM {
                return Err(row.refuse(NOT_ICE, &[&symbol(below).unwrap_or('?')]));
            } else if below.ice > 0 && tile.content == Content::Hole {
                return Err(row.refuse(ICE_IN_HOLE, &[&(column + 1)]));
            }
            tile.ice = tile.ice.max(below.ice);
        }
        board[cell] = tile;
    }
    let refuse = |cell: Cell, cause| Err(rows[usize::from(cell.row)].refuse(cause, &[&(cell.column + 1)]));
    if let Some(found) = ColourMap::new(&board, false).matches().first() {
        return refuse(found.runs[0].from, READY_MATCH);
    }
    for pearl in board.cells_where(|tile| tile.piece() == Some(Piece::Pearl)) {
        if board.is_exit(pearl) {
            return refuse(pearl, PEARL_AT_EXIT);
        } else if !reaches_exit(&board, pearl) {
            return refuse(pearl, TRAPPED_PEARL);
        }
    }
    Ok(board)
}

/// Whether swaps and falls lead from here to the bottom row, once every blocker is broken.
fn reaches_exit(board: &Board, pearl: Cell) -> bool {
    let is_open = |&cell: &Cell| board[cell].content != Content::Hole;
    let (mut seen, mut todo) = (Cells::default(), vec![pearl]);
    while let Some(cell) = todo.pop() {
        if board.is_exit(cell) {
            return true;
        } else if !seen.contains(cell) {
            seen.insert(cell);
            todo.extend(
                Direction::ALL
                    .iter()
                    .filter_map(|&direction| board.neighbour(cell, direction))
                    .filter(is_open),
            );
            todo.extend((cell.row + 1..board.height()).map(|row| Cell::new(cell.column, row)).find(is_open));
        }
    }
    false
}

/// The rows that [`assemble`] reads back as this board.
pub(super) fn draw(board: &Board) -> String {
    let (mut over, mut under) = (String::new(), String::from("under:\n"));
    for cell in board.cells() {
        let tile = board[cell];
        over.extend(symbol(tile).or(symbol(Tile { ice: 0, ..tile })));
        under.extend(symbol(Tile { ice: tile.ice, ..GEM }));
        if cell.column + 1 == board.width() {
            over.push('\n');
            under.push('\n');
        }
    }
    if board.count(|tile| symbol(tile).is_none()) > 0 { over + &under } else { over }
}
