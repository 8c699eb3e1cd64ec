//! Levels of the gems campaign, bundled or from a file. `docs/levels.md` describes the format.

mod campaign;
mod grid;
mod parse;
mod rating;

use std::fmt::Write;

use fangcun_core::{InputError, Lang, Text, text};

use crate::rules::{Aim, Board, Field, Goals, Style};

pub use campaign::CAMPAIGN_LEVELS;
pub use rating::{Difficulty, Rating, Trial};

pub(crate) const NO_MOVE: Text = text("this board has no possible move", "这个棋盘上没有任何可走的一步");

/// A level that has been checked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub(crate) name: Caption,
    pub(crate) lesson: Caption,
    pub(crate) moves: u32,
    pub(crate) goals: Goals,
    /// The scores for two stars and for three.
    pub(crate) stars: [u32; 2],
    difficulty: Difficulty,
    colours: u8,
    /// Gems that the seed colours are unseen.
    board: Board,
}

/// A line in English and one in Chinese. Either or both may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Caption([String; 2]);

impl Caption {
    /// In the other language if there is none in this one.
    pub(crate) fn get(&self, lang: Lang) -> Option<&str> {
        let first = usize::from(lang == Lang::Zh);
        [first, 1 - first].into_iter().map(|at| self.0[at].as_str()).find(|line| !line.is_empty())
    }
}

/// Checks a level's text, and gives the short form of it that goes into `Setup::import`.
pub fn import_level(typed: &str) -> Result<String, InputError> {
    Ok(Level::parse(typed)?.to_import())
}

impl Level {
    pub const LARGEST_BYTES: usize = 64 * 1024;

    pub fn name(&self, lang: Lang) -> Option<&str> {
        self.name.get(lang)
    }

    pub fn moves(&self) -> u32 {
        self.moves
    }

    /// The band that its author aims for.
    pub fn difficulty(&self) -> Difficulty {
        self.difficulty
    }

    pub(crate) fn deal(&self, seed: u32) -> Result<Field, InputError> {
        Ok(Field::deal(self.board.clone(), Style::Specials, self.colours, self.goals, seed).ok_or(NO_MOVE)?)
    }

    /// The same text for every way of writing this level.
    fn to_import(&self) -> String {
        let mut import = String::new();
        for (key, Caption([en, zh])) in [("name", &self.name), ("lesson", &self.lesson)] {
            if !(en.is_empty() && zh.is_empty()) {
                let _ = writeln!(import, "{key}:{en}|{zh}");
            }
        }
        if self.difficulty != Difficulty::Normal {
            let _ = writeln!(import, "difficulty:{}", self.difficulty.word());
        }
        let [two, three] = self.stars;
        let _ = write!(import, "moves:{}\ncolours:{}\nstars:{two} {three}\ngoals:", self.moves, self.colours);
        for &(aim, total) in self.goals.iter().flatten() {
            import.push_str(aim.word());
            let _ = if aim.blocker().is_some() { write!(import, ",") } else { write!(import, " {total},") };
        }
        import.pop();
        import + "\n" + &grid::draw(&self.board)
    }
}

/// A plural may be written in the singular.
fn spells(written: &str, word: &str) -> bool {
    written == word || word.strip_suffix('s') == Some(written) && !written.ends_with('s')
}

const AIMS: [(&str, Aim); 11] = [
    ("score", Aim::Score),
    ("ice", Aim::Ice),
    ("crates", Aim::Crates),
    ("moss", Aim::Moss),
    ("pearls", Aim::Pearls),
    ("red", Aim::Colour(0)),
    ("blue", Aim::Colour(1)),
    ("green", Aim::Colour(2)),
    ("yellow", Aim::Colour(3)),
    ("purple", Aim::Colour(4)),
    ("orange", Aim::Colour(5)),
];

impl Aim {
    /// As level files and the public state spell it.
    pub(crate) fn word(self) -> &'static str {
        AIMS.iter().find(|(_, aim)| *aim == self).map_or("", |(word, _)| word)
    }

    fn from_word(written: &str) -> Option<Aim> {
        AIMS.iter().find(|(word, _)| spells(written, word)).map(|&(_, aim)| aim)
    }
}
