//! What stands for each colour: a gem, one of our emoji or a character of the player's own.

use fangcun_core::{Text, text};
use fangcun_scene::{Brush, Color, Drawing, Env, Label, Rect, Shape, point};

use super::gem;
use super::key::{GOLDEN, Mood};
use super::light::{ORIGIN, top_lit};
use crate::view::preferences::{EMOJI_SET, OWN_EMOJI};
use crate::view::typed;
use crate::{MOST_COLOURS, UNSEEN};

const FACES: &str = include_str!("faces.art");

/// Its English name is also that of its recipe.
struct Emoji {
    name: Text,
    color: Color,
}

const fn emoji(en: &'static str, zh: &'static str, rgb: u32) -> Emoji {
    Emoji { name: text(en, zh), color: Color::hex(rgb) }
}

/// A board takes the first few of a set, so those differ most in outline and colour.
static SETS: [[Emoji; MOST_COLOURS]; 3] = [
    [
        emoji("strawberry", "草莓", 0xf2384e),
        emoji("banana", "香蕉", 0xffdc3c),
        emoji("grapes", "葡萄", 0xa55cf0),
        emoji("pear", "梨", 0x8fd23c),
        emoji("orange", "橘子", 0xff9422),
        emoji("blueberry", "蓝莓", 0x4a90f0),
        emoji("melon", "西瓜", 0xff6f91),
        emoji("coconut", "椰子", 0xa8683a),
    ],
    [
        emoji("frog", "青蛙", 0x62c846),
        emoji("pig", "小猪", 0xffa8c4),
        emoji("chick", "小鸡", 0xffd83a),
        emoji("whale", "鲸鱼", 0x46a8f5),
        emoji("fox", "狐狸", 0xff8426),
        emoji("panda", "熊猫", 0xf4f4fa),
        emoji("octopus", "章鱼", 0xa868f0),
        emoji("crab", "螃蟹", 0xf0402e),
    ],
    [
        emoji("grin", "笑脸", 0xffd23a),
        emoji("ogre", "鬼面", 0xf0402e),
        emoji("ghost", "幽灵", 0xeef2fa),
        emoji("imp", "小恶魔", 0xa868f0),
        emoji("robot", "机器人", 0x52b0f5),
        emoji("slime", "史莱姆", 0x62c846),
        emoji("pumpkin", "南瓜", 0xff8a1e),
        emoji("monkey", "猴子", 0xb0703e),
    ],
];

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
    Drawn(&'static Emoji),
    Typed(&'a str, Color),
}

pub(crate) struct Skin<'a> {
    pub(crate) env: &'a Env,
    is_emoji: bool,
    typed: Vec<&'a str>,
}

impl<'a> Skin<'a> {
    pub(crate) fn new(is_emoji: bool, env: &'a Env) -> Skin<'a> {
        Skin { env, is_emoji, typed: env.preferences.words(&OWN_EMOJI).map_or(Vec::new(), typed::split) }
    }

    fn face(&self, colour: u8) -> Face<'a> {
        let at = usize::from(colour) % MOST_COLOURS;
        match self.typed.get(at) {
            Some(typed) => Face::Typed(typed, Color::hex(TILE_COLORS[at])),
            // A large board may need more kinds than were typed, and a gem cannot be one of those.
            None if !self.is_emoji || !self.typed.is_empty() => Face::Gem(colour),
            None => Face::Drawn(&SETS[self.env.preferences.number(&EMOJI_SET) as usize][at]),
        }
    }

    pub(crate) fn color(&self, colour: u8) -> Color {
        match self.face(colour) {
            _ if colour == GOLDEN => Color::GOLD,
            Face::Gem(colour) => gem::stone(colour).color(),
            Face::Drawn(emoji) => emoji.color,
            Face::Typed(_, color) => color,
        }
    }

    pub(crate) fn name(&self, colour: u8) -> &'a str {
        match self.face(colour) {
            Face::Typed(typed, _) => typed,
            _ => self.label(colour).get(self.env.lang),
        }
    }

    /// For a label that cannot hold what the player typed.
    pub(crate) fn label(&self, colour: u8) -> Text {
        match self.face(colour) {
            Face::Gem(UNSEEN) => text("gem", "宝石"),
            Face::Gem(colour) => GEM_NAMES[usize::from(colour) % GEM_NAMES.len()],
            Face::Drawn(emoji) => emoji.name,
            Face::Typed(..) => text("emoji", "表情"),
        }
    }

    pub(crate) fn has_faces(&self) -> bool {
        matches!(self.face(0), Face::Drawn(_))
    }

    /// Only faces have moods, and the rest are spared a sprite for each.
    pub(crate) fn mood(&self, mood: Mood) -> Mood {
        if self.has_faces() { mood } else { Mood::Calm }
    }

    pub(super) fn draw(&self, colour: u8, mood: Mood, drawing: &mut Drawing) {
        match self.face(colour) {
            Face::Gem(colour) => gem::stone(colour).draw(self.env.high_contrast, drawing),
            Face::Drawn(emoji) => emoji.draw(mood, self.env.high_contrast, drawing),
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
    fn draw(&self, mood: Mood, is_bold: bool, drawing: &mut Drawing) {
        let brush = Brush::new(drawing.scale(0.97), 0).with(FACES).set("C", self.color);
        let brush = brush.set("MOOD", f32::from(mood as u8)).set("BOLD", f32::from(is_bold));
        let outcome = brush.try_paint(&format!("{} C", self.name.en));
        debug_assert_eq!(outcome, Ok(()));
    }
}

pub(super) fn draw_sample(set: u8, drawing: &mut Drawing) {
    SETS[usize::from(set) % SETS.len()][0].draw(Mood::Calm, false, drawing);
}
