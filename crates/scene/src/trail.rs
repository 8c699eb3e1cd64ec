//! The pictures of a map: stretches of road with five levels each, and the view at the end of each chapter.

use fangcun_core::{Text, text};

use crate::scenes::{CHAPTERS, Scene};
use crate::{Brush, Drawing, Point, point, rect};

pub const STRETCH_HEIGHT: i32 = 440;
pub const VISTA_HEIGHT: i32 = 400;
/// How far a picture reaches into the one above it, with its trees or its clouds.
pub const OVERHANG: i32 = 130;
/// From the middle of a stretch's top edge: where each stone lies on the road, and a bend on the way to it.
pub const STONES: [[(i32, i32); 2]; 5] = [
    [(24, 386), (100, 440)],
    [(-123, 322), (-70, 374)],
    [(122, 192), (0, 214)],
    [(30, 106), (92, 128)],
    [(-86, 46), (-36, 90)],
];
pub const CHEST: (i32, i32) = (122, 66);
pub const GATE: (i32, i32) = (-100, -86);

/// The chapters of a journey whose scenes are not those of [`CHAPTERS`]. It is always night there.
const NIGHTS: [Text; 2] = [text("Firefly Shore", "萤火滩"), text("River of Stars", "星河")];

/// The country through which one chapter's road runs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Country {
    /// The recipes' `LAND`.
    pub land: u8,
    pub scene: Scene,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tile {
    /// They count from the start of the road, and every other one is mirrored. A summit ends at a gate.
    Stretch { index: u8, is_summit: bool },
    /// Under clouds, unless nothing lies beyond it.
    Vista { is_last: bool },
    /// The far hills, which stay at the top of the screen.
    Skyline,
}

impl Country {
    /// `scene` lies behind the first level of this chapter, which counts from 0.
    pub fn of(scene: Scene, chapter: u32) -> Country {
        let by_day = CHAPTERS.iter().position(|own| own.scene == scene);
        Country { land: by_day.unwrap_or(CHAPTERS.len() + chapter as usize % NIGHTS.len()) as u8, scene }
    }

    pub fn name(self) -> Text {
        CHAPTERS
            .get(usize::from(self.land))
            .map_or(NIGHTS[usize::from(self.land) % NIGHTS.len()], |own| own.name)
    }

    /// From 0 0 to `size`, which includes the overhang.
    pub fn draw(self, tile: Tile, drawing: &mut Drawing, size: Point, night: bool) {
        let _ = self.try_draw(tile, drawing, size, night);
    }

    fn try_draw(
        self,
        tile: Tile,
        drawing: &mut Drawing,
        size: Point,
        night: bool,
    ) -> Result<(), crate::brush::Blot> {
        let night = night || usize::from(self.land) >= CHAPTERS.len();
        if tile == Tile::Skyline {
            self.scene.draw(drawing, size, size.y * 0.84, night);
            return Ok(());
        }
        let zoom = size.y / (tile.height() + OVERHANG) as f32;
        let width = size.x / zoom;
        drawing.scale(zoom).translate(point(0.0, OVERHANG as f32));
        let (recipe, index, flag) = match tile {
            Tile::Stretch { index, is_summit } => ("at W/2 0 1-INDEX%2*2: stretch-of-road", index, is_summit),
            _ => {
                let whole = point(width, VISTA_HEIGHT as f32);
                drawing.group(|drawing| {
                    self.scene.draw(
                        drawing.clip(rect(0.0, 0.0, whole.x, whole.y + 4.0)),
                        whole + point(0.0, 4.0),
                        290.0,
                        night,
                    );
                });
                ("if 1-SUMMIT: cloud-sea", 0, tile == Tile::Vista { is_last: true })
            }
        };
        let brush =
            Brush::new(drawing, index.into()).night(night).set("W", width).set("LAND", f32::from(self.land));
        brush.set("INDEX", f32::from(index)).set("SUMMIT", f32::from(u8::from(flag))).try_paint(recipe)
    }
}

impl Tile {
    pub fn height(self) -> i32 {
        if matches!(self, Tile::Vista { .. }) { VISTA_HEIGHT } else { STRETCH_HEIGHT }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scenes::LAKE;

    #[test]
    fn every_country_is_painted_whole_and_has_a_name_of_its_own() {
        let by_day = CHAPTERS.iter().map(|chapter| Country::of(chapter.scene, 0));
        let mut names = Vec::new();
        for country in by_day.chain([0, 1].map(|chapter| Country::of(LAKE, chapter))) {
            let stretches = (0..4).map(|index| Tile::Stretch { index, is_summit: index == 3 });
            for tile in stretches.chain([Tile::Vista { is_last: false }]) {
                let painted = country.try_draw(tile, &mut Drawing::default(), point(1200.0, 570.0), true);
                assert_eq!(painted, Ok(()), "{country:?} {tile:?}");
            }
            assert!(!names.contains(&country.name().en));
            names.push(country.name().en);
        }
    }
}
