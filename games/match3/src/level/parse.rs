//! Reads a level's text: `key: value` lines and a drawn grid, in any order.

use fangcun_core::{InputError, Text, input, text};

use super::grid::{self, Row};
use super::{Caption, Difficulty, Level, spells};
use crate::rules::{Aim, Board, Goals, MOST_GOALS, Piece};

const UNKNOWN_KEY: Text = text(
    "unknown setting “{0}”; a level has version, name, lesson, difficulty, moves, colours, goals, stars and under",
    "不认识设置项“{0}”，可用的有 version、name、lesson、difficulty、moves、colours、goals、stars 和 under",
);
const REPEATED: Text = text("“{0}” is given twice", "“{0}”写了两次");
const AFTER_UNDER: Text =
    text("the grid of ice starts on the line after “under:”", "冰块网格要从“under:”的下一行开始画");
const MISSING: Text = text("the level needs a line such as “{0}”", "关卡缺少一行设置，例如“{0}”");
const NO_GRID: Text =
    text("the level has no grid; draw one, with a dot for each gem", "关卡里没有棋盘，请用点号画出每一格");
const BAD_NUMBER: Text = text(
    "{0} needs a whole number from {1} to {2}, not “{3}”",
    "{0} 应是 {1} 到 {2} 之间的整数，不能是“{3}”",
);
const BAD_STARS: Text = text(
    "stars needs two rising scores, for two stars and for three, as in “stars: 3000 5000”",
    "stars 应是从小到大的两个分数，对应两星和三星，例如“stars: 3000 5000”",
);
const BAD_DIFFICULTY: Text = text(
    "difficulty is opening, easy, normal or hard, not “{0}”",
    "difficulty 应是 opening、easy、normal 或 hard，不能是“{0}”",
);
const UNKNOWN_GOAL: Text = text(
    "unknown goal “{0}”; goals are separated by commas: ice, crates, moss, pearls, and score or a colour with a number",
    "不认识目标“{0}”，可用的有 ice、crates、moss、pearls，以及带数量的 score 或颜色，目标之间用逗号隔开",
);
const GOAL_COUNT: Text = text("a level has from 1 to {0} goals", "每关应有 1 到 {0} 个目标");
const NOT_IN_LEVEL: Text = text("the goal is {0}, but the level has none", "目标是 {0}，但本关里没有");
const TAKES_NO_NUMBER: Text =
    text("the goal {0} means all of it, and takes no number", "目标 {0} 指全部清除，不能带数量");
const LONG_CAPTION: Text =
    text("{0} is one line of up to {1} characters in each language", "{0} 每种语言最多 {1} 个字");
const NEWER: Text = text("this level is for a newer version of Fangcun", "这个关卡需要更新版本的方寸");

/// Of the format. A file that names none has this one.
const VERSION: u32 = 1;
const KEYS: [&str; 9] =
    ["version", "name", "lesson", "difficulty", "moves", "colours", "goals", "stars", "under"];
const LONGEST_CAPTION: usize = 100;
pub(super) const MOST_MOVES: u32 = 99;
const HIGHEST_SCORE: u32 = 999_999;
const DEFAULT_COLOURS: u32 = 5;
/// Points a move for two stars and for three, where a level names no scores.
const DEFAULT_STARS: [u32; 2] = [250, 400];

/// What follows a key.
#[derive(Clone, Copy)]
struct Setting<'a> {
    key: &'static str,
    value: &'a str,
    line: usize,
}

