//! The board's canvas, its size and its coordinates; and the canvas above the screen on which pieces fly.

use fangcun_app::App;
use fangcun_scene::{Drawing, Flight, Layout, Op, Point, Rect, point, rect};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlCanvasElement, ResizeObserver};

use crate::js;
use crate::pace::Pace;
use crate::painter::{Fit, Painter, Sprites, WHOLE, context_of, copy, pixel_ratio, resize};
use crate::photo::Photos;

/// Half of what an iOS canvas holds.
const MOST_PIXELS: f32 = 8_000_000.0;
/// A board sinks towards the thumb: at most this share of the spare height, and this many CSS pixels, stay under it.
const BELOW: (f32, f32) = (0.3, 56.0);
const FLIGHT_RATIO: f32 = 1.5;

pub(crate) struct Stage {
    pub pace: Pace,
    canvas: Option<HtmlCanvasElement>,
    observer: Option<ResizeObserver>,
    /// In CSS pixels; `None` until it is measured again.
    size: Option<Point>,
    /// The layout that the sprites were painted for, since a backdrop depends on its shape.
    layout: Layout,
    sprites: Sprites,
    painted: Option<(Drawing, Fit)>,
    /// Where the board and the HUD's goals are in the viewport, while anything flies between them.
    airspace: Option<(Rect, Vec<Rect>)>,
}

impl Stage {
    /// `resized` is called when the board's element changes its size.
    pub(crate) fn new(resized: fn()) -> Stage {
        let observer = ResizeObserver::new(&js::callback(move |_| resized()));
        Stage {
            pace: Pace::default(),
            canvas: None,
            observer: observer.ok(),
            size: None,
            layout: Layout::default(),
            sprites: Sprites::default(),
            painted: None,
            airspace: None,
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
        let ratio = pixel_ratio().min(self.pace.finest_ratio()).min((MOST_PIXELS / (size.x * size.y)).sqrt());
        let mut fit = Fit::new(layout.extent, (size.x * ratio).round(), (size.y * ratio).round(), true);
        let spare = size.y * ratio - layout.extent.height * fit.scale;
        fit.origin.y += (spare / 2.0 - (spare * BELOW.0).min(BELOW.1 * ratio)).round();
        Some((ratio, fit))
    }

    pub(crate) fn paint(&mut self, app: &App, photos: &Photos) -> Option<()> {
        let (table, layout) = app.exhibit()?;
        if std::mem::replace(&mut self.layout, layout) != layout {
            self.forget_sprites();
        }
        let ((ratio, fit), canvas, size) = (self.fit(layout)?, self.canvas.clone()?, self.size?);
        if self.painted.as_ref().is_none_or(|(_, before)| *before != fit) {
            tell_margins((fit.origin + point(layout.extent.x, layout.extent.y) * fit.scale) * (1.0 / ratio));
        }
        let mut drawing = Drawing::default();
        table.draw(&mut drawing);
        let frame = Some((drawing, fit));
        if resize(&canvas, size * ratio) || self.painted != frame {
            self.painted = frame;
            let drawing = &self.painted.as_ref()?.0;
            let mut painter =
                Painter { sprites: &mut self.sprites, table: Some(table), photo: photos.chosen() };
            painter.paint(&canvas, drawing, fit)?;

            let flights: Vec<Flight> = drawing
                .ops()
                .iter()
                .filter_map(|op| if let Op::Flight(own) = op { Some(*own) } else { None })
                .collect();
            if !flights.is_empty() {
                let (board, goals) = self.airspace.get_or_insert_with(|| (bounds_of(&canvas), goals()));
                paint_flights(&mut painter, &flights, (ratio, fit), *board, goals);
            } else if self.airspace.take().is_some() {
                sky()?.set_hidden(true);
            }
        }
        Some(())
    }

    /// Paints one sprite that the view will want, so that no frame has to. Returns whether there was one.
    pub(crate) fn bake_ahead(&mut self, app: &App, photos: &Photos) -> Option<()> {
        let (table, _) = app.exhibit().filter(|_| self.painted.is_some())?;
        let id = table.sprites_to_come().into_iter().find(|&id| !self.sprites.has(id))?;
        let mut painter = Painter { sprites: &mut self.sprites, table: Some(table), photo: photos.chosen() };
        // A browser only notes what is drawn on a canvas, until that canvas is first copied.
        copy(&context_of(&js::new_canvas(1, 1)?)?, painter.sprite(id)?, WHOLE, WHOLE).ok()
    }

    /// Whether the canvas has been measured and painted, and has its sprites.
    pub(crate) fn is_settled(&self) -> bool {
        self.painted.is_some() && self.size.is_some()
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

/// The styles close Fang and the HUD in on the board by the room that it leaves beside and above it.
fn tell_margins(corner: Point) {
    let style = js::get(&js::document(), "body.style");
    for (name, pixels) in [("--beside", corner.x), ("--above", corner.y)] {
        js::call(&style, "setProperty", &[name.into(), format!("{}px", pixels as u32).into()]);
    }
}

fn sky() -> Option<HtmlCanvasElement> {
    js::document().get_element_by_id("flights").map(JsCast::unchecked_into)
}

fn goals() -> Vec<Rect> {
    let picture =
        |index| js::document().query_selector(&format!(".goals>:nth-child({index})>canvas")).ok()?;
    (1..).map_while(picture).map(|picture| bounds_of(&picture)).collect()
}

/// `board` and `goals` are in the viewport.
fn paint_flights(
    painter: &mut Painter,
    flights: &[Flight],
    (ratio, fit): (f32, Fit),
    board: Rect,
    goals: &[Rect],
) -> Option<()> {
    let (sky, unit) = (sky()?, fit.scale / ratio);
    let origin = point(board.x, board.y) + fit.origin * (1.0 / ratio);
    // The scale of the fit stays the board's, so that the two canvases share their sprites.
    let mut drawing = Drawing::default();
    drawing.scale(FLIGHT_RATIO / ratio);
    for flight in flights {
        let goal = goals.get(flight.goal).copied().unwrap_or(rect(board.center().x, 0.0, unit, unit));
        let goal =
            Rect::around((goal.center() - origin) * (1.0 / unit), goal.width / unit, goal.height / unit);
        drawing.sprite(flight.sprite, flight.place(goal));
    }
    let viewport = |side| js::get(&js::window(), side).as_f64().unwrap_or(0.0) as f32;
    sky.set_hidden(false);
    resize(&sky, point(viewport("innerWidth"), viewport("innerHeight")) * FLIGHT_RATIO);
    painter.paint(&sky, &drawing, Fit { scale: fit.scale, origin: origin * FLIGHT_RATIO })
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
