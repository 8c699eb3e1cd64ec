//! The pictures inside screens. Scenes are painted one at a time between frames, and kept.

use fangcun_app::{App, Art, Figure};
use fangcun_scene::{Drawing, Exhibit, Point, point, rect};
use js_sys::Function;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlCanvasElement, ResizeObserver};

use crate::js;
use crate::painter::{self, Fit, Painter, Sprites};
use crate::photo::Photos;

const SCORE_CARD_PX: (u32, u32) = (900, 1440);
/// A scene is soft enough to do without a phone's third pixel.
const FINEST_SCENE_RATIO: f32 = 2.0;
const LONGEST_FIGURE_PX: f32 = 1100.0;
const MOST_SCENE_PIXELS: f32 = 4_000_000.0;
const MOST_KEPT_PIXELS: u32 = 6_000_000;

pub(crate) struct Gallery {
    /// Each slow picture on screen, and the size in CSS pixels for which it is painted.
    hung: Vec<(Element, Figure, Point)>,
    /// The most recently used last.
    kept: Vec<(Figure, Point, HtmlCanvasElement)>,
    /// While the page starts, even the small pictures wait for the first frame.
    held_back: Option<Vec<(Element, Art, Point)>>,
    observer: Option<ResizeObserver>,
    catch_up: Function,
    timer: Option<i32>,
}

impl Gallery {
    /// `resized` must call [`Gallery::catch_up_soon`], and `due` must call [`Gallery::catch_up`].
    pub(crate) fn new(resized: fn(), due: fn()) -> Gallery {
        let observer = ResizeObserver::new(&js::callback(move |_| resized())).ok();
        let catch_up = js::callback(move |_| due());
        Gallery {
            hung: Vec::new(),
            kept: Vec::new(),
            held_back: Some(Vec::new()),
            observer,
            catch_up,
            timer: None,
        }
    }

    pub(crate) fn hang(&mut self, pictures: Vec<(Element, Art)>, app: &App, photos: &Photos) {
        // All are measured before any is resized, so that the page is laid out once.
        let sizes: Vec<Point> = pictures.iter().map(|(element, _)| size_of(element)).collect();
        for ((element, art), size) in pictures.into_iter().zip(sizes) {
            match art {
                Art::Kit(figure) if figure.is_slow() => {
                    self.take_down(Some(&element));
                    let is_shown = self.show_kept(&element, figure, size).is_some();
                    // The observer reports once the frame is laid out, and so the board is painted first.
                    self.observer.as_ref().inspect(|observer| observer.observe(&element));
                    self.hung.push((element, figure, if is_shown { size } else { Point::default() }));
                }
                _ => match &mut self.held_back {
                    Some(held_back) => {
                        held_back.retain(|(own, ..)| *own != element);
                        held_back.push((element, art, size));
                        self.call_back_in(0.0);
                    }
                    None => paint_small(&element, art, size, app, photos),
                },
            }
        }
    }

    /// Forgets `element`, and all that have left the document.
    fn take_down(&mut self, element: Option<&Element>) {
        self.hung.retain(|(own, ..)| {
            let stays = own.is_connected() && Some(own) != element;
            self.observer.as_ref().filter(|_| !stays).inspect(|observer| observer.unobserve(own));
            if !own.is_connected() {
                own.unchecked_ref::<HtmlCanvasElement>().set_width(0);
            }
            stays
        });
    }

    pub(crate) fn catch_up_soon(&mut self) {
        // While a window is being dragged to a new size, the old scene is stretched.
        let is_stretched = self.held_back.is_none() && self.hung.iter().all(|(.., painted)| painted.x > 0.0);
        self.call_back_in(if is_stretched { 120.0 } else { 0.0 });
    }

    pub(crate) fn call_back_in(&mut self, ms: f64) {
        self.timer.take().inspect(|&timer| js::window().clear_timeout_with_handle(timer));
        self.timer = js::after(ms, &self.catch_up);
    }

