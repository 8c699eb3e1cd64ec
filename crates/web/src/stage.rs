//! The board's canvas, its size and its coordinates; and the smaller canvases inside screens.

use fangcun_app::{App, Art};
use fangcun_scene::{Drawing, Layout, Point, Rect, point, rect};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlCanvasElement, ResizeObserver};

use crate::js;
use crate::painter::{self, Fit, Painter, Sprites};
use crate::photo::Photos;

/// Half of what an iOS canvas holds.
const MOST_PIXELS: f32 = 8_000_000.0;
const SCORE_CARD_PX: (u32, u32) = (900, 1300);

pub(crate) struct Stage {
    canvas: Option<HtmlCanvasElement>,
    observer: Option<ResizeObserver>,
    /// In CSS pixels; `None` until it is measured again.
    size: Option<Point>,
    /// The layout that the sprites were painted for, since a backdrop depends on its shape.
    layout: Layout,
    sprites: Sprites,
    painted: Option<(Drawing, Fit)>,
}

impl Stage {
    /// `resized` is called when the board's element changes its size.
    pub(crate) fn new(resized: fn()) -> Stage {
        let observer = ResizeObserver::new(&js::callback(move |_| resized()));
        Stage {
            canvas: None,
            observer: observer.ok(),
            size: None,
            layout: Layout::default(),
            sprites: Sprites::default(),
            painted: None,
        }
    }

    /// Takes up the board's element, and returns its shape if that has to be told to the shell.
    pub(crate) fn follow(&mut self, board: Option<&Element>) -> Option<f32> {
        if self.canvas.as_ref().map(AsRef::as_ref) != board {
            let observer = self.observer.as_ref()?;
            observer.disconnect();
            board.inspect(|board| observer.observe(board));
            (self.canvas, self.size, self.painted) = (board.cloned().map(JsCast::unchecked_into), None, None);
        }
        let bounds = bounds_of(self.canvas.as_ref().filter(|_| self.size.is_none())?);
        self.size = Some(point(bounds.width, bounds.height));
        Some(bounds.width / bounds.height)
    }

    pub(crate) fn forget_size(&mut self) {
        self.size = None;
    }

    pub(crate) fn forget_sprites(&mut self) {
        (self.sprites, self.painted) = (Sprites::default(), None);
    }

    /// Canvas pixels to a CSS pixel, and how the layout lies on them.
    fn fit(&self, layout: Layout) -> Option<(f32, Fit)> {
        let size = self.size?;
        let ratio = pixel_ratio().min((MOST_PIXELS / (size.x * size.y)).sqrt());
        Some((ratio, Fit::new(layout.extent, (size.x * ratio).round(), (size.y * ratio).round(), true)))
    }

    pub(crate) fn paint(&mut self, app: &App, photos: &Photos) -> Option<()> {
        let (table, layout) = app.table()?;
        if std::mem::replace(&mut self.layout, layout) != layout {
            self.forget_sprites();
        }
        let ((ratio, fit), canvas, size) = (self.fit(layout)?, self.canvas.as_ref()?, self.size?);
        let mut drawing = Drawing::default();
        table.draw(&mut drawing);
        let frame = Some((drawing, fit));
        if resize(canvas, size * ratio) || self.painted != frame {
            self.painted = frame;
            let mut painter =
                Painter { sprites: &mut self.sprites, table: Some(table), photo: photos.chosen() };
            painter.paint(canvas, &self.painted.as_ref()?.0, fit)?;
        }
        Some(())
    }

    /// A place in the viewport, in the view's units.
    pub(crate) fn to_view(&self, at: Point, layout: Layout) -> Option<Point> {
        let ((ratio, fit), bounds) = (self.fit(layout)?, bounds_of(self.canvas.as_ref()?));
        Some(((at - point(bounds.x, bounds.y)) * ratio - fit.origin) * (1.0 / fit.scale))
    }

    pub(crate) fn board_in_viewport(&self, layout: Layout) -> Option<Rect> {
        let ((ratio, fit), bounds, board) =
            (self.fit(layout)?, bounds_of(self.canvas.as_ref()?), layout.board);
        let (corner, unit) =
            ((fit.origin + point(board.x, board.y) * fit.scale) * (1.0 / ratio), fit.scale / ratio);
        Some(rect(bounds.x + corner.x, bounds.y + corner.y, board.width * unit, board.height * unit))
    }
}

fn pixel_ratio() -> f32 {
    js::window().device_pixel_ratio() as f32
}

pub(crate) fn bounds_of(element: &Element) -> Rect {
    let bounds = element.get_bounding_client_rect();
    rect(
        bounds.x() as f32,
        bounds.y() as f32,
        bounds.width().max(1.0) as f32,
        bounds.height().max(1.0) as f32,
    )
}

/// Returns whether that changed it, and so wiped it.
fn resize(canvas: &HtmlCanvasElement, pixels: Point) -> bool {
    let wanted = (pixels.x.round() as u32, pixels.y.round() as u32);
    let differs = (canvas.width(), canvas.height()) != wanted;
    if differs {
        canvas.set_width(wanted.0);
        canvas.set_height(wanted.1);
    }
    differs
}

/// Fills a square canvas, or gives an image its source.
pub(crate) fn paint_art(element: &Element, art: Art, app: &App, photos: &Photos) -> Option<()> {
    let canvas = match art {
        Art::ScoreCard => js::new_canvas(SCORE_CARD_PX.0, SCORE_CARD_PX.1)?,
        _ => {
            // Not the bounding box, which an opening animation scales.
            let side = element.client_width().max(24) as f32 * pixel_ratio().max(2.0);
            resize(element.unchecked_ref(), point(side, side));
            element.clone().unchecked_into()
        }
    };
    let (width, height) = (canvas.width() as f32, canvas.height() as f32);
    if let Art::Uncropped(part) = art {
        return painter::copy(
            &painter::context_of(&canvas)?,
            photos.uncropped()?,
            part,
            rect(0.0, 0.0, width, height),
        )
        .ok();
    }
    app.with_scene(art, &mut |scene| {
        let mut painter =
            Painter { sprites: &mut Sprites::default(), table: scene.table, photo: photos.chosen() };
        painter.paint(&canvas, scene.drawing, Fit::new(scene.extent, width, height, false));
    })?;
    if art == Art::ScoreCard {
        element.set_attribute("src", &canvas.to_data_url().ok()?).ok()?;
    }
    Some(())
}
