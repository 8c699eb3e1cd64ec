//! A practice position as text: a fumen or drawn rows for the board, and letters for the pieces to come.
//!
//! Codes hold such text, so what this reads is frozen. `import` is the place to be more forgiving.

use std::ops::Range;

use fangcun_core::{InputError, Text, input, text};

use crate::field::{Field, parse_row};
use crate::fumen::{self, frozen};
use crate::piece::{Kind, WIDTH};

const NOTHING: Text = text(
    "give a fumen, rows such as XXXX..XXXX, or pieces such as TIOLJSZ",
    "请输入 fumen 谱面、形如 XXXX..XXXX 的盘面，或形如 TIOLJSZ 的方块序列",
);
const UNKNOWN: Text = text(
    "“{0}” is neither a piece (I O T S Z J L) nor a cell (. X)",
    "“{0}”既不是方块（I O T S Z J L），也不是格子（. X）",
);
const LONG_QUEUE: Text = text("the queue is over {0} pieces long", "方块序列超过了 {0} 个");

pub(crate) const LONGEST_QUEUE: usize = 2000;
/// A fumen comment that holds pieces reads `#Q=[hold](falling)next`.
const QUIZ: &str = "#Q=[";

#[derive(Debug, Default, PartialEq)]
pub(crate) struct Position {
    pub(crate) field: Field,
    pub(crate) held: Option<Kind>,
    /// The falling piece first.
    pub(crate) queue: Vec<Kind>,
}

impl Position {
    /// Lines of piece letters are the queue. Without a fumen, the other lines are the board's rows.
    pub(crate) fn read(written: &str) -> Result<Position, InputError> {
        input::check_size(written.len(), frozen::LARGEST_BYTES)?;
        let has_fumen = frozen::is_in(written);
        let (mut rows, mut queue) = (Vec::new(), Vec::new());
        let lines: Vec<String> =
            input::narrow(written).lines().map(|line| line.replace([' ', '\t', ',', ';', '|'], "")).collect();
        let drawing = drawn_span(&lines);
        for (at, line) in lines.iter().enumerate() {
            let could_be_queue = match has_fumen {
                // Words such as "lol" are spelt with the letters of pieces.
                true => !line.contains(char::is_lowercase),
                false => line.len() != WIDTH || !drawing.contains(&at),
            };
            match pieces(line).filter(|_| could_be_queue) {
                Some(pieces) => queue.extend(pieces),
                None if has_fumen => {}
                None => rows.push(drawn_row(line).map_err(|error| error.at_line(at + 1))?),
            }
        }
        let mut position = match has_fumen {
            true => Position::from_pages(&frozen::decode(written)?),
            false if rows.is_empty() && queue.is_empty() => return Err(NOTHING.into()),
            false => Position { field: Field::parse(&rows)?, ..Position::default() },
        };
        if !queue.is_empty() {
            position.queue = queue;
        }
        if position.queue.len() > LONGEST_QUEUE {
            return Err(InputError::new(LONG_QUEUE, &[&LONGEST_QUEUE]));
        }
        position.field.check_height(fumen::ROWS)?;
        Ok(position)
    }

    /// The first page's board, with the pieces of its quiz, or else those that the pages go on to place.
    pub(crate) fn from_pages(pages: &[fumen::Page]) -> Position {
        let Some(first) = pages.first() else { return Position::default() };
        let field = first.field.clone();
        match first.comment.strip_prefix(QUIZ).and_then(|quiz| quiz.split_once(']')) {
            Some((held, coming)) => Position {
                field,
                held: held.chars().find_map(Kind::from_letter),
                queue: coming
                    .chars()
                    .filter(|letter| !"()".contains(*letter))
                    .map_while(Kind::from_letter)
                    .collect(),
            },
            None => {
                Position { field, held: None, queue: pages.iter().filter_map(|page| page.locks).collect() }
            }
        }
    }

