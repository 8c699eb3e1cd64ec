//! Files and standard input, read up to a limit and refused by name.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use fangcun_core::{InputError, input};

use crate::failure::{Failure, Result};

/// Reads at most `limit` bytes of text from a file, or from standard input for `-`, and parses it.
///
/// Any refusal, the parser's too, names the file.
pub(crate) fn parse_file<T>(
    path: &Path,
    limit: usize,
    parse: impl FnOnce(&str) -> std::result::Result<T, InputError>,
) -> Result<T> {
    let bytes = read_bytes(path, limit)?;
    input::decode(&bytes).and_then(|text| parse(&text)).map_err(|error| Failure::at(name(path), error))
}

pub(crate) fn read_bytes(path: &Path, limit: usize) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    // One byte past the limit is enough to refuse an endless stream.
    let mut read = |source: &mut dyn Read| source.take(limit as u64 + 1).read_to_end(&mut bytes);
    let outcome = if is_standard_input(path) {
        read(&mut io::stdin())
    } else {
        File::open(path).and_then(|mut file| read(&mut file))
    };
    outcome.map_err(|error| Failure::at(name(path), error))?;
    input::check_size(bytes.len(), limit).map_err(|error| Failure::at(name(path), error))?;
    Ok(bytes)
}

/// What a message calls this input.
pub(crate) fn name(path: &Path) -> String {
    if is_standard_input(path) { "standard input".to_owned() } else { path.display().to_string() }
}

fn is_standard_input(path: &Path) -> bool {
    path == Path::new("-")
}
