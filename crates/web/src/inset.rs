//! The ghost's small board.

use fangcun_app::App;
use fangcun_scene::{Drawing, Exhibit, point};
use wasm_bindgen::JsCast;
use web_sys::HtmlCanvasElement;

use crate::js;
use crate::painter::{Fit, Painter, Sprites, resize};
use crate::photo::Photos;

/// Enough for its largest place on a sharp screen.
const WIDTH_PX: f32 = 320.0;

#[derive(Default)]
pub(crate) struct Inset {
    canvas: Option<(HtmlCanvasElement, Fit)>,
    sprites: Sprites,
    painted: Drawing,
}

impl Inset {
    pub(crate) fn paint(&mut self, app: &App, photos: &Photos) -> Option<()> {
        let (table, layout) = app.ghost()?;
        if self.canvas.as_ref().is_none_or(|(canvas, _)| !canvas.is_connected()) {
            let canvas: HtmlCanvasElement = js::document().get_element_by_id("ghost")?.unchecked_into();
            let pixels = point(WIDTH_PX, (WIDTH_PX * layout.board.height / layout.board.width).round());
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