impl Level {
    pub fn parse(typed: &str) -> Result<Level, InputError> {
        input::check_size(typed.len(), Level::LARGEST_BYTES)?;
        let typed = typed.replace("\r\n", "\n");
        let mut settings: [Option<Setting>; KEYS.len()] = [None; _];
        let mut grids = [Vec::new(), Vec::new()];
        for (written, line) in typed.split(['\n', '\r']).zip(1..) {
            let whole = input::narrow(written).to_ascii_lowercase();
            let plain = if grid::has_walls(&whole) { whole } else { plain(written) };
            if let Some(((key, _), (_, value))) = plain.split_once(':').zip(written.split_once([':', '：']))
            {
                let at = key_position(key.trim()).map_err(|error| error.at_line(line))?;
                let setting = Setting { key: KEYS[at], value, line };
                // At once, since the lines that follow may be in a form that this version does not know.
                if setting.key == "version" && setting.only_number(1, 999)? > VERSION {
                    return Err(setting.refuse(NEWER, &[]));
                }
                if settings[at].replace(setting).is_some() {
                    return Err(InputError::new(REPEATED, &[&KEYS[at]]).at_line(line));
                }
            } else if plain.contains(|symbol: char| !symbol.is_whitespace() && symbol != ',') {
                let [.., under] = settings;
                grids[usize::from(under.is_some())]
                    .push(Row::read(&plain, line).map_err(|error| error.at_line(line))?);
            }
        }
        let [_, name, lesson, difficulty, moves, colours, goals, stars, under] = settings;
        if let Some(under) = under.filter(|under| !under.words().is_empty()) {
            return Err(under.refuse(AFTER_UNDER, &[]));
        }
        let first_row = grids[0].first().ok_or(NO_GRID)?.line;
        let colours = colours.map_or(Ok(DEFAULT_COLOURS), |colours| colours.only_number(4, 6))? as u8;
        let board = grid::assemble(&grids[0], &grids[1], colours)?;
        let missing = |example: &str| InputError::new(MISSING, &[&example]);
        let moves = moves.ok_or_else(|| missing("moves: 20"))?.only_number(1, MOST_MOVES)?;
        let level = Level {
            name: name.map_or(Ok(Caption::default()), Setting::caption)?,
            lesson: lesson.map_or(Ok(Caption::default()), Setting::caption)?,
            difficulty: difficulty.map_or(Ok(Difficulty::Normal), Setting::difficulty)?,
            moves,
            goals: goals.ok_or_else(|| missing("goals: score 2000"))?.goals(&board, colours)?,
            stars: stars.map_or(Ok(DEFAULT_STARS.map(|points| points * moves)), Setting::stars)?,
            colours,
            board,
        };
        level.deal(0).map_err(|error| error.at_line(first_row))?;
        Ok(level)
    }
}

/// A line in lower-case ASCII forms, without its comment.
fn plain(written: &str) -> String {
    let mut plain = input::narrow(written).to_ascii_lowercase();
    plain.truncate(plain.find('#').unwrap_or(plain.len()));
    plain
}

fn key_position(written: &str) -> Result<usize, InputError> {
    let british = written.replace("color", "colour");
    KEYS.iter().position(|key| spells(&british, key)).ok_or_else(|| InputError::new(UNKNOWN_KEY, &[&written]))
}