    pub(crate) fn to_fumen(&self) -> String {
        let letters = |kinds: &[Kind]| kinds.iter().map(|kind| kind.letter()).collect::<String>();
        let (falling, next) = self.queue.split_at(self.queue.len().min(1));
        let quiz = format!("{QUIZ}{}]({}){}", letters(self.held.as_slice()), letters(falling), letters(next));
        fumen::encode_with_comment(&self.field, &quiz)
    }
}

fn pieces(line: &str) -> Option<Vec<Kind>> {
    line.chars().map(Kind::from_letter).collect()
}

/// The lines from the first drawn row to the last, and those as wide as a row that touch them.
fn drawn_span(lines: &[String]) -> Range<usize> {
    let is_drawn = |line: &String| pieces(line).is_none();
    let is_wide = |line: &&String| line.len() == WIDTH;
    let Some((first, last)) = lines.iter().position(is_drawn).zip(lines.iter().rposition(is_drawn)) else {
        return 0..0;
    };
    let above = lines[..first].iter().rev().take_while(is_wide).count();
    first - above..last + 1 + lines[last + 1..].iter().take_while(is_wide).count()
}

/// The row with `.` for each empty cell, if it is ten cells that we know.
fn drawn_row(line: &str) -> Result<String, InputError> {
    let row = line.replace(['_', '-', '0'], ".");
    match row.chars().find(|&cell| !".XxGg#1".contains(cell) && Kind::from_letter(cell).is_none()) {
        Some(unknown) => Err(InputError::new(UNKNOWN, &[&unknown])),
        None => parse_row(&row).map(|_| row),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn drawn_rows_and_a_queue_survive_as_a_fumen() {
        let mut position =
            Position::read("\u{feff}t, i，o\r\n\r\n__ss______\r\n＃＃＃＃．．ＸＸＸＸ\r\n").unwrap();
        assert_eq!(position.field.spell(), ["..SS......", "XXXX..XXXX"]);
        assert_eq!(position.queue, [Kind::T, Kind::I, Kind::O]);
        position.held = Some(Kind::Z);
        assert_eq!(Position::read(&position.to_fumen()), Ok(position));
    }

    #[test]
    fn a_fumens_pieces_are_the_queue_unless_one_is_typed() {
        assert_eq!(Position::read("v115@bhF8NexRJvhAAAA").unwrap().queue, [Kind::I]);
        assert_eq!(Position::read("try this\nv115@bhF8NexRJvhAAAA\nSZ").unwrap().queue, [Kind::S, Kind::Z]);
    }

    #[test]
    fn ten_letters_among_drawn_rows_are_a_row() {
        for gap in ["\n", "\n\n"] {
            let rows = ["XX........", "IIIILLLJJJ", "XXXX..XXXX"];
            let position = Position::read(&format!("T\n{}", rows.join(gap))).unwrap();
            assert_eq!(position.field.spell(), rows);
            assert_eq!(position.queue, [Kind::T]);
        }
        assert_eq!(Position::read("XX........\nIIIILLLJJJ").unwrap().field.spell().len(), 2);
        for apart in ["IIIILLLJJJ", "IIIILLLJJJ\n\nXX........"] {
            assert_eq!(Position::read(apart).unwrap().queue.len(), 10);
        }
    }

    #[test]
    fn chat_beside_a_fumen_is_not_a_queue() {
        assert_eq!(Position::read("lol\nv115@bhF8NexRJvhAAAA\ntoo\nIt is").unwrap().queue, [Kind::I]);
    }

    #[test]
    fn bad_rows_name_their_line() {
        assert_eq!(Position::read("TIO\nXXXX..XXX").unwrap_err().line, Some(2));
        assert_eq!(Position::read("TIQ").unwrap_err(), InputError::new(UNKNOWN, &[&'Q']).at_line(1));
        assert_eq!(Position::read(" \n").unwrap_err().cause, NOTHING);
    }
}
