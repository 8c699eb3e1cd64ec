//! Turns the Twemoji pictures that the emoji game uses into layers of path data.

use std::{env, fs};

use twemoji_assets::svg::SvgTwemojiAsset;
use usvg::tiny_skia_path::{Path, PathSegment};
use usvg::{Group, Node, Paint, Tree};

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
    let layers =
        layers(Tree::from_str(svg, &Default::default(), &Default::default()).expect("Twemoji is SVG").root());
    format!("Emoji {{ name: text({en:?}, {zh:?}), color: Color::hex(0x{rgb}), layers: &[{layers}] }},\n")
}

/// Each filled shape with its colour, bottom first.
fn layers(group: &Group) -> String {
    let layer = |node: &Node| match node {
        Node::Group(group) => layers(group),
        Node::Path(path) => {
            let Some(Paint::Color(color)) = path.fill().map(|fill| fill.paint()) else {
                panic!("an emoji has a shape without a plain fill")
            };
            let placed = path.data().clone().transform(path.abs_transform()).expect("a shape has a size");
            format!("(0x{:02x}{:02x}{:02x}, {:?}),", color.red, color.green, color.blue, path_data(&placed))
        }
        Node::Image(_) | Node::Text(_) => panic!("an emoji has more than shapes"),
    };
    group.children().iter().map(layer).collect()
}

/// Relative moves in tenths, which compress best. Points are rounded first, so that errors do not add up.
fn path_data(path: &Path) -> String {
    let (mut data, mut pen, mut start) = (String::new(), [0, 0], [0, 0]);
    for segment in path.segments() {
        let (command, points) = match segment {
            PathSegment::MoveTo(to) => ('m', vec![to]),
            PathSegment::LineTo(to) => ('l', vec![to]),
            PathSegment::QuadTo(control, to) => ('q', vec![control, to]),
            PathSegment::CubicTo(first, second, to) => ('c', vec![first, second, to]),
            PathSegment::Close => ('z', vec![]),
        };
        let points: Vec<_> =
            points.iter().map(|at| [at.x, at.y].map(|value| (value * 10.0).round() as i32)).collect();
        let numbers = points.iter().flat_map(|at| [at[0] - pen[0], at[1] - pen[1]]);
        let numbers: Vec<_> = numbers.map(|tenths| (tenths as f32 / 10.0).to_string()).collect();
        data.push(command);
        data += &numbers.join(" ").replace(" -", "-");
        pen = points.last().copied().unwrap_or(start);
        if command == 'm' {
            start = pen;
        }
    }
    data
}
