//! The names that a recipe can see, and the working out of its arguments.

use fangcun_core::Rng;

use super::outline::write_number;
use super::script::{Line, take_number};
use super::value::{self, Value, nth};
use crate::Color;

/// From the loosest to the tightest.
const OPERATORS: [&[u8]; 3] = [b"<>=", b"+-", b"*/%"];

pub(super) struct Scope<'a> {
    /// Searched in order, for a `def` or a `let` at the margin.
    pub books: &'a [&'a [Line<'a>]],
    /// The latest of a name hides the others.
    pub names: Vec<(&'a str, Value)>,
    pub rng: Rng,
}

impl<'a> Scope<'a> {
    pub(super) fn look_up(&self, verb: &str, name: &str) -> Option<&'a Line<'a>> {
        self.books
            .iter()
            .copied()
            .flatten()
            .find(|line| line.words.first() == Some(&name) && line.verb == verb)
    }

    pub(super) fn slot(&mut self, name: &str) -> Option<&mut Value> {
        self.names.iter_mut().rev().find(|(own, _)| *own == name).map(|(_, value)| value)
    }

    pub(super) fn evaluate(&mut self, mut word: &str) -> Option<Value> {
        self.expression(&mut word, 0).filter(|_| word.is_empty())
    }

    fn expression(&mut self, rest: &mut &str, level: usize) -> Option<Value> {
        let Some(operators) = OPERATORS.get(level) else { return self.indexed(rest) };
        let mut value = self.expression(rest, level + 1)?;
        while let Some(operator) = rest.bytes().next().filter(|byte| operators.contains(byte)) {
            *rest = &rest[1..];
            value = value.combine(operator, &self.expression(rest, level + 1)?);
        }
        Some(value)
    }

    /// An index wraps around, so that a palette can be cycled through.
    fn indexed(&mut self, rest: &mut &str) -> Option<Value> {
        let mut value = self.atom(rest)?;
        while eat(rest, '[') {
            let index = nth(&self.list(rest, ']')?, 0).number() as usize;
            value = value.items().get(index % value.items().len().max(1))?.clone();
        }
        Some(value)
    }

    fn list(&mut self, rest: &mut &str, end: char) -> Option<Vec<Value>> {
        let mut items = Vec::new();
        while !eat(rest, end) {
            items.push(self.expression(rest, 0)?);
            eat(rest, ',');
        }
        Some(items)
    }

    fn atom(&mut self, rest: &mut &str) -> Option<Value> {
        if let Some(number) = take_number(rest) {
            return Some(number.into());
        }
        let name = take_name(rest);
        if !name.is_empty() {
            return match self.slot(name).cloned() {
                _ if eat(rest, '(') => value::call(name, &self.list(rest, ')')?),
                None => self.evaluate(self.look_up("let", name)?.words.get(1)?),
                known => known,
            };
        }
        let (sign, after) = rest.split_at_checked(1)?;
        *rest = after;
        let mut chance = || self.rng.below(1000) as f32 / 1000.0;
        match sign {
            "_" => Some(Value::Nothing),
            "?" => Some(chance().into()),
            "~" => Some((chance() * 2.0 - 1.0).into()),
            "-" => Some((-self.indexed(rest)?.number()).into()),
            "#" => color(take_name(rest)).map(Value::Color),
            "(" => self.list(rest, ')')?.pop(),
            "[" => Some(Value::List(self.list(rest, ']')?.into())),
            "\"" => self.quoted(rest),
            _ => None,
        }
    }

    fn quoted(&mut self, rest: &mut &str) -> Option<Value> {
        let mut text = String::new();
        loop {
            let (plain, after) = rest.split_at(rest.bytes().position(|byte| matches!(byte, b'"' | b'{'))?);
            text.push_str(plain);
            *rest = &after[1..];
            if after.starts_with('"') {
                return Some(text.as_str().into());
            }
            for value in self.list(rest, '}')? {
                match value {
                    Value::Number(number) => write_number(&mut text, number),
                    other => text.push_str(other.text()),
                }
            }
        }
    }
}

fn eat(rest: &mut &str, sign: char) -> bool {
    rest.strip_prefix(sign).map(|after| *rest = after).is_some()
}

fn take_name<'a>(rest: &mut &'a str) -> &'a str {
    let name;
    (name, *rest) = rest.split_at(rest.bytes().take_while(u8::is_ascii_alphanumeric).count());
    name
}

fn color(digits: &str) -> Option<Color> {
    let value = u32::from_str_radix(digits, 16).ok()?;
    match digits.len() {
        3 => Some(Color::hex(((value & 0xf00) << 8 | (value & 0xf0) << 4 | value & 0xf) * 0x11)),
        6 => Some(Color::hex(value)),
        8 => Some(Color(value)),
        _ => None,
    }
}
