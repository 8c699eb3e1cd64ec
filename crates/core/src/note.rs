//! What a challenge may carry beside its code: who sent it, and when each move was made.
//!
//! It is a word of its own after the code, so a file that knows no notes still opens the code, and a note that is
//! damaged costs nothing but itself.

use crate::code::{Code, NOTE, seal};
use crate::record::MOST_STEPS;
use crate::{BitReader, BitWriter};

const TICK_MS: u32 = 50;
const TICKS_ORDER: u32 = 2;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Note {
    pub name: String,
    /// The sender's seat, in a match that is played by sending links.
    pub seat: Option<u8>,
    /// The game's clock at each action, where the code does not hold it.
    pub pace_ms: Vec<u32>,
}

impl Note {
    pub const LONGEST_NAME: usize = 16;

    /// A name as it is shown: on one line, with nothing invisible in it.
    pub fn tidy_name(typed: &str) -> String {
        let is_invisible = |it: &char| {
            it.is_control()
                || matches!(it, '\u{200b}' | '\u{200e}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
        };
        let shown: String =
            typed.trim().chars().filter(|it| !is_invisible(it)).take(Note::LONGEST_NAME).collect();
        shown.trim().to_owned()
    }

    /// The empty note if the message holds none that is whole.
    pub fn find(message: &str) -> Note {
        let word = message.find(NOTE).and_then(|at| Code::find(&message[at + 1..]).ok());
        word.and_then(|word| Note::read(&mut word.bits())).unwrap_or_default()
    }

    fn read(bits: &mut BitReader) -> Option<Note> {
        let length = bits.number(3).filter(|&length| length as usize <= 4 * Note::LONGEST_NAME)?;
        let name: Vec<u8> = (0..length).map(|_| Some(bits.bits(8)? as u8)).collect::<Option<_>>()?;
        let seat = bits.bits(2)?.checked_sub(1).filter(|&seat| seat < 2).map(|seat| seat as u8);
        let (count, mut ticks) = (bits.number(0).filter(|&count| count as usize <= MOST_STEPS)?, 0_u32);
        let moment = |_| {
            ticks = ticks.checked_add(bits.number(TICKS_ORDER)?)?;
            ticks.checked_mul(TICK_MS)
        };
        let pace_ms = (0..count).map(moment).collect::<Option<_>>()?;
        Some(Note { name: Note::tidy_name(&String::from_utf8(name).ok()?), seat, pace_ms })
    }

    /// The code, with this note after it unless it is empty.
    pub fn after(&self, code: &str) -> String {
        if *self == Note::default() {
            return code.to_owned();
        }
        let (mut bits, name, mut last) = (BitWriter::default(), Note::tidy_name(&self.name), 0);
        bits.number(name.len() as u32, 3);
        name.bytes().for_each(|byte| bits.bits(byte.into(), 8));
        bits.bits(self.seat.map_or(0, |seat| u32::from(seat) + 1), 2);
        bits.number(self.pace_ms.len() as u32, 0);
        for ticks in self.pace_ms.iter().map(|ms| ms / TICK_MS) {
            bits.number(ticks.saturating_sub(last), TICKS_ORDER);
            last = last.max(ticks);
        }
        format!("{code}-{}", seal(format!("{}{}", &NOTE[1..], bits.finish())))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CODE: &str = "slide1x12G00002QKt5JSOdTGHDFOG2";

    fn note() -> Note {
        Note { name: "小美 <b>".into(), seat: Some(1), pace_ms: vec![0, 350, 400, 61_000] }
    }

    #[test]
    fn a_note_crosses_a_chat_message_beside_its_code() {
        let message = format!("Try it! https://example.com/#/play/{} :)", note().after(CODE));
        assert_eq!((Note::find(&message), Code::find(&message)), (note(), Code::find(CODE)));
        assert_eq!(Note::default().after(CODE), CODE);
    }

    #[test]
    fn the_frozen_note_is_read() {
        assert_eq!(Note::find("slide1x12G00002QKt5JSOdTGHDFOG2-note1IvR2FvxwE83nYFeiNG2O01RMRW4"), note());
    }

    #[test]
    fn a_damaged_note_costs_only_itself_and_is_never_taken_for_the_code() {
        let whole = note().after(CODE);
        let cut = &whole[..whole.len() - 2];
        assert_eq!((Note::find(cut), Code::find(cut)), (Note::default(), Code::find(CODE)));
        assert_eq!(Code::find(&whole.replacen("12G", "12H", 1)).unwrap_err().cause, crate::code::DAMAGED);
    }

    #[test]
    fn a_name_is_one_short_visible_line() {
        assert_eq!(Note::tidy_name(" A\u{202e}n\nn 0123456789abcdef "), "Ann 0123456789ab");
    }
}
