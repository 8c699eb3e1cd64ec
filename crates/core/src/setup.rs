//! A game's modes and options as data, and one choice among them.

use crate::{InputError, Text, input, text};

const NO_SUCH_MODE: Text = text("{0} has no mode “{1}”; it has {2}", "{0} 没有“{1}”模式，可选：{2}");
const NO_SUCH_OPTION: Text = text("{0} {1} has no option “{2}”", "{0} 的 {1} 模式没有“{2}”选项");
const BAD_VALUE: Text =
    text("{0} must be from {1} to {2}, not “{3}”", "{0} 应在 {1} 到 {2} 之间，不能是“{3}”");

/// Codes hold positions in `modes` and in a mode's `options`, so those lists only ever grow at the end.
#[derive(Debug)]
pub struct Spec {
    /// Lower-case letters. It names the game in routes, commands, codes and storage.
    pub id: &'static str,
    pub name: Text,
    /// From 1. Rises when a change would make an old code play differently. The old rules then stay, for
    /// [`Setup::rules_version`] to select.
    pub rules_version: u32,
    /// The first is the default.
    pub modes: &'static [Mode],
}

#[derive(Debug)]
pub struct Mode {
    pub id: &'static str,
    pub name: Text,
    /// One line that says what to do.
    pub blurb: Text,
    pub options: &'static [GameOption],
    pub ranking: Ranking,
    /// Whether a new game tries seeds until the solver has won one.
    pub proven: bool,
}

/// What makes one result better than another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ranking {
    Score,
    /// The time of a win.
    Time,
    /// The mode has no end, and keeps no records.
    Unranked,
}

#[derive(Debug)]
pub struct GameOption {
    pub key: &'static str,
    pub label: Text,
    pub kind: OptionKind,
    pub default: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OptionKind {
    Toggle,
    Number {
        min: u32,
        max: u32,
    },
    /// Levels from 1, on a map where each win opens the next.
    Ladder {
        levels: u32,
        /// The levels that the map marks as hard.
        hard: &'static [u32],
    },
    /// Width by height, packed by [`GameOption::size`]. `squares` are the sides that are one tap away.
    Size {
        min: u8,
        max: u8,
        squares: &'static [u8],
    },
}

impl GameOption {
    pub const fn size(width: u8, height: u8) -> u32 {
        (width as u32) << 8 | height as u32
    }

    pub const fn sides(size: u32) -> (u8, u8) {
        ((size >> 8) as u8, size as u8)
    }

    pub fn range(&self) -> (u32, u32) {
        match self.kind {
            OptionKind::Toggle => (0, 1),
            OptionKind::Number { min, max } => (min, max),
            OptionKind::Ladder { levels, .. } => (1, levels),
            OptionKind::Size { min, max, .. } => (Self::size(min, min), Self::size(max, max)),
        }
    }

    pub fn allows(&self, value: u32) -> bool {
        let (least, most) = self.range();
        (least..=most).contains(&value)
            && match self.kind {
                OptionKind::Size { min, max, .. } => (min..=max).contains(&Self::sides(value).1),
                _ => true,
            }
    }

    /// As routes and flags write it.
    pub fn spell(&self, value: u32) -> String {
        match (self.kind, Self::sides(value)) {
            (OptionKind::Size { .. }, (width, height)) => format!("{width}x{height}"),
            _ => value.to_string(),
        }
    }

    fn parse(&self, written: &str) -> Option<u32> {
        let written = input::narrow(written).trim().to_ascii_lowercase();
        let value = match (self.kind, written.as_str()) {
            (OptionKind::Toggle, "true" | "on" | "yes") => 1,
            (OptionKind::Toggle, "false" | "off" | "no") => 0,
            (OptionKind::Size { .. }, _) => {
                let (width, height) = written.split_once(['x', '×', '*']).unwrap_or((&written, &written));
                Self::size(width.trim().parse().ok()?, height.trim().parse().ok()?)
            }
            _ => written.parse().ok()?,
        };
        self.allows(value).then_some(value)
    }
}

/// All that fixes a deal. Its mode and options are always valid for its game.
#[derive(Clone, Debug)]
pub struct Setup {
    spec: &'static Spec,
    pub(crate) rules_version: u32,
    pub(crate) mode: usize,
    pub(crate) options: Vec<u32>,
    pub seed: u32,
    /// A board or level in the game's own notation, which takes the place of the seed's.
    pub import: Option<String>,
}

impl PartialEq for Setup {
    fn eq(&self, other: &Setup) -> bool {
        self.spec.id == other.spec.id
            && (self.rules_version, self.mode, self.seed) == (other.rules_version, other.mode, other.seed)
            && (&self.options, &self.import) == (&other.options, &other.import)
    }
}

impl Setup {
    /// The game's default mode and options.
    pub fn new(spec: &'static Spec, seed: u32) -> Setup {
        let setup = Setup {
            spec,
            rules_version: spec.rules_version,
            mode: 0,
            options: Vec::new(),
            seed,
            import: None,
        };
        setup.with_mode_at(0)
    }

    pub(crate) fn with_mode_at(self, mode: usize) -> Setup {
        let options = self.spec.modes[mode].options.iter().map(|option| option.default).collect();
        Setup { mode, options, ..self }
    }

    /// Options go back to that mode's defaults.
    pub fn with_mode(self, id: &str) -> Result<Setup, InputError> {
        let modes = self.spec.modes;
        match modes.iter().position(|mode| mode.id.eq_ignore_ascii_case(id.trim())) {
            Some(mode) => Ok(self.with_mode_at(mode)),
            None => {
                let known: Vec<_> = modes.iter().map(|mode| mode.id).collect();
                Err(InputError::new(NO_SUCH_MODE, &[&self.spec.id, &id, &known.join(", ")]))
            }
        }
    }

    pub fn with_option(mut self, key: &str, written: &str) -> Result<Setup, InputError> {
        let mode = self.mode();
        let Some(at) = mode.options.iter().position(|option| option.key == key) else {
            return Err(InputError::new(NO_SUCH_OPTION, &[&self.spec.id, &mode.id, &key]));
        };
        let option = &mode.options[at];
        let (least, most) = option.range();
        self.options[at] = option.parse(written).ok_or_else(|| {
            InputError::new(BAD_VALUE, &[&key, &option.spell(least), &option.spell(most), &written])
        })?;
        Ok(self)
    }

    pub fn with_seed(self, seed: u32) -> Setup {
        Setup { seed, ..self }
    }

    pub fn with_import(self, import: String) -> Setup {
        Setup { import: Some(import), ..self }
    }

    pub fn spec(&self) -> &'static Spec {
        self.spec
    }

    pub fn rules_version(&self) -> u32 {
        self.rules_version
    }

    pub fn mode(&self) -> &'static Mode {
        &self.spec.modes[self.mode]
    }

    pub fn options(&self) -> impl Iterator<Item = (&'static GameOption, u32)> {
        self.mode().options.iter().zip(self.options.iter().copied())
    }

    /// `None` if the mode has no such option.
    pub fn option(&self, key: &str) -> Option<u32> {
        self.options().find(|(option, _)| option.key == key).map(|(_, value)| value)
    }
}
