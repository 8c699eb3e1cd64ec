//! What a recipe's arguments come to, and the functions over them.

use std::rc::Rc;

use super::outline;
use crate::{Color, Paint, Point, Rect, Shape, point};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Blend {
    Downwards,
    Across,
    Outwards,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Value {
    #[default]
    Nothing,
    Number(f32),
    Color(Color),
    Text(Rc<str>),
    List(Rc<[Value]>),
    /// A gradient over the shape that it fills: colours, each followed by its place if that is not even.
    Blend(Blend, Rc<[Value]>),
}

impl From<f32> for Value {
    fn from(number: f32) -> Value {
        Value::Number(number)
    }
}

impl From<Color> for Value {
    fn from(color: Color) -> Value {
        Value::Color(color)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Value {
        Value::Text(text.into())
    }
}

impl Value {
    pub(super) fn number_or(&self, default: f32) -> f32 {
        if let Value::Number(number) = self { *number } else { default }
    }

    pub(super) fn number(&self) -> f32 {
        self.number_or(0.0)
    }

    pub(super) fn text(&self) -> &str {
        if let Value::Text(text) = self { text } else { "" }
    }

    /// Anything but a list is a list of itself.
    pub(super) fn items(&self) -> &[Value] {
        if let Value::List(items) = self { items } else { std::slice::from_ref(self) }
    }

    pub(super) fn is_true(&self) -> bool {
        !matches!(self, Value::Nothing | Value::Number(0.0))
    }

    /// The paint for a shape within `area`, with each colour seen through `light`.
    pub(super) fn paint(&self, area: &dyn Fn() -> Rect, light: fn(Color) -> Color) -> Option<Paint> {
        let (blend, items) = match self {
            Value::Color(color) => return Some(light(*color).into()),
            Value::Blend(blend, items) => (blend, items),
            _ => return None,
        };
        let gaps = items.iter().filter(|item| matches!(item, Value::Color(_))).count().max(2) - 1;
        let mut stops: Vec<(f32, Color)> = Vec::new();
        for item in items.iter() {
            match item {
                Value::Color(color) => stops.push((stops.len() as f32 / gaps as f32, light(*color))),
                place => stops.last_mut()?.0 = place.number().clamp(0.0, 1.0),
            }
        }
        // A level line has no height, and a gradient of no length paints nothing.
        let area = area().grown(0.01);
        let from = point(area.x, area.y);
        Some(match blend {
            Blend::Downwards => Paint::Linear { from, to: from + point(0.0, area.height), stops },
            Blend::Across => Paint::Linear { from, to: from + point(area.width, 0.0), stops },
            Blend::Outwards => {
                Paint::Radial { center: area.center(), radius: area.width.max(area.height) / 2.0, stops }
            }
        })
    }

    /// Lists are joined by `+`, and `*` thins a colour.
    pub(super) fn combine(&self, operator: u8, other: &Value) -> Value {
        let (left, right) = (self.number(), other.number());
        Value::Number(match (self, operator) {
            (Value::List(items), b'+') => return Value::List([items, other.items()].concat().into()),
            (Value::Color(color), _) => return color.alpha(f32::from(color.0 as u8) / 255.0 * right).into(),
            (_, b'+') => left + right,
            (_, b'-') => left - right,
            (_, b'*') => left * right,
            (_, b'/') => left / right,
            (_, b'%') => left - (left / right).floor() * right,
            (_, b'<') => u8::from(left < right).into(),
            (_, b'>') => u8::from(left > right).into(),
            _ => u8::from(self == other).into(),
        })
    }
}

pub(super) fn nth(values: &[Value], index: usize) -> &Value {
    values.get(index).unwrap_or(&Value::Nothing)
}

pub(super) fn call(function: &str, given: &[Value]) -> Option<Value> {
    let number = |index| nth(given, index).number();
    let flat = || -> Rc<[Value]> { given.iter().flat_map(Value::items).cloned().collect() };
    let points =
        || -> Vec<Point> { flat().chunks_exact(2).map(|xy| point(xy[0].number(), xy[1].number())).collect() };
    Some(match (function, given) {
        ("v", _) => Value::Blend(Blend::Downwards, flat()),
        ("h", _) => Value::Blend(Blend::Across, flat()),
        ("r", _) => Value::Blend(Blend::Outwards, flat()),
        ("mix", [Value::Color(from), Value::Color(to), _]) => from.mix(*to, number(2)).into(),
        ("if", [test, yes, no]) => if test.is_true() { yes } else { no }.clone(),
        ("sin", _) => number(0).to_radians().sin().into(),
        ("cos", _) => number(0).to_radians().cos().into(),
        ("sqrt", _) => number(0).sqrt().into(),
        ("abs", _) => number(0).abs().into(),
        ("floor", _) => number(0).floor().into(),
        ("min", _) => number(0).min(number(1)).into(),
        ("max", _) => number(0).max(number(1)).into(),
        ("poly", _) => outline::polygon(&points()).as_str().into(),
        ("smooth", _) => outline::smooth(&points()).as_str().into(),
        ("star", _) => {
            match Shape::star(Point::default(), (number(0) as u8).min(100), number(1), number(2)) {
                Shape::Polygon(corners) => outline::polygon(&corners).as_str().into(),
                _ => return None,
            }
        }
        _ => return None,
    })
}
