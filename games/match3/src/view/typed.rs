//! The player's own emoji or characters, counted as a person counts them.

use fangcun_core::{InputError, Text, input, text};

use crate::MOST_COLOURS;

const FEWEST: usize = 6;
const MOST_BYTES: usize = 1024;
const TOO_FEW: Text = text(
    "type at least {0} different emoji or characters; this is {1}",
    "至少需要 {0} 个不同的表情或文字，现在只有 {1} 个",
);
const REPEATED: Text = text("{0} is there twice; each must be different", "{0} 重复了，每个都要不一样");
const JOINER: char = '\u{200d}';

pub(super) fn check(typed: &str) -> Result<(), InputError> {
    input::check_size(typed.len(), MOST_BYTES)?;
    let pieces = split(typed);
    // ❤ and ❤️ differ only in a request for colour.
    let bare = |piece: &str| piece.replace(['\u{fe0e}', '\u{fe0f}'], "");
    // No board uses more.
    for (at, piece) in pieces.iter().enumerate().take(MOST_COLOURS) {
        if pieces[..at].iter().any(|earlier| bare(earlier) == bare(piece)) {
            return Err(InputError::new(REPEATED, &[piece]));
        }
    }
    if pieces.len() < FEWEST { Err(InputError::new(TOO_FEW, &[&FEWEST, &pieces.len()])) } else { Ok(()) }
}

/// The visible graphemes, without the spaces and commas between them.
///
/// This covers emoji sequences, accents, kana marks, Hangul jamo and Thai marks, without Unicode's full tables.
pub(super) fn split(typed: &str) -> Vec<&str> {
    let mut pieces = Vec::new();
    let mut characters = typed.char_indices().peekable();
    while let Some((start, first)) = characters.next() {
        if separates(first) || extends(first) {
            continue;
        }
        let mut last = first;
        if is_flag_letter(first) {
            characters.next_if(|&(_, next)| is_flag_letter(next));
        }
        let joins = |last, next| last == JOINER && is_picture(first) && is_picture(next);
        while let Some((_, next)) = characters.next_if(|&(_, next)| extends(next) || joins(last, next)) {
            last = next;
        }
        pieces.push(&typed[start..characters.peek().map_or(typed.len(), |&(end, _)| end)]);
    }
    pieces
}

fn separates(character: char) -> bool {
    character.is_whitespace()
        || character.is_control()
        || matches!(character, ',' | ';' | '，' | '；' | '、' | '\u{ad}' | '\u{feff}' | '\u{3164}')
        || matches!(character as u32, 0x200b..=0x200f | 0x202a..=0x202e | 0x2060..=0x206f)
}

fn is_flag_letter(character: char) -> bool {
    ('🇦'..='🇿').contains(&character)
}

fn is_picture(character: char) -> bool {
    matches!(character as u32, 0x2190..=0x2bff | 0x1f000..=0x1faff)
}

/// Whether it belongs to the character before it.
fn extends(character: char) -> bool {
    matches!(
        character as u32,
        0x300..=0x36f | 0x1ab0..=0x1aff | 0x1dc0..=0x1dff | 0x20d0..=0x20ff // accents and keycaps
            | 0xe31 | 0xe33..=0xe3a | 0xe47..=0xe4e | 0x1160..=0x11ff | 0x3099 | 0x309a | 0xff9e | 0xff9f
            | 0x200d | 0xfe00..=0xfe0f | 0xe0100..=0xe01ef // the joiner and variation selectors
            | 0x1f3fb..=0x1f3ff | 0xe0020..=0xe007f // skin tones and the tags of regional flags
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sequences_count_as_one_each() {
        let scotland = "🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}";
        let pieces = ["👍🏽", "👍🏿", "🇨🇳", "🇳🇿", "👨‍👩‍👧‍👦", "🏳️‍🌈", "1️⃣", scotland, "e\u{301}", "福", "❤️‍🔥", "👩🏽‍⚕️"];
        for separator in ["", " ", "，", "\u{200b}\n"] {
            assert_eq!(split(&pieces.join(separator)), pieces);
        }
        assert_eq!(check(&pieces.concat()), Ok(()));
    }

    #[test]
    fn too_few_repeats_and_floods_are_refused() {
        assert!(check("👨‍👩‍👧‍👦🇨🇳👍🏽").unwrap_err().to_string().ends_with("this is 3"));
        assert!(check("春夏秋冬❤❤️").unwrap_err().to_string().starts_with("❤️ is there twice"));
        assert!(check(&"🍎".repeat(300)).unwrap_err().to_string().contains("limit"));
    }
}
