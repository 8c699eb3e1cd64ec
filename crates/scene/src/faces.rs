//! Faces for rivals, each on a medal 48 across and centred on the origin.

use crate::{Brush, Drawing};

const FACES: &str = include_str!("../art/faces.art");

fn paint(drawing: &mut Drawing, recipe: &str) {
    Brush::new(drawing, 0).with(FACES).paint(recipe);
}

pub fn snail(drawing: &mut Drawing) {
    paint(drawing, "snail-face");
}

pub fn piglet(drawing: &mut Drawing) {
    paint(drawing, "piglet-face");
}

pub fn rabbit(drawing: &mut Drawing) {
    paint(drawing, "rabbit-face");
}

pub fn panda(drawing: &mut Drawing) {
    paint(drawing, "panda-face");
}

pub fn monkey(drawing: &mut Drawing) {
    paint(drawing, "monkey-face");
}

pub fn ox(drawing: &mut Drawing) {
    paint(drawing, "ox-face");
}

pub fn fox(drawing: &mut Drawing) {
    paint(drawing, "fox-face");
}

pub fn crane(drawing: &mut Drawing) {
    paint(drawing, "crane-face");
}

pub fn tiger(drawing: &mut Drawing) {
    paint(drawing, "tiger-face");
}

pub fn dragon(drawing: &mut Drawing) {
    paint(drawing, "dragon-face");
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_face_can_be_painted() {
        let faces =
            FACES.lines().filter_map(|line| line.strip_prefix("def ").filter(|name| name.ends_with("-face")));
        for face in faces {
            assert_eq!(Brush::new(&mut Drawing::default(), 0).with(FACES).try_paint(face), Ok(()));
        }
    }
}
