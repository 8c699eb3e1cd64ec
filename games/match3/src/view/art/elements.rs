//! The recipes of all that is neither gem, face nor light.

use fangcun_scene::{Brush, Color, Drawing};

/// The recipe is given `number` as `N`, and `color` as `C`.
pub(super) fn paint(drawing: &mut Drawing, recipe: &str, number: u8, color: Color) {
    let brush = Brush::new(drawing, number.into()).with(include_str!("elements.art"));
    let outcome = brush.set("N", f32::from(number)).set("C", color).try_paint(recipe);
    debug_assert_eq!(outcome, Ok(()));
}
