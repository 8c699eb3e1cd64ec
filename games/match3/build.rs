//! Turns the Twemoji pictures that the emoji game uses into layers of path data.

use std::fmt::Write;
use std::{env, fs};

use twemoji_assets::svg::SvgTwemojiAsset;

/// Each emoji with the colour of its burst and its names. A board takes the first few of a set, so those differ
/// most in outline and colour.
const SETS: [&str; 3] = [
    "🍎 dd2e44 apple 苹果, 🍌 ffe8b6 banana 香蕉, 🍇 aa8dd8 grapes 葡萄, 🍐 a6d388 pear 梨, 🍊 f4900c orange 橘子,
     🫐 5d8ad8 blueberries 蓝莓, 🍉 e75a70 watermelon 西瓜, 🥥 c1694f coconut 椰子",
    "🐸 77b255 frog 青蛙, 🐷 f4abba pig 小猪, 🐥 ffcc4d chick 小鸡, 🐳 55acee whale 鲸鱼, 🦊 f18f26 fox 狐狸,
     🐼 eeeeee panda 熊猫, 🐙 9266cc octopus 章鱼, 🐞 dd2e44 ladybird 瓢虫",
    "😀 ffcc4d grin 笑脸, 👹 dd2e44 ogre 鬼面, 👻 e1e8ed ghost 幽灵, 😈 aa8dd8 imp 小恶魔, 🤖 55acee robot 机器人,
     🤢 77af57 queasy 绿脸, 🎃 f4900c pumpkin 南瓜, 🐵 bf6952 monkey 猴子",
];

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let sets = SETS.map(|set| format!("[{}]", set.split(',').map(emoji).collect::<String>()));
    let path = format!("{}/emoji.rs", env::var("OUT_DIR").expect("cargo sets OUT_DIR"));
    fs::write(path, format!("[{}]", sets.join(","))).expect("OUT_DIR is writable");
}

fn emoji(entry: &str) -> String {
    let [character, rgb, en, zh] = entry.split_whitespace().collect::<Vec<_>>()[..] else {
        panic!("“{entry}” should have four words")
    };
    let svg = SvgTwemojiAsset::from_emoji(character).expect("Twemoji has every emoji").data.0;
    let (mut layers, mut inherited) = (String::new(), "#000");
    for tag in svg.split('<') {
        let fill = attribute(tag, "fill").unwrap_or(inherited);
        let data = match tag.split([' ', '>']).next() {
            Some("path") => attribute(tag, "d").expect("a path has data").to_owned(),
            Some("circle" | "ellipse") => ellipse(tag),
            Some("g" | "/g") => {
                inherited = attribute(tag, "fill").unwrap_or("#000");
                continue;
            }
            Some("" | "svg" | "/svg") => continue,
            _ => panic!("{character} has an unsupported element: {tag}"),
        };
        let doubled: String = fill[1..].chars().flat_map(|digit| [digit; 2]).collect();
        let _ = write!(layers, "(0x{}, {data:?}),", if fill.len() == 4 { &doubled } else { &fill[1..] });
    }
    format!("Emoji {{ name: text({en:?}, {zh:?}), color: Color::hex(0x{rgb}), layers: &[{layers}] }},\n")
}

fn attribute<'a>(tag: &'a str, name: &str) -> Option<&'a str> {
    tag.split_once(&format!(" {name}=\""))?.1.split('"').next()
}

/// Two arcs. Twemoji only ever turns an ellipse about its own centre.
fn ellipse(tag: &str) -> String {
    let parse = |written: &str| written.parse::<f32>().expect("a number");
    let number = |name| attribute(tag, name).or(attribute(tag, "r")).map_or(0.0, parse);
    let turn = attribute(tag, "transform").map_or(0.0, |transform| {
        parse(transform.trim_start_matches("rotate(").split(' ').next().expect("an angle"))
    });
    let (rx, ry) = (number("rx"), number("ry"));
    let (dx, dy) = (rx * turn.to_radians().cos(), rx * turn.to_radians().sin());
    let tenths = |value: f32| (value * 10.0).round() / 10.0;
    let (x, y) = (tenths(number("cx") - dx), tenths(number("cy") - dy));
    // A chord a hair longer than the diameter makes each arc exactly half.
    let (dx, dy) = (tenths(2.0 * dx + 0.05), tenths(2.0 * dy));
    format!("M{x} {y}a{rx} {ry} {turn} 1 0 {dx} {dy}a{rx} {ry} {turn} 1 0 {} {}", -dx, -dy)
}
