//! How the rules find a fumen in a setup. Codes depend on every detail, so `message` is the place for changes.

use fangcun_core::{InputError, input};

use super::codec::{CUT_SHORT, Page, Reader, TOO_MANY_PAGES, VERSIONS, digit, unescape};

pub(crate) const LARGEST_BYTES: usize = 64 * 1024;
const MOST_PAGES: usize = 2000;

pub(crate) fn is_in(message: &str) -> bool {
    find(message).is_some()
}

/// Reads the first fumen. There is at least one page.
pub(crate) fn decode(message: &str) -> Result<Vec<Page>, InputError> {
    let (mut reader, last_word) = find(message).ok_or_else(|| InputError::new(CUT_SHORT, &[&1]))?;
    let (mut pages, mut before_last_word) = (Vec::new(), 0);
    while pages.is_empty() || reader.digits_left() > 0 {
        if pages.len() == MOST_PAGES {
            return Err(InputError::new(TOO_MANY_PAGES, &[&MOST_PAGES]));
        }
        if reader.digits_left() == last_word {
            before_last_word = pages.len();
        }
        match reader.page() {
            Ok(page) => pages.push(page),
            // The `?` ended a question, and the message went on.
            Err(_) if before_last_word > 0 => {
                pages.truncate(before_last_word);
                break;
            }
            Err(cause) => return Err(InputError::new(cause, &[&(pages.len() + 1)])),
        }
    }
    Ok(pages)
}

/// A reader, and how many of its digits follow the last `?` and space; 0 if there is no such place.
fn find(message: &str) -> Option<(Reader, usize)> {
    let message = unescape(&input::narrow(message));
    let (data, rows) = VERSIONS.iter().find_map(|&(mark, rows)| Some((message.split_once(mark)?.1, rows)))?;
    let mut digits = Vec::new();
    // A `?` marks a place where the string may be wrapped.
    let (mut may_wrap, mut spaced_at) = (false, None);
    for byte in data.bytes() {
        match digit(byte) {
            Some(digit) => digits.push(digit),
            None if byte == b'?' => {}
            None if may_wrap && byte.is_ascii_whitespace() => spaced_at = Some(digits.len()),
            None => break,
        }
        may_wrap = byte == b'?' || byte.is_ascii_whitespace();
    }
    let last_word = spaced_at.map_or(0, |at| digits.len() - at);
    Some((Reader::new(digits, rows), last_word))
}
