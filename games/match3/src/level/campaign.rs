//! The bundled levels, which `build.rs` packs. They are part of the rules: a change to one changes old codes.

use fangcun_core::{InputError, Text, text};

use super::checked::Level;

const NO_SUCH_LEVEL: Text = text("the campaign has no level {0}", "没有第 {0} 关");

/// In the strict form, with a blank line between one and the next.
const PACKED: &str = include_str!(concat!(env!("OUT_DIR"), "/levels.txt"));
const INDEX: (u32, &[u32]) = include!(concat!(env!("OUT_DIR"), "/levels.rs"));
pub const CAMPAIGN_LEVELS: u32 = INDEX.0;
pub(crate) const HARD_LEVELS: &[u32] = INDEX.1;

impl Level {
    /// Counted from 1.
    pub fn campaign(number: u32) -> Result<Level, InputError> {
        let file = PACKED.split("\n\n").nth((number as usize).wrapping_sub(1));
        Level::from_strict(file.ok_or_else(|| InputError::new(NO_SUCH_LEVEL, &[&number]))?)
    }
}
