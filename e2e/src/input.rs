//! Real input: pointers and keys, as the browser's own input pipeline delivers them.

use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use serde_json::{Value, json};

use crate::Browser;

/// In CSS pixels of the viewport.
pub type Point = (f64, f64);

/// WebDriver's code points for the keys that have no character.
const NAMED_KEYS: [(&str, char); 14] = [
    ("Backspace", '\u{e003}'),
    ("Tab", '\u{e004}'),
    ("Enter", '\u{e006}'),
    ("Shift", '\u{e008}'),
    ("Control", '\u{e009}'),
    ("Escape", '\u{e00c}'),
    ("Space", ' '),
    ("End", '\u{e010}'),
    ("Home", '\u{e011}'),
    ("Left", '\u{e012}'),
    ("Up", '\u{e013}'),
    ("Right", '\u{e014}'),
    ("Down", '\u{e015}'),
    ("Delete", '\u{e017}'),
];

/// The page takes a second tap this soon and this near for the stray half of a double tap.
const DOUBLE_TAP: (Duration, f64) = (Duration::from_millis(420), 26.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointer {
    Mouse,
    Touch,
}

impl Browser {
    /// Presses at the first point, moves through the others and lets go. One point is a tap.
    pub fn stroke(&self, path: &[Point]) -> Result<()> {
        if let (Some(((x, y), at)), Some(first)) = (self.last_tap.take(), path.first())
            && (first.0 - x).abs().max((first.1 - y).abs()) < DOUBLE_TAP.1
        {
            sleep(DOUBLE_TAP.0.saturating_sub(at.elapsed()));
        }
        let mut actions = moves(path, 40);
        actions.insert(1, json!({"type": "pointerDown", "button": 0}));
        actions.push(json!({"type": "pointerUp", "button": 0}));
        self.point(self.pointer, actions)
    }

    pub fn hover(&self, point: Point) -> Result<()> {
        self.point(Pointer::Mouse, moves(&[point], 0))
    }

    fn point(&self, pointer: Pointer, actions: Vec<Value>) -> Result<()> {
        let kind = if pointer == Pointer::Touch { "touch" } else { "mouse" };
        let source =
            json!({"type": "pointer", "id": kind, "parameters": {"pointerType": kind}, "actions": actions});
        self.post("actions", json!({"actions": [source]})).map(drop)
    }

    /// Waits until an element that matches is on screen with nothing over it, and taps it.
    pub fn click(&self, selector: &str) -> Result<()> {
        let find = format!("({})({})", include_str!("js/reachable.js"), json!(selector));
        let centre = self.wait_for(&find).with_context(|| format!("nothing to click at {selector}"))?;
        let centre = serde_json::from_value(centre)?;
        self.stroke(&[centre])?;
        self.last_tap.set(Some((centre, Instant::now())));
        Ok(())
    }

    /// Presses and releases each key in turn: a character, or a name such as `Left`, `Space` or `Escape`.
    pub fn press(&self, keys: &[&str]) -> Result<()> {
        self.keys(keys.iter().flat_map(|key| [("keyDown", *key), ("keyUp", *key)]))
    }

    pub fn hold(&self, key: &str, down: bool) -> Result<()> {
        self.keys([(if down { "keyDown" } else { "keyUp" }, key)].into_iter())
    }

    pub fn type_text(&self, text: &str) -> Result<()> {
        let key = |character| if character == "\n" { "Enter" } else { character };
        self.press(&text.split_inclusive(|_| true).map(key).collect::<Vec<_>>())
    }

    fn keys<'a>(&self, strokes: impl Iterator<Item = (&'a str, &'a str)>) -> Result<()> {
        let action = |(kind, key): (&str, &str)| {
            let name = key.trim_start_matches("Arrow");
            let named = NAMED_KEYS.iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
            json!({"type": kind, "value": named.map_or(key.to_owned(), |(_, point)| point.to_string())})
        };
        let source = json!({"type": "key", "id": "keys", "actions": strokes.map(action).collect::<Vec<_>>()});
        self.post("actions", json!({"actions": [source]})).map(drop)
    }
}

/// The first move is a jump, and each later one takes `ms`.
fn moves(path: &[Point], ms: usize) -> Vec<Value> {
    let step = |(at, &(x, y)): (usize, &Point)| json!({"type": "pointerMove", "x": x.round() as i64, "y": y.round() as i64, "duration": at.min(1) * ms});
    path.iter().enumerate().map(step).collect()
}
