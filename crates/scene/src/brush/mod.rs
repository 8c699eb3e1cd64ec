#![doc = include_str!("../../art/README.md")]

mod outline;
mod scope;
mod script;
mod value;

use std::sync::LazyLock;

use fangcun_core::Rng;

use crate::{Color, Drawing, Label, Op, Point, Rect, Shape, point, rect};
use scope::Scope;
use script::Line;
pub use value::Value;
use value::nth;

const KIT: &str = concat!(
    include_str!("../../art/palette.art"),
    include_str!("../../art/land.art"),
    include_str!("../../art/plants.art"),
    include_str!("../../art/buildings.art"),
    include_str!("../../art/life.art"),
    include_str!("../../art/icons.art"),
    include_str!("../../art/fang.art"),
    include_str!("../../art/furniture.art"),
    include_str!("../../art/places.art"),
    include_str!("../../art/chapters.art"),
    include_str!("../../art/trail.art"),
);

static KIT_LINES: LazyLock<Vec<Line>> = LazyLock::new(|| script::parse(KIT));

/// The word of a recipe that could not be understood. Painting stops there.
#[derive(Debug, PartialEq, Eq)]
pub struct Blot(pub String);

/// Paints recipes into a drawing. The same recipe and seed always give the same picture.
pub struct Brush<'a> {
    drawing: &'a mut Drawing,
    seed: u32,
    book: &'a str,
    names: Vec<(&'a str, Value)>,
    night: bool,
}

impl<'a> Brush<'a> {
    pub fn new(drawing: &'a mut Drawing, seed: u32) -> Brush<'a> {
        Brush { drawing, seed, book: "", names: Vec::new(), night: false }
    }

    /// A game's own motifs and constants, which come before the kit's.
    pub fn with(self, book: &'a str) -> Brush<'a> {
        Brush { book, ..self }
    }

    pub fn set(mut self, name: &'a str, value: impl Into<Value>) -> Brush<'a> {
        self.names.push((name, value.into()));
        self
    }

    /// Sets `NIGHT`, and turns all that is not `lit` to moonlight.
    pub fn night(self, night: bool) -> Brush<'a> {
        Brush { night, ..self }
    }

    /// As far as it can be understood. Tests use [`Brush::try_paint`].
    pub fn paint(self, recipe: &str) {
        let _ = self.try_paint(recipe);
    }

    pub fn try_paint(self, recipe: &str) -> Result<(), Blot> {
        let (lines, book) = (script::parse(recipe), script::parse(self.book));
        let mut names = self.names;
        names.push(("NIGHT", f32::from(u8::from(self.night)).into()));
        let scope = Scope { books: &[&lines, &book, &KIT_LINES], names, rng: Rng::new(self.seed, 2) };
        let light = if self.night { moonlit } else { std::convert::identity };
        Hand { drawing: self.drawing, scope, light }.run(&lines)
    }
}

fn moonlit(color: Color) -> Color {
    let [red, green, blue, alpha] = color.0.to_be_bytes().map(u32::from);
    Color(
        (red * 36 / 100 + 6) << 24
            | (green * 46 / 100 + 10) << 16
            | (blue * 56 / 100 + green / 8 + 36) << 8
            | alpha,
    )
}

/// A brush at work.
struct Hand<'a> {
    drawing: &'a mut Drawing,
    scope: Scope<'a>,
    light: fn(Color) -> Color,
}

impl<'a> Hand<'a> {
    /// Names given within the lines end with them.
    fn run(&mut self, lines: &'a [Line<'a>]) -> Result<(), Blot> {
        let known = self.scope.names.len();
        let outcome = lines.iter().try_for_each(|line| self.follow(line));
        self.scope.names.truncate(known);
        outcome
    }

    fn evaluate(&mut self, word: &str) -> Result<Value, Blot> {
        self.scope.evaluate(word).ok_or_else(|| Blot(word.to_owned()))
    }

    fn follow(&mut self, line: &'a Line<'a>) -> Result<(), Blot> {
        let block = &line.block;
        match (line.verb, line.words.as_slice()) {
            ("def", _) => {}
            ("let", [name, word]) => {
                let value = self.evaluate(word)?;
                self.scope.names.push((name, value));
            }
            ("set", [name, word]) => {
                let value = self.evaluate(word)?;
                *self.scope.slot(name).ok_or_else(|| Blot((*name).to_owned()))? = value;
            }
            ("times", [count, names @ ..]) => {
                for index in 0..self.evaluate(count)?.number() as u16 {
                    self.run_with(names, &[f32::from(index).into()], block)?;
                }
            }
            ("each", [list, names @ ..]) => {
                for item in self.evaluate(list)?.items() {
                    let parts = if names.len() > 1 { item.items() } else { std::slice::from_ref(item) };
                    self.run_with(names, parts, block)?;
                }
            }
            (verb, words) => {
                let mut given = Vec::new();
                for word in words {
                    given.push(self.evaluate(word)?);
                }
                self.act(verb, &given, block)?;
            }
        }
        Ok(())
    }

