//! Words in both languages. A string with one of them missing does not compile.

use std::fmt::{Display, Write};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lang {
    #[default]
    En,
    Zh,
}

impl Lang {
    /// Reads a tag such as `en` or `zh-Hans-CN`.
    pub fn from_tag(tag: &str) -> Option<Lang> {
        match tag.split(['-', '_']).next()?.to_ascii_lowercase().as_str() {
            "en" => Some(Lang::En),
            "zh" => Some(Lang::Zh),
            _ => None,
        }
    }

    pub fn tag(self) -> &'static str {
        match self {
            Lang::En => "en",
            Lang::Zh => "zh",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Text {
    pub en: &'static str,
    pub zh: &'static str,
}

pub const fn text(en: &'static str, zh: &'static str) -> Text {
    Text { en, zh }
}

impl Text {
    pub fn get(&self, lang: Lang) -> &'static str {
        match lang {
            Lang::En => self.en,
            Lang::Zh => self.zh,
        }
    }

    /// Puts `values[n]` in the place of each `{n}`. Braces inside a value stay as they are.
    pub fn fill(&self, lang: Lang, values: &[&dyn Display]) -> String {
        let mut filled = String::new();
        let mut rest = self.get(lang);
        while let Some((before, after)) = rest.split_once('{') {
            filled.push_str(before);
            rest = match after.as_bytes() {
                [digit @ b'0'..=b'9', b'}', ..] if usize::from(digit - b'0') < values.len() => {
                    let _ = write!(filled, "{}", values[usize::from(digit - b'0')]);
                    &after[2..]
                }
                _ => {
                    filled.push('{');
                    after
                }
            };
        }
        filled + rest
    }
}

/// Words in both languages that are put together as the program runs.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Phrase {
    pub en: String,
    pub zh: String,
}

impl Phrase {
    pub fn new(write: &dyn Fn(Lang) -> String) -> Phrase {
        Phrase { en: write(Lang::En), zh: write(Lang::Zh) }
    }

    pub fn get(&self, lang: Lang) -> &str {
        match lang {
            Lang::En => &self.en,
            Lang::Zh => &self.zh,
        }
    }
}

impl From<Text> for Phrase {
    fn from(words: Text) -> Phrase {
        Phrase::new(&|lang| words.get(lang).to_owned())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_fill_their_places_in_either_order() {
        let place = text("{0} of {1} {x}", "共 {1}，第 {0}");
        assert_eq!(place.fill(Lang::En, &[&"{1}", &5]), "{1} of 5 {x}");
        assert_eq!(place.fill(Lang::Zh, &[&2, &5]), "共 5，第 2");
    }
}
