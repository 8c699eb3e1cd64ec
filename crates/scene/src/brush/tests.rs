use super::*;
use crate::Paint;

fn painted(recipe: &str, seed: u32, night: bool) -> Vec<Op> {
    let mut drawing = Drawing::default();
    assert_eq!(Brush::new(&mut drawing, seed).night(night).try_paint(recipe), Ok(()), "{recipe}");
    drawing.ops().to_vec()
}

fn dot(x: f32, radius: f32, rgb: u32) -> Op {
    let area = Rect::around(point(x, 0.0), 2.0 * radius, 2.0 * radius);
    Op::Fill(Shape::Ellipse(area), Paint::Solid(Color::hex(rgb)))
}

#[test]
fn motifs_take_arguments_and_defaults() {
    let recipe =
        "def bead x size=1+x*2\n  dot x 0 size [#f00,#00ff00][x]\ntimes 2 i: bead i\nbead 2 -(1-8)%4";
    assert_eq!(
        painted(recipe, 0, false),
        [dot(0.0, 1.0, 0xff0000), dot(1.0, 3.0, 0xff00), dot(2.0, 3.0, 0xff0000)]
    );
}

#[test]
fn night_spares_what_is_lit() {
    let ops = painted("dot 0 0 1 #fff\nlit: dot 0 0 1 #fff", 0, true);
    assert_ne!(ops[0], ops[1]);
    assert_eq!(ops[1], dot(0.0, 1.0, 0xffffff));
}

#[test]
fn a_seed_fixes_the_picture() {
    assert_eq!(painted("peak 0 0 100 100", 1, false), painted("peak 0 0 100 100", 1, false));
    assert_ne!(painted("peak 0 0 100 100", 1, false), painted("peak 0 0 100 100", 2, false));
    assert_eq!(painted("seed 3: tree", 1, false), painted("seed 3: tree", 2, false));
}

#[test]
fn a_blot_names_its_word_and_leaves_the_drawing_balanced() {
    for (recipe, word) in [("at 1 2: dragon", "dragon"), ("at 1 2: dot 0 0 1+ #fff", "1+")] {
        let mut drawing = Drawing::default();
        assert_eq!(Brush::new(&mut drawing, 0).try_paint(recipe), Err(Blot(word.into())));
        assert_eq!(drawing.ops().last(), Some(&Op::Restore));
    }
}

#[test]
fn every_motif_of_the_kit_is_understood_and_defined_once() {
    for (index, line) in KIT_LINES.iter().enumerate() {
        let name = line.words[0];
        assert!(!KIT_LINES[..index].iter().any(|earlier| earlier.words[0] == name), "{name} is there twice");
        for night in [false, true] {
            let stage = "let W 390\nlet H 844\nlet Y 300\nlet K 1\nlet STAGE 1\nlet LAND 1\nlet INDEX 1\nlet SUMMIT 0\nlet WAVE 0";
            let mention = if line.verb == "def" { "" } else { "if " };
            painted(&format!("{stage}\n{mention}{name}"), 0, night);
        }
    }
}