    /// Each parameter is `name` or `name=default`.
    fn run_with(
        &mut self,
        parameters: &[&'a str],
        given: &[Value],
        block: &'a [Line<'a>],
    ) -> Result<(), Blot> {
        let known = self.scope.names.len();
        for (index, parameter) in parameters.iter().enumerate() {
            let (name, default) = parameter.split_once('=').unwrap_or((parameter, "_"));
            let value = match nth(given, index) {
                Value::Nothing => self.evaluate(default)?,
                value => value.clone(),
            };
            self.scope.names.push((name, value));
        }
        self.run(block)?;
        self.scope.names.truncate(known);
        Ok(())
    }

    fn under(&mut self, ops: &[Op], block: &'a [Line<'a>]) -> Result<(), Blot> {
        self.drawing.push(Op::Save);
        for op in ops {
            self.drawing.push(op.clone());
        }
        let outcome = self.run(block);
        self.drawing.push(Op::Restore);
        outcome
    }

    fn act(&mut self, verb: &str, given: &[Value], block: &'a [Line<'a>]) -> Result<(), Blot> {
        let number = |index| nth(given, index).number();
        let after = |count: usize| given.get(count..).unwrap_or_default();
        let path = || Shape::Path(nth(given, 0).text().to_owned().into());
        let at = point(number(0), number(1));
        match verb {
            "path" => self.shape(path(), after(1)),
            "line" => self.shape(path(), &[Value::Nothing, nth(given, 1).clone(), nth(given, 2).clone()]),
            "rect" => self.shape(Shape::Round(rect(at.x, at.y, number(2), number(3)), number(4)), after(5)),
            "dot" => self.oval(at, number(2), number(2), after(3)),
            "oval" => self.oval(at, number(2), number(3), after(4)),
            "word" => {
                if let Value::Color(color) = nth(given, 4) {
                    self.drawing.text(Label::new(nth(given, 3).text(), at, number(2), (self.light)(*color)));
                }
            }
            "at" => {
                let size = nth(given, 2).number_or(1.0);
                let ops =
                    [Op::Translate(at), Op::Rotate(number(3).to_radians()), Op::Scale(size, size.abs())];
                self.under(&ops[..if given.len() > 2 { 3 } else { 1 }], block)?;
            }
            "both" => {
                self.run(block)?;
                self.under(&[Op::Scale(-1.0, 1.0)], block)?;
            }
            "stretch" => self.under(&[Op::Scale(at.x, at.y)], block)?,
            "fade" => self.under(&[Op::Alpha(at.x.clamp(0.0, 1.0))], block)?,
            "dash" => self.under(&[Op::Dash(at.x, at.y)], block)?,
            "clip" => self.under(&[Op::Clip(path())], block)?,
            "if" if nth(given, 0).is_true() => self.run(block)?,
            "if" => {}
            "seed" => {
                let outer = std::mem::replace(&mut self.scope.rng, Rng::new(at.x as u32, 2));
                self.run(block)?;
                self.scope.rng = outer;
            }
            "lit" => {
                let outer = std::mem::replace(&mut self.light, std::convert::identity);
                self.run(block)?;
                self.light = outer;
            }
            _ => {
                let motif = self.scope.look_up("def", verb).ok_or_else(|| Blot(verb.to_owned()))?;
                self.run_with(&motif.words[1..], given, &motif.block)?;
            }
        }
        Ok(())
    }

    fn oval(&mut self, at: Point, across: f32, down: f32, paints: &[Value]) {
        // A radial gradient is round, so it is squashed together with its circle.
        if matches!(nth(paints, 0), Value::Blend(value::Blend::Outwards, _)) && across > 0.0 {
            self.drawing.push(Op::Save).translate(at).stretch(1.0, down / across);
            self.shape(Shape::Ellipse(Rect::around(Point::default(), 2.0 * across, 2.0 * across)), paints);
            self.drawing.push(Op::Restore);
        } else {
            self.shape(Shape::Ellipse(Rect::around(at, 2.0 * across.abs(), 2.0 * down.abs())), paints);
        }
    }

    /// `paints` are the fill, the edge and the edge's width.
    fn shape(&mut self, shape: Shape, paints: &[Value]) {
        let area = || match &shape {
            Shape::Round(area, _) | Shape::Ellipse(area) => *area,
            Shape::Path(data) => outline::bounds(data),
            _ => Rect::default(),
        };
        let [fill, edge] = [0, 1].map(|index| nth(paints, index).paint(&area, self.light));
        if let Some(fill) = fill {
            self.drawing.fill(shape.clone(), fill);
        }
        if let Some(edge) = edge {
            self.drawing.stroke(shape, edge, nth(paints, 2).number_or(2.0));
        }
    }
}

#[cfg(test)]
mod tests;
