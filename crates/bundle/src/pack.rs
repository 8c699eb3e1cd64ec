//! Bytes as text that can stand inside a `<script>`: zlib, then base 85. `boot.js` undoes both.

use std::num::NonZero;

use anyhow::Result;

use crate::Quality;

/// The digits are the 85 characters from `(` to `}`, without the `<` that could end the element.
const FIRST_DIGIT: u8 = b'(';

pub(crate) fn compress(bytes: &[u8], quality: Quality) -> Result<Vec<u8>> {
    if quality == Quality::Quick {
        return Ok(miniz_oxide::deflate::compress_to_vec_zlib(bytes, 2));
    }
    // More rounds, or more blocks, take far longer and save only tens of bytes.
    let options = zopfli::Options {
        iteration_count: NonZero::<u64>::MIN.saturating_add(4),
        maximum_block_splits: 60,
        ..zopfli::Options::default()
    };
    let mut compressed = Vec::new();
    zopfli::compress(options, zopfli::Format::Zlib, bytes, &mut compressed)?;
    Ok(compressed)
}

/// Five characters for four bytes, where base 64 takes a third more. As in Ascii85, a last group of n bytes
/// takes n + 1 characters.
pub(crate) fn base85(bytes: &[u8]) -> String {
    let mut text = String::new();
    for group in bytes.chunks(4) {
        let word = (0..4).fold(0, |word, at| word << 8 | u32::from(*group.get(at).unwrap_or(&0)));
        for place in (0..5).rev().take(group.len() + 1) {
            let digit = FIRST_DIGIT + (word / 85_u32.pow(place) % 85) as u8;
            text.push(char::from(digit + u8::from(digit >= b'<')));
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn digits_skip_the_opening_bracket() {
        assert_eq!(base85(&[0, 0, 0, 19, 0, 0, 0, 20, 0, 0, 0, 84]), "((((;((((=((((}");
    }

    #[test]
    fn a_short_last_group_is_not_padded() {
        assert_eq!([0, 1, 2, 3, 4, 5].map(|length| base85(&vec![255; length]).len()), [0, 2, 3, 4, 5, 7]);
    }
}
