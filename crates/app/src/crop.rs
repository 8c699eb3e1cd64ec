//! Choosing the square of a photo to play with.

use fangcun_scene::{Point, Rect, rect};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Crop {
    aspect: f32,
    /// Zoom, and the place across and down, each from 0 to 1.
    pub sliders: [f32; 3],
}

impl Crop {
    const CLOSEST: f32 = 3.0;

    /// The largest square, in the middle.
    pub(crate) fn new(aspect: f32) -> Crop {
        Crop { aspect, sliders: [0.0, 0.5, 0.5] }
    }

    /// In fractions of the photo.
    pub(crate) fn part(self) -> Rect {
        let [zoom, across, down] = self.sliders;
        let zoom = 1.0 + zoom * (Crop::CLOSEST - 1.0);
        let (width, height) = ((1.0 / self.aspect).min(1.0) / zoom, self.aspect.min(1.0) / zoom);
        rect((1.0 - width) * across, (1.0 - height) * down, width, height)
    }

    pub(crate) fn drag(&mut self, by: Point) {
        let part = self.part();
        for (slider, (moved, side)) in
            self.sliders[1..].iter_mut().zip([(by.x, part.width), (by.y, part.height)])
        {
            if side < 1.0 {
                *slider = (*slider - moved * side / (1.0 - side)).clamp(0.0, 1.0);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use fangcun_scene::point;

    #[test]
    fn the_square_follows_a_drag_and_stays_on_the_photo() {
        let mut crop = Crop::new(2.0);
        assert_eq!(crop.part(), rect(0.25, 0.0, 0.5, 1.0));
        crop.drag(point(9.0, 9.0));
        assert_eq!(crop.part(), rect(0.0, 0.0, 0.5, 1.0));
    }
}
