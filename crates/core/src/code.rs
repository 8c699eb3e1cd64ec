//! A record as one word: the game's id, the format's version, a bit stream, and a checksum.
//!
//! `docs/formats.md` gives the layout. Any change to it needs a new version, and this reader stays.

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

use crate::bits::ALPHABET;
use crate::record::MOST_STEPS;
use crate::{BitReader, BitWriter, Discard, InputError, Record, Rules, Setup, Spec, Step, Text, input, text};

const VERSION: char = '1';
const CHECKSUM_LENGTH: usize = 6;
/// No word shorter than this is taken for a damaged code.
const SHORTEST: usize = 12;
/// Of a code, and of the text around it.
pub const LARGEST_BYTES: usize = 1 << 20;
/// Most waits are the tens of milliseconds between two keys.
const WAIT_ORDER: u32 = 6;

pub const NOT_FOUND: Text = text("there is no game code in this text", "这段文字里没有对局码");
pub const DAMAGED: Text =
    text("the code is damaged or cut short; copy all of it again", "对局码不完整或已损坏，请重新完整复制");
pub const NEWER: Text =
    text("the code comes from a newer version of Fangcun", "这个对局码来自更新版本的方寸");
pub const BREAKS_RULES: Text = text("step {0} of the code breaks the rules", "对局码的第 {0} 步不合规则");

pub fn checksum(bytes: &[u8]) -> u32 {
    const CRC: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);
    CRC.checksum(bytes)
}

/// `body` with its checksum after it.
pub fn seal(mut body: String) -> String {
    let mut sum = checksum(body.as_bytes());
    for _ in 0..CHECKSUM_LENGTH {
        body.push(char::from(ALPHABET[(sum % 62) as usize]));
        sum /= 62;
    }
    body
}

/// A word whose checksum holds. Nothing more is known of it until it is replayed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Code {
    game: String,
    stream: String,
}

impl Code {
    /// Finds the first code in a link or a message, even one that a mail program has wrapped.
    pub fn find(message: &str) -> Result<Code, InputError> {
        input::check_size(message.len(), LARGEST_BYTES)?;
        // Some apps escape the slashes of a link's fragment.
        let message = input::narrow(message).replace("%2F", "/").replace("%2f", "/");
        let mut refusal = NOT_FOUND;
        // A one-line field turns the line breaks of a pasted text into spaces.
        for text in [&message, &message.replace(['\r', '\n'], ""), &message.replace(char::is_whitespace, "")]
        {
            for word in text.split(|character: char| !character.is_ascii_alphanumeric()) {
                match Code::read(word) {
                    Ok(code) => return Ok(code),
                    // Prose without its spaces looks like a damaged code, so only the text as typed can be one.
                    Err(cause) if cause == NEWER || refusal == NOT_FOUND && *text == message => {
                        refusal = cause
                    }
                    Err(_) => {}
                }
            }
        }
        Err(refusal.into())
    }

    fn read(word: &str) -> Result<Code, Text> {
        if word.len() < SHORTEST || !word.contains(|character: char| character.is_ascii_digit()) {
            return Err(NOT_FOUND);
        }
        let mut word = word.to_owned();
        // Phone keyboards capitalise the start of a message.
        word[..1].make_ascii_lowercase();
        let body = &word[..word.len() - CHECKSUM_LENGTH];
        if seal(body.to_owned()) != word {
            return Err(DAMAGED);
        }
        let rest = body.trim_start_matches(|character: char| character.is_ascii_lowercase());
        let stream = rest.strip_prefix(VERSION).ok_or(NEWER)?;
        Ok(Code { game: body[..body.len() - rest.len()].to_owned(), stream: stream.to_owned() })
    }

    /// The id of the game that it is for.
    pub fn game(&self) -> &str {
        &self.game
    }

    /// Plays the code through the rules: a result is never taken on trust.
    pub fn replay<R: Rules>(&self, spec: &'static Spec) -> Result<Record<R>, InputError> {
        let mut bits = BitReader::new(&self.stream);
        let mut record = Record::<R>::new(read_setup(spec, &mut bits)?)?;
        if bits.flag().ok_or(DAMAGED)? {
            record.mark_assisted();
        }
        let steps = bits.number(4).filter(|&steps| steps as usize <= MOST_STEPS).ok_or(DAMAGED)?;
        for number in 1..=steps {
            let legal = if bits.flag().ok_or(DAMAGED)? {
                let ms = bits.number(WAIT_ORDER).ok_or(DAMAGED)?;
                record.wait(ms, &mut Discard) == ms
            } else {
                record.act(R::read_action(&mut bits).ok_or(DAMAGED)?, &mut Discard).is_ok()
            };
            if !legal {
                return Err(InputError::new(BREAKS_RULES, &[&number]));
            }
        }
        if bits.is_finished() { Ok(record) } else { Err(DAMAGED.into()) }
    }
}

impl<R: Rules> Record<R> {
    pub fn code(&self) -> String {
        let mut bits = BitWriter::default();
        write_setup(self.setup(), &mut bits);
        bits.flag(self.is_assisted());
        bits.number(self.log().len() as u32, 4);
        for &step in self.log() {
            bits.flag(matches!(step, Step::Wait(_)));
            match step {
                Step::Act(action) => R::write_action(action, &mut bits),
                Step::Wait(ms) => bits.number(ms, WAIT_ORDER),
            }
        }
        seal(format!("{}{VERSION}{}", self.setup().spec().id, bits.finish()))
    }
}

fn write_setup(setup: &Setup, bits: &mut BitWriter) {
    bits.number(setup.rules_version, 1);
    bits.number(setup.mode as u32, 1);
    bits.number(setup.options.len() as u32, 1);
    for &value in &setup.options {
        bits.number(value, 4);
    }
    bits.bits(setup.seed, 32);
    bits.flag(setup.import.is_some());
    if let Some(import) = &setup.import {
        bits.number(import.len() as u32, 6);
        import.bytes().for_each(|byte| bits.bits(byte.into(), 8));
    }
}

fn read_setup(spec: &'static Spec, bits: &mut BitReader) -> Result<Setup, Text> {
    let mut small = || bits.number(1).ok_or(DAMAGED);
    let (rules_version, mode, option_count) = (small()?, small()? as usize, small()? as usize);
    let options = spec.modes.get(mode).ok_or(NEWER)?.options;
    if rules_version > spec.rules_version || option_count > options.len() {
        return Err(NEWER);
    }
    if rules_version == 0 {
        return Err(DAMAGED);
    }
    let mut setup = Setup::new(spec, 0).with_mode_at(mode);
    setup.rules_version = rules_version;
    for (value, option) in setup.options.iter_mut().zip(&options[..option_count]) {
        *value = bits.number(4).filter(|&value| option.allows(value)).ok_or(DAMAGED)?;
    }
    setup.seed = bits.bits(32).ok_or(DAMAGED)?;
    if bits.flag().ok_or(DAMAGED)? {
        let length = bits.number(6).ok_or(DAMAGED)?;
        let bytes: Option<Vec<u8>> = (0..length).map(|_| Some(bits.bits(8)? as u8)).collect();
        setup.import = Some(bytes.and_then(|bytes| String::from_utf8(bytes).ok()).ok_or(DAMAGED)?);
    }
    Ok(setup)
}