impl Setting<'_> {
    fn refuse(self, cause: Text, values: &[&dyn std::fmt::Display]) -> InputError {
        InputError::new(cause, values).at_line(self.line)
    }

    /// What lies between commas, with single spaces. A comma that groups the thousands of a number is dropped.
    fn phrases(self) -> Vec<String> {
        let mut phrases: Vec<String> = Vec::new();
        for part in plain(self.value).split([',', ';']) {
            let words = part.split_whitespace().collect::<Vec<_>>().join(" ");
            let three_digits = part.bytes().take_while(u8::is_ascii_digit).count() == 3;
            match phrases.last_mut() {
                Some(last)
                    if three_digits
                        && matches!(last.bytes().rev().take_while(u8::is_ascii_digit).count(), 1..=3) =>
                {
                    last.push_str(&words)
                }
                _ if words.is_empty() => {}
                _ => phrases.push(words),
            }
        }
        phrases
    }

    fn words(self) -> String {
        self.phrases().join(" ")
    }

    fn number(self, what: &str, written: &str, least: u32, most: u32) -> Result<u32, InputError> {
        let number = written.parse().ok().filter(|number| (least..=most).contains(number));
        number.ok_or_else(|| self.refuse(BAD_NUMBER, &[&what, &least, &most, &written]))
    }

    fn only_number(self, least: u32, most: u32) -> Result<u32, InputError> {
        self.number(self.key, &self.words(), least, most)
    }

    fn stars(self) -> Result<[u32; 2], InputError> {
        let words = self.words();
        let (two, three) = words.split_once(' ').ok_or_else(|| self.refuse(BAD_STARS, &[]))?;
        let score = |written| self.number(self.key, written, 1, HIGHEST_SCORE);
        let scores = [score(two)?, score(three)?];
        if scores[0] < scores[1] { Ok(scores) } else { Err(self.refuse(BAD_STARS, &[])) }
    }

    fn difficulty(self) -> Result<Difficulty, InputError> {
        let written = self.words();
        let named = Difficulty::ALL.into_iter().find(|difficulty| difficulty.word() == written);
        named.ok_or_else(|| self.refuse(BAD_DIFFICULTY, &[&written]))
    }

    fn caption(self) -> Result<Caption, InputError> {
        let (en, zh) = self.value.split_once(['|', '｜']).unwrap_or((self.value, ""));
        let lines = [en, zh].map(|line| line.replace(char::is_control, " ").trim().to_owned());
        if lines.iter().any(|line| line.chars().count() > LONGEST_CAPTION) {
            return Err(self.refuse(LONG_CAPTION, &[&self.key, &LONGEST_CAPTION]));
        }
        Ok(Caption(lines))
    }

    /// Reads `red 20, ice` and `20 red, ice` alike.
    fn goals(self, board: &Board, colours: u8) -> Result<Goals, InputError> {
        let (mut goals, mut count) = ([None; MOST_GOALS], 0);
        for phrase in self.phrases() {
            let (word, number) = match phrase.split_once(' ') {
                Some((number, word)) if number.starts_with(|first: char| first.is_ascii_digit()) => {
                    (word, Some(number))
                }
                Some((word, number)) => (word, Some(number)),
                None => (phrase.as_str(), None),
            };
            let aim = Aim::from_word(word).filter(|_| !number.is_some_and(|number| number.contains(' ')));
            let aim = aim.ok_or_else(|| self.refuse(UNKNOWN_GOAL, &[&phrase]))?;
            if goals.iter().flatten().any(|&(earlier, _)| earlier == aim) {
                return Err(self.refuse(REPEATED, &[&word]));
            }
            let place = goals.get_mut(count).ok_or_else(|| self.refuse(GOAL_COUNT, &[&MOST_GOALS]))?;
            *place = Some((aim, self.total(aim, number, board, colours)?));
            count += 1;
        }
        if count == 0 { Err(self.refuse(GOAL_COUNT, &[&MOST_GOALS])) } else { Ok(goals) }
    }

    fn total(self, aim: Aim, number: Option<&str>, board: &Board, colours: u8) -> Result<u32, InputError> {
        let (present, most) = match aim {
            Aim::Score => (1, HIGHEST_SCORE),
            Aim::Colour(colour) => (u32::from(colour < colours), 999),
            Aim::Pearls => (board.count(|tile| tile.piece() == Some(Piece::Pearl)), 99),
            _ => (aim.blocker().map_or(0, |blocker| board.count(blocker)), 0),
        };
        match (aim, number) {
            _ if present == 0 => Err(self.refuse(NOT_IN_LEVEL, &[&aim.word()])),
            (Aim::Score | Aim::Colour(_), _) | (Aim::Pearls, Some(_)) => {
                self.number(aim.word(), number.unwrap_or(""), 1, most)
            }
            (_, Some(_)) => Err(self.refuse(TAKES_NO_NUMBER, &[&aim.word()])),
            (_, None) => Ok(present),
        }
    }
}
