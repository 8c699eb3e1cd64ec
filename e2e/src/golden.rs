//! Frozen codes, each with the hash of the state that it must lead to, on every platform and for good.

use anyhow::Result;
use serde_json::Value;

use crate::Program;

/// From the workspace's root. A line holds a game, a mode, a hash and a code.
pub const FILE: &str = "crates/catalog/golden.txt";
const MOVES: u32 = 60;
/// The fields of a state that the rules decide. Others may be added without breaking a promise.
const FIELDS: &str = "game mode seed status score moves moves_left level target elapsed_ms board lines piece";

pub struct Replay<'a> {
    pub game: &'a str,
    pub mode: &'a str,
    pub hash: &'a str,
    pub code: &'a str,
}

pub fn read(text: &str) -> impl Iterator<Item = Replay<'_>> {
    text.lines().filter_map(|line| match line.split(' ').collect::<Vec<_>>()[..] {
        [game, mode, hash, code] => Some(Replay { game, mode, hash, code }),
        _ => None,
    })
}

/// `frozen` with a line added for each mode that has none.
pub fn extend(frozen: &str, program: &Program) -> Result<String> {
    let mut text = frozen.to_owned();
    for (game, mode) in program.modes()? {
        if !read(frozen).any(|replay| replay.game == game && replay.mode == mode) {
            let code = program.bot_code(&game, &mode, MOVES)?;
            text += &format!("{game} {mode} {} {code}\n", hash(&program.verify(&code)?));
        }
    }
    Ok(text)
}

/// 64-bit FNV-1a of the fields, as JSON with sorted keys.
pub fn hash(state: &Value) -> String {
    let text = Value::from_iter(FIELDS.split(' ').map(|field| state[field].clone())).to_string();
    let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{:016x}", text.bytes().fold(0xcbf2_9ce4_8422_2325, step))
}