    /// Paints one picture that is missing or of the wrong size, if there is one: the largest in view first.
    pub(crate) fn catch_up(&mut self, app: &App, photos: &Photos) -> Option<()> {
        if let Some(held_back) = self.held_back.take() {
            for (element, art, size) in held_back.into_iter().filter(|(element, ..)| element.is_connected()) {
                paint_small(&element, art, size, app, photos);
            }
            return Some(());
        }
        self.take_down(None);
        let due = self.hung.iter_mut().map(|hung| (size_of(&hung.0), hung));
        let (size, (element, figure, painted)) = due
            .filter(|(size, hung)| size.x * size.y > 0.0 && hung.2 != *size)
            .min_by_key(|(size, hung)| (is_out_of_view(&hung.0), -(size.x * size.y / 1000.0) as i32))?;
        let (element, figure) = (element.clone(), *figure);
        *painted = size;
        if self.show_kept(&element, figure, size).is_none() {
            let canvas = js::new_canvas(1, 1)?;
            let finest = FINEST_SCENE_RATIO.min((MOST_SCENE_PIXELS / (size.x * size.y)).sqrt());
            paint_figure(&canvas, figure, size, painter::pixel_ratio().min(finest));
            self.kept.push((figure, size, canvas));
            while self.kept.iter().map(|(.., own)| own.width() * own.height()).sum::<u32>() > MOST_KEPT_PIXELS
            {
                // Safari frees a canvas's memory late, unless it is emptied.
                self.kept.remove(0).2.set_width(0);
            }
            self.show_kept(&element, figure, size);
            js::call(&js::get(&js::window(), "performance"), "mark", &["fangcun:scene".into()]);
        }
        Some(())
    }

    fn show_kept(&mut self, element: &Element, figure: Figure, size: Point) -> Option<()> {
        let kept = self.kept.remove(self.kept.iter().position(|own| (own.0, own.1) == (figure, size))?);
        self.kept.push(kept);
        let (source, canvas) = (&self.kept.last()?.2, element.unchecked_ref());
        let pixels = point(source.width() as f32, source.height() as f32);
        painter::resize(canvas, pixels);
        let (context, whole) = (painter::context_of(canvas)?, rect(0.0, 0.0, pixels.x, pixels.y));
        context.clear_rect(0.0, 0.0, pixels.x.into(), pixels.y.into());
        painter::copy(&context, source, painter::WHOLE, whole).ok()?;
        element.set_attribute("data-painted", "").ok()
    }
}

fn is_out_of_view(element: &Element) -> bool {
    let bounds = element.get_bounding_client_rect();
    bounds.bottom() < 0.0 || js::get(&js::window(), "innerHeight").as_f64() < Some(bounds.top())
}

/// Not the bounding box, which an opening animation scales.
fn size_of(element: &Element) -> Point {
    point(element.client_width() as f32, element.client_height() as f32)
}

fn paint_small(element: &Element, art: Art, size: Point, app: &App, photos: &Photos) {
    let Art::Kit(figure) = art else {
        paint_art(element, art, size.x, app, photos);
        return;
    };
    let size = if size.x < figure.least_size().x { figure.least_size() } else { size };
    let ratio = painter::pixel_ratio().max(2.0).min(LONGEST_FIGURE_PX / size.x.max(size.y));
    paint_figure(element.unchecked_ref(), figure, size, ratio);
}

fn paint_figure(canvas: &HtmlCanvasElement, figure: Figure, size: Point, ratio: f32) {
    let mut drawing = Drawing::default();
    figure.draw(&mut drawing, size);
    painter::resize(canvas, size * ratio);
    let mut painter = Painter { sprites: &mut Sprites::default(), table: None, photo: None };
    painter.paint(canvas, &drawing, Fit { scale: ratio, origin: Point::default() });
}

/// Fills a square canvas, or gives an image its source.
fn paint_art(element: &Element, art: Art, side: f32, app: &App, photos: &Photos) -> Option<()> {
    let canvas = match art {
        Art::ScoreCard => js::new_canvas(SCORE_CARD_PX.0, SCORE_CARD_PX.1)?,
        _ => {
            let side = side.max(24.0) * painter::pixel_ratio().max(2.0);
            painter::resize(element.unchecked_ref(), point(side, side));
            element.clone().unchecked_into()
        }
    };
    let (width, height) = (canvas.width() as f32, canvas.height() as f32);
    if let Art::Uncropped(part) = art {
        let whole = rect(0.0, 0.0, width, height);
        return painter::copy(&painter::context_of(&canvas)?, photos.uncropped()?, part, whole).ok();
    }
    app.with_scene(art, &mut |scene| {
        let mut painter = Painter {
            sprites: &mut Sprites::default(),
            table: scene.table.map(Exhibit::Table),
            photo: photos.chosen(),
        };
        painter.paint(&canvas, scene.drawing, Fit::new(scene.extent, width, height, false));
    })?;
    if art == Art::ScoreCard {
        element.set_attribute("src", &canvas.to_data_url().ok()?).ok()?;
    }
    Some(())
}
