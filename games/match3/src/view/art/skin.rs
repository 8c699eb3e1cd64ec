//! What stands for each colour: a gem, a bundled emoji or a character of the player's own.

use fangcun_core::{Text, text};
use fangcun_scene::{Color, Drawing, Env, Label, Rect, Shape, point};

use super::{GOLDEN, ORIGIN, drop_shadow, gem, top_lit};
use crate::MOST_COLOURS;
use crate::view::games::{EMOJI_SET, OWN_EMOJI};
use crate::view::typed;

struct Emoji {
    name: Text,
    color: Color,
    /// Colours and paths, on a grid 36 wide.
    layers: &'static [(u32, &'static str)],
}

static SETS: [[Emoji; MOST_COLOURS]; 3] = include!(concat!(env!("OUT_DIR"), "/emoji.rs"));

const GEM_NAMES: [Text; 6] = [
    text("red", "红宝石"),
    text("blue", "蓝宝石"),
    text("green", "绿宝石"),
    text("yellow", "黄宝石"),
    text("purple", "紫宝石"),
    text("orange", "橙宝石"),
];

/// Behind typed characters, which may all be of one colour and much of one shape.
const TILE_COLORS: [u32; MOST_COLOURS] =
    [0xf2607a, 0xffd84d, 0x35c98f, 0x58a6f5, 0xb583f5, 0xff9a4d, 0xf4efe6, 0x9aa7b8];

enum Face<'a> {
    Gem(u8),
    Bundled(&'static Emoji),
    Typed(&'a str, Color),
}

pub(in crate::view) struct Skin<'a> {
    pub(in crate::view) env: &'a Env,
    is_emoji: bool,
    typed: Vec<&'a str>,
}

impl<'a> Skin<'a> {
    pub(in crate::view) fn new(is_emoji: bool, env: &'a Env) -> Skin<'a> {
        Skin { env, is_emoji, typed: env.preferences.words(&OWN_EMOJI).map_or(Vec::new(), typed::split) }
    }

    fn face(&self, colour: u8) -> Face<'a> {
        let at = usize::from(colour) % MOST_COLOURS;
        match self.typed.get(at) {
            Some(typed) => Face::Typed(typed, Color::hex(TILE_COLORS[at])),
            // A large board may need more kinds than were typed, and a gem cannot be one of those.
            None if !self.is_emoji || !self.typed.is_empty() => Face::Gem(colour % 6),
            None => Face::Bundled(&SETS[self.env.preferences.number(&EMOJI_SET) as usize][at]),
        }
    }

    pub(in crate::view) fn color(&self, colour: u8) -> Color {
        match self.face(colour) {
            _ if colour == GOLDEN => Color::GOLD,
            Face::Gem(colour) => gem::stone(colour).color(),
            Face::Bundled(emoji) => emoji.color,
            Face::Typed(_, color) => color,
        }
    }

    pub(in crate::view) fn name(&self, colour: u8) -> &'a str {
        match self.face(colour) {
            Face::Gem(colour) => GEM_NAMES[usize::from(colour)].get(self.env.lang),
            Face::Bundled(emoji) => emoji.name.get(self.env.lang),
            Face::Typed(typed, _) => typed,
        }
    }

    pub(in crate::view) fn gem_name(colour: u8) -> Text {
        GEM_NAMES[usize::from(colour) % GEM_NAMES.len()]
    }

    pub(super) fn draw(&self, colour: u8, drawing: &mut Drawing) {
        match self.face(colour) {
            Face::Gem(colour) => gem::stone(colour).draw(self.env.high_contrast, drawing),
            Face::Bundled(emoji) => emoji.draw(drawing),
            Face::Typed(typed, color) => {
                let corner = if colour.is_multiple_of(2) { 44.0 } else { 18.0 };
                let tile = |y| Shape::Round(Rect::around(point(0.0, y), 88.0, 86.0), corner);
                drawing.fill(tile(3.0), color.darker(0.35));
                drawing.fill(tile(-2.0), top_lit(color.lighter(0.55), color));
                drawing.text(Label::new(typed, ORIGIN, 56.0, Color::INK).within(74.0));
            }
        }
    }
}

impl Emoji {
    /// As a sticker, whose white edge sets any colour off from the board.
    fn draw(&self, drawing: &mut Drawing) {
        let each_layer = |drawing: &mut Drawing, paint: fn(&mut Drawing, Shape, Color) -> &mut Drawing| {
            drawing.scale(2.2).translate(point(-18.0, -18.6));
            for &(rgb, data) in self.layers {
                paint(drawing, Shape::path(data), Color::hex(rgb));
            }
        };
        drawing.group(|drawing| {
            each_layer(drop_shadow(drawing), |drawing, shape, _| drawing.fill(shape, Color::BLACK));
        });
        drawing.group(|drawing| {
            each_layer(drawing, |drawing, shape, _| drawing.stroke(shape, Color::WHITE, 2.6))
        });
        each_layer(drawing, |drawing, shape, color| drawing.fill(shape, color));
    }
}

pub(super) fn draw_sample(set: u8, drawing: &mut Drawing) {
    SETS[usize::from(set) % SETS.len()][0].draw(drawing);
}
