//! Turns a level as people type it into the strict form, line for line. It refuses nothing.
//!
//! What it does to format 1 is frozen, since the first release's codes are read through it.

use fangcun_core::input;

use super::symbols::{FIRST_SYMBOLS, LAYERS, SYMBOLS};
use super::words::{AIMS, SETTINGS, THROWS};
use crate::board::LONGEST_GEMS_SIDE;

pub(super) fn tidy(typed: &str) -> String {
    let typed = typed.replace("\r\n", "\n");
    let lines = || typed.split(['\n', '\r']);
    let is_second_format =
        lines().any(|line| setting(line).is_some_and(|(key, value)| key == "version" && value == "2"));
    let (mut strict, mut grid) = (String::new(), "");
    for written in lines() {
        if let Some((key, value)) = setting(written) {
            grid = LAYERS.iter().find(|layer| layer.key == key).map_or(grid, |layer| layer.key);
            strict += &format!("{key}:{value}");
        } else {
            // Only in format 2 does case matter, and only to lanterns and moon gates.
            let keeps_case =
                |symbol| is_second_format && (grid == "gates" || grid.is_empty() && SYMBOLS.contains(symbol));
            // Word processors and input methods turn three dots into one character.
            let row = without_comment(written).replace('…', "...");
            let symbols = row.chars().filter(|&symbol| !symbol.is_whitespace() && symbol != ',');
            strict.extend(
                symbols.map(|symbol| if keeps_case(symbol) { symbol } else { symbol.to_ascii_lowercase() }),
            );
        }
        strict.push('\n');
    }
    strict
}

/// In ASCII forms.
fn without_comment(written: &str) -> String {
    let mut line = input::narrow(written);
    if let Some(at) = line.find('#').filter(|_| !has_walls(&line.to_ascii_lowercase())) {
        line.truncate(at);
    }
    line
}

/// Whether a `#` in this line is someone's symbol for a wall, which must not be dropped unseen as a comment.
/// A comment follows a setting, has a space and then a word, or is a rule longer than any row. With no space, its
/// word must be one that the symbols do not spell, and no wall may close it.
fn has_walls(line: &str) -> bool {
    let Some((before, comment)) = line.split_once('#') else { return false };
    let comment = comment.trim_start_matches('#');
    let is_foreign = |letter: char| letter.is_alphabetic() && !SYMBOLS[..FIRST_SYMBOLS].contains(letter);
    let is_word = |run: &str| {
        run.len() > 1 && (comment.starts_with(' ') || run.contains(is_foreign) && !comment.contains('#'))
    };
    let cells = line.chars().filter(|&symbol| !symbol.is_whitespace() && symbol != ',').count();
    let could_be_row = (2..=LONGEST_GEMS_SIDE.into()).contains(&cells) || line.contains('.');
    could_be_row
        && !before.contains(':')
        && !comment.split(|letter: char| !letter.is_alphanumeric()).any(is_word)
}

/// The key and the value, if the line has a colon.
fn setting(written: &str) -> Option<(String, String)> {
    let (_, raw) = written.split_once([':', '：'])?;
    let plain = without_comment(written).to_ascii_lowercase();
    let (key, value) = plain.split_once(':')?;
    let british = key.trim().replace("color", "colour");
    let mut keys = SETTINGS.into_iter().chain(LAYERS.iter().map(|layer| layer.key));
    let key = keys.find(|word| spells(&british, word)).unwrap_or(key.trim());
    let value = match key {
        "name" | "lesson" => {
            let (en, zh) = raw.split_once(['|', '｜']).unwrap_or((raw, ""));
            format!("{en}|{zh}")
        }
        "goals" | "nian" => phrases(value).iter().map(|phrase| counted(phrase)).collect::<Vec<_>>().join(","),
        _ => phrases(value).join(" "),
    };
    Some((key.to_owned(), value))
}

/// A plural may be written in the singular.
fn spells(written: &str, word: &str) -> bool {
    written == word || word.strip_suffix('s') == Some(written) && !written.ends_with('s')
}

/// What lies between commas, with single spaces. A comma that groups the thousands of a number is dropped.
fn phrases(value: &str) -> Vec<String> {
    let mut phrases: Vec<String> = Vec::new();
    for part in value.split([',', ';']) {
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

/// `pearls 2`, for `2 pearl` too.
fn counted(phrase: &str) -> String {
    let (word, number) = match phrase.split_once(' ') {
        Some((number, word)) if number.starts_with(|first: char| first.is_ascii_digit()) => (word, number),
        parts => parts.unwrap_or((phrase, "")),
    };
    let mut words = AIMS.iter().map(|aim| aim.0).chain(THROWS.iter().map(|throw| throw.0)).chain(["hits"]);
    match words.find(|known| spells(word, known)) {
        Some(word) => format!("{word} {number}"),
        None => phrase.to_owned(),
    }
}
