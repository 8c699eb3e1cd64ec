//! A recipe's text as a tree of lines.

/// A verb and its arguments, and the lines that it governs: those after its colon, or else those indented below it.
pub(super) struct Line<'a> {
    pub verb: &'a str,
    pub words: Vec<&'a str>,
    pub block: Vec<Line<'a>>,
}

pub(super) fn parse(recipe: &str) -> Vec<Line<'_>> {
    let rows: Vec<&str> = recipe
        .lines()
        .filter(|row| !row.trim_ascii().is_empty() && !row.trim_ascii().starts_with("//"))
        .collect();
    block(&rows)
}

fn block<'a>(mut rows: &[&'a str]) -> Vec<Line<'a>> {
    let indent = |row: &str| row.len() - row.trim_ascii_start().len();
    let mut lines = Vec::new();
    while let [row, rest @ ..] = rows {
        let below = rest.iter().take_while(|next| indent(next) > indent(row)).count();
        lines.push(line(row, block(&rest[..below])));
        rows = &rest[below..];
    }
    lines
}

fn line<'a>(mut rest: &'a str, mut block: Vec<Line<'a>>) -> Line<'a> {
    let mut words = Vec::new();
    loop {
        rest = rest.trim_ascii();
        if let Some(governed) = rest.strip_prefix(':') {
            block = vec![line(governed, block)];
        }
        let mut quoted = false;
        let end = rest.bytes().position(|byte| {
            quoted ^= byte == b'"';
            !quoted && matches!(byte, b' ' | b':')
        });
        let (word, after) = rest.split_at(end.unwrap_or(rest.len()));
        if word.is_empty() {
            let verb = if words.is_empty() { "" } else { words.remove(0) };
            return Line { verb, words, block };
        }
        words.push(word);
        rest = after;
    }
}

/// Takes a number such as `-.5` from the front. The standard library's reader would cost the page 12 KB.
pub(super) fn take_number(rest: &mut &str) -> Option<f32> {
    let digits = rest.strip_prefix('-').unwrap_or(rest);
    let (mut value, mut divisor, mut length) = (0.0, None, 0);
    for byte in digits.bytes() {
        match byte {
            b'0'..=b'9' => {
                value = value * 10.0 + f32::from(byte - b'0');
                divisor = divisor.map(|divisor| divisor * 10.0);
            }
            b'.' if divisor.is_none() => divisor = Some(1.0),
            _ => break,
        }
        length += 1;
    }
    if length == 0 {
        return None;
    }
    let sign = if digits.len() < rest.len() { -1.0 } else { 1.0 };
    *rest = &digits[length..];
    Some(sign * value / divisor.unwrap_or(1.0))
}
