//! The ghost's small board.

use fangcun_app::App;
use fangcun_scene::{Drawing, Exhibit, point};
use wasm_bindgen::JsCast;
use web_sys::HtmlCanvasElement;

use crate::js;
use crate::painter::{Fit, Painter, Sprites, pixel_ratio, resize};
use crate::photo::Photos;

#[derive(Default)]
pub(crate) struct Inset {
    /// Measured when it first appears, and not in every frame.
    canvas: Option<(HtmlCanvasElement, Fit)>,
    sprites: Sprites,
    painted: Drawing,
}

impl Inset {
    pub(crate) fn paint(&mut self, app: &App, photos: &Photos) -> Option<()> {
        let (table, layout) = app.ghost()?;
        if self.canvas.as_ref().is_none_or(|(canvas, _)| !canvas.is_connected()) {
            let canvas: HtmlCanvasElement = js::document().get_element_by_id("ghost")?.unchecked_into();
            let pixels = point(canvas.client_width().max(1) as f32, canvas.client_height().max(1) as f32)
                * pixel_ratio();
            resize(&canvas, pixels);
            *self = Inset {
                canvas: Some((canvas, Fit::new(layout.board, pixels.x, pixels.y, false))),
                ..Inset::default()
            };
        }
        let (mut drawing, (canvas, fit)) = (Drawing::default(), self.canvas.as_ref()?);
        table.draw(&mut drawing);
        if drawing != self.painted {
            self.painted = drawing;
            Painter {
                sprites: &mut self.sprites,
                table: Some(Exhibit::Table(table)),
                photo: photos.chosen(),
            }
            .paint(canvas, &self.painted, *fit)?;
        }
        Some(())
    }
}
