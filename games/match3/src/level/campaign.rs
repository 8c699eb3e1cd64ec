//! The bundled levels. They are part of the rules version: a change to one changes old codes.

use fangcun_core::{InputError, Text, text};

use super::Level;

const NO_SUCH_LEVEL: Text = text("the campaign has no level {0}", "没有第 {0} 关");

macro_rules! level_files {
    ($($number:literal)*) => { [$(include_str!(concat!("../../levels/", $number, ".txt"))),*] };
}

const FILES: [&str; 60] = level_files!(
    "01" "02" "03" "04" "05" "06" "07" "08" "09" "10" "11" "12" "13" "14" "15" "16" "17" "18" "19" "20"
    "21" "22" "23" "24" "25" "26" "27" "28" "29" "30" "31" "32" "33" "34" "35" "36" "37" "38" "39" "40"
    "41" "42" "43" "44" "45" "46" "47" "48" "49" "50" "51" "52" "53" "54" "55" "56" "57" "58" "59" "60"
);

pub const CAMPAIGN_LEVELS: u32 = FILES.len() as u32;

impl Level {
    /// Counted from 1.
    pub fn campaign(number: u32) -> Result<Level, InputError> {
        let file = FILES.get((number as usize).wrapping_sub(1));
        Level::parse(file.ok_or_else(|| InputError::new(NO_SUCH_LEVEL, &[&number]))?)
    }
}
