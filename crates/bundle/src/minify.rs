//! Removes comments and layout. Compression takes care of long names, so nothing here parses a language.

/// Keeps line ends, on which JavaScript's meaning can depend. A comment must start its line.
pub(crate) fn script(source: &str) -> String {
    let mut in_comment = false;
    let is_code = |line: &&str| {
        let commented = in_comment || line.starts_with("/*");
        in_comment = commented && !line.ends_with("*/");
        !(commented || line.is_empty() || line.starts_with("//"))
    };
    source.lines().map(str::trim).filter(is_code).collect::<Vec<_>>().join("\n")
}

pub(crate) fn styles(source: &str) -> String {
    let mut short = String::new();
    let mut rest = source;
    let mut after_space = false;
    while let Some(first) = rest.chars().next() {
        let through =
            |end: &str, from: usize| rest[from..].find(end).map_or(rest.len(), |at| from + at + end.len());
        let (token, after) = rest.split_at(match first {
            '/' if rest.starts_with("/*") => through("*/", 2),
            '"' | '\'' => through(&rest[..1], 1),
            _ => first.len_utf8(),
        });
        rest = after;
        if first.is_ascii_whitespace() || token.starts_with("/*") {
            after_space = true;
            continue;
        }
        // A space before a colon stays: `a :hover` is not `a:hover`.
        let joins = "{};,".contains(first) || short.is_empty() || short.ends_with(['{', '}', ';', ',', ':']);
        if std::mem::take(&mut after_space) && !joins {
            short.push(' ');
        }
        short.push_str(token);
    }
    short
}

/// For markup in which no line break stands between two words.
pub(crate) fn markup(source: &str) -> String {
    source.lines().map(str::trim).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_script_loses_comments_and_keeps_its_lines() {
        let source = "/**\n * Doc\n */\nlet a = '//' \n\n  // why\n  /** @type {B} */\n  f(/* x */ a)";
        assert_eq!(script(source), "let a = '//'\nf(/* x */ a)");
    }

    #[test]
    fn styles_keep_the_spaces_that_mean_something() {
        let source = "/* it's */\na :hover, b {\n  top: calc(1px + 2px);\n  content: \"a,  /* b */\";\n}\n";
        assert_eq!(styles(source), "a :hover,b{top:calc(1px + 2px);content:\"a,  /* b */\";}");
    }
}
