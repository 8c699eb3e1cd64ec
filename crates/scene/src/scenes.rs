//! The places of the world: one for each game, and one for each chapter of a campaign.

use fangcun_core::{Text, text};

use crate::{Brush, Drawing, Point, Shape, point};

/// The horizon of a recipe lies this far down, unless that would leave it narrower than [`LEAST_WIDTH`].
const HORIZON: f32 = 290.0;
const LEAST_WIDTH: f32 = 350.0;
const WINDOWS: [&str; 4] = [
    "M-34-62H34L82-26V26L34 62H-34L-82 26V-26Z",
    "M-20-62H20A62 62 0 0 1 20 62H-20A62 62 0 0 1-20-62Z",
    "M-50-42C-44-69 44-69 50-42C94-42 94 42 50 42C44 69-44 69-50 42C-94 42-94-42-50-42Z",
    "M-54-62H54L84 0L54 62H-54L-84 0Z",
];

/// A [recipe](crate::brush) that fills `W` by `H`, with its horizon at `Y`. A game's own may be a whole file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scene {
    pub recipe: &'static str,
    /// The recipe's `STAGE`, by which a place changes with the level.
    pub stage: u32,
}

pub const PEAKS: Scene = Scene::new("peaks");
pub const MARKET: Scene = Scene::new("market");
pub const DESK: Scene = Scene::new("desk");
pub const LAKE: Scene = Scene::new("night-lake");
pub const TOWER: Scene = Scene::new("tower");

pub struct Chapter {
    pub name: Text,
    pub scene: Scene,
}

pub const LEVELS_IN_A_CHAPTER: u32 = 20;

pub static CHAPTERS: [Chapter; 10] = {
    const fn chapter(en: &'static str, zh: &'static str, recipe: &'static str) -> Chapter {
        Chapter { name: text(en, zh), scene: Scene::new(recipe) }
    }
    [
        chapter("Water Town", "水乡", "water-town"),
        chapter("Bamboo Grove", "竹林", "bamboo-grove"),
        chapter("Singing Sands", "鸣沙山", "singing-sands"),
        chapter("Swallow Lane", "燕子巷", "lantern-lane"),
        chapter("Koi Pond", "锦鲤池", "koi-pond"),
        chapter("Moon Garden", "揽月园", "moon-garden"),
        chapter("Nine Streams", "九溪", "nine-streams"),
        chapter("Tea Hills", "茶山", "tea-hills"),
        chapter("Ink Mountains", "水墨山", "ink-mountains"),
        chapter("New Year Snow", "瑞雪迎春", "new-year"),
    ]
};

impl Chapter {
    /// Levels count from 1, and the chapters begin again after the last.
    pub fn of(level: u32) -> &'static Chapter {
        &CHAPTERS[(level.saturating_sub(1) / LEVELS_IN_A_CHAPTER) as usize % CHAPTERS.len()]
    }
}

impl Scene {
    pub const fn new(recipe: &'static str) -> Scene {
        Scene { recipe, stage: 0 }
    }

    /// Levels count from 1.
    pub const fn at_level(self, level: u32) -> Scene {
        Scene { stage: level.saturating_sub(1), ..self }
    }

    /// From 0 0 to `size`, which it may overrun. It comes to thousands of shapes, so paint it once and keep it.
    pub fn draw(self, drawing: &mut Drawing, size: Point, horizon: f32, night: bool) {
        drawing.group(|drawing| self.brush(drawing, size, horizon).night(night).paint(self.recipe));
    }

    /// Through a framed garden window, 188 by 148 around 0 0. Shapes repeat after four.
    pub fn draw_in_window(self, drawing: &mut Drawing, shape: u8, night: bool) {
        let outline = WINDOWS[usize::from(shape) % WINDOWS.len()];
        Brush::new(drawing, 0).set("d", outline).paint("window-back d");
        drawing.group(|drawing| {
            drawing.clip(Shape::path(outline)).translate(point(-88.0, -88.0));
            self.draw(drawing, point(176.0, 156.0), 112.0, night);
        });
        Brush::new(drawing, 0).set("d", outline).paint("line d GOLD 3.5");
    }

    fn brush(self, drawing: &mut Drawing, size: Point, horizon: f32) -> Brush<'_> {
        // The last bound keeps a sliver of a window from asking for a mile of hills.
        let zoom = (horizon / HORIZON).min(size.x / LEAST_WIDTH).max(size.x.max(size.y) / 1400.0);
        let brush = Brush::new(drawing.scale(zoom), 0).set("STAGE", self.stage as f32);
        brush.set("W", size.x / zoom).set("H", size.y / zoom).set("Y", horizon / zoom)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_scene_is_painted_whole_at_any_aspect_in_few_enough_shapes() {
        let chapters = CHAPTERS.iter().map(|chapter| chapter.scene);
        for scene in [PEAKS, MARKET, DESK, LAKE, TOWER].into_iter().chain(chapters) {
            for (size, horizon) in [(point(320.0, 568.0), 110.0), (point(2560.0, 1440.0), 850.0)] {
                for (level, night) in [(1, false), (30, true)] {
                    let mut drawing = Drawing::default();
                    let brush = scene.at_level(level).brush(&mut drawing, size, horizon).night(night);
                    assert_eq!(brush.try_paint(scene.recipe), Ok(()), "{}", scene.recipe);
                    let count = drawing.ops().len();
                    assert!((300..12_000).contains(&count), "{}: {count}", scene.recipe);
                }
            }
        }
    }

    #[test]
    fn a_chapter_has_twenty_levels() {
        let names = [0, 20, 21, 200].map(|level| Chapter::of(level).name.en);
        assert_eq!(names, ["Water Town", "Water Town", "Bamboo Grove", "New Year Snow"]);
    }
}
