//! Boards and moves as text. Reading is generous about form and strict about content.

mod grid;
mod line;

use fangcun_core::{Direction, InputError, Text, input, text};

use crate::Board;
use line::{Line, Mark};

const NO_BOARD: Text = text(
    "there is no board here; write one like 1 2 3/4 5 6/7 0 8",
    "没有找到盘面，请按 1 2 3/4 5 6/7 0 8 的格式输入",
);

/// Reads one grid a paragraph, or one board a line where the lines of a paragraph each have a gap.
pub fn read_boards(written: &str) -> Result<Vec<Board>, InputError> {
    input::check_size(written.len(), input::LARGEST_BOARDS_BYTES)?;
    let mut lines = Vec::new();
    for (index, line) in input::narrow(written).lines().enumerate() {
        if !line::is_table_rule(line) {
            lines.push(Line::read(line, index + 1)?);
        }
    }
    // A single gap means a single board, however its rows are spaced.
    let lines_with = |mark| lines.iter().filter(|line| line.has(mark)).count();
    if matches!((lines_with(Mark::Gap), lines_with(Mark::Empty)), (1, _) | (0, 1)) {
        lines.retain(|line| !line.rows.is_empty());
    }
    let mut boards = Vec::new();
    for paragraph in lines.split(|line| line.rows.is_empty()) {
        boards.append(&mut read_under_heading(paragraph)?);
    }
    if boards.is_empty() { Err(NO_BOARD.into()) } else { Ok(boards) }
}

pub fn read_board(written: &str) -> Result<Board, InputError> {
    input::only_board(read_boards(written)?)
}

/// Reads a paragraph whole, or else without a first line that can only be a heading.
fn read_under_heading(lines: &[Line]) -> Result<Vec<Board>, InputError> {
    let whole = read_paragraph(lines);
    let [heading, rest @ ..] = lines else { return whole };
    if is_well_formed(&whole)
        || !heading.could_head(rest)
        || (is_one_a_line(rest) && is_well_formed(&grid::read(&lines[..1])))
    {
        return whole;
    }
    read_paragraph(rest).or_else(|error| if heading.could_top(rest) { whole } else { Err(error) })
}

fn is_well_formed<T>(read: &Result<T, InputError>) -> bool {
    read.as_ref().err().is_none_or(|error| error.cause == grid::UNSOLVABLE)
}

/// Most lines rather than all, so that a board that lacks its gap is refused by its own line.
fn is_one_a_line(lines: &[Line]) -> bool {
    lines.iter().filter(|line| line.could_be_board()).count() * 2 > lines.len()
}

fn read_paragraph(lines: &[Line]) -> Result<Vec<Board>, InputError> {
    lines.chunks(if is_one_a_line(lines) { 1 } else { lines.len().max(1) }).map(grid::read).collect()
}

/// As in `1 2 3/4 5 6/7 0 8`.
pub fn write_board(board: &Board) -> String {
    let mut written = String::new();
    for (place, tile) in board.tiles().iter().enumerate() {
        if place > 0 {
            written.push(if board.cell(place).column == 0 { '/' } else { ' ' });
        }
        written += &tile.to_string();
    }
    written
}

/// One letter a move, for the way that the tile goes.
pub fn write_moves(moves: &[Direction]) -> String {
    moves.iter().map(|&direction| letter(direction)).collect()
}

/// With a number for a letter that repeats, as in `R2DL`.
pub fn write_runs(moves: &[Direction]) -> String {
    let mut written = String::new();
    for run in moves.chunk_by(|first, second| first == second) {
        written.push(letter(run[0]));
        if run.len() > 1 {
            written += &run.len().to_string();
        }
    }
    written
}

fn letter(direction: Direction) -> char {
    char::from(b"LRUD"[direction as usize])
}
