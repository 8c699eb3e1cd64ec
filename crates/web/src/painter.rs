//! Paints a display list on a canvas, and keeps its sprites.

use std::f64::consts::TAU;

use fangcun_scene::{Align, Drawing, Exhibit, Label, Op, Paint, Point, Rect, Shape};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{CanvasGradient, CanvasRenderingContext2d as Context, HtmlCanvasElement, Path2d};

use crate::js;

/// Text is set at this size and then scaled, because browsers round or refuse tiny fonts.
const FONT_PX: f64 = 40.0;
const FONT: &str = "800 40px ui-rounded,system-ui,-apple-system,'PingFang SC','Noto Sans CJK SC',sans-serif";
const LARGEST_SPRITE_PX: f32 = 2048.0;
pub(crate) const WHOLE: Rect = fangcun_scene::rect(0.0, 0.0, 1.0, 1.0);

/// How a drawing's units lie on a canvas, in its pixels.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Fit {
    pub scale: f32,
    pub origin: Point,
}

impl Fit {
    /// `extent` in the middle of a canvas. With `snap`, units are whole pixels, so that cells are sharp.
    pub(crate) fn new(extent: Rect, width: f32, height: f32, snap: bool) -> Fit {
        let scale = (width / extent.width).min(height / extent.height);
        let scale = if snap && scale > 16.0 { scale.floor() } else { scale };
        let origin = fangcun_scene::point(width, height) * 0.5 - extent.center() * scale;
        Fit { scale, origin: fangcun_scene::point(origin.x.round(), origin.y.round()) }
    }
}

#[derive(Default)]
pub(crate) struct Sprites {
    scale: f32,
    baked: Vec<(u32, HtmlCanvasElement)>,
}

impl Sprites {
    pub(crate) fn has(&self, id: u32) -> bool {
        self.baked.iter().any(|(baked, _)| *baked == id)
    }
}

pub(crate) struct Painter<'a> {
    pub sprites: &'a mut Sprites,
    pub table: Option<Exhibit<'a>>,
    pub photo: Option<&'a HtmlCanvasElement>,
}

pub(crate) fn context_of(canvas: &HtmlCanvasElement) -> Option<Context> {
    Some(canvas.get_context("2d").ok()??.unchecked_into())
}

pub(crate) fn pixel_ratio() -> f32 {
    js::window().device_pixel_ratio() as f32
}

/// Returns whether that changed it, and so wiped it.
pub(crate) fn resize(canvas: &HtmlCanvasElement, pixels: Point) -> bool {
    let wanted = (pixels.x.round() as u32, pixels.y.round() as u32);
    let differs = (canvas.width(), canvas.height()) != wanted;
    if differs {
        canvas.set_width(wanted.0);
        canvas.set_height(wanted.1);
    }
    differs
}

impl Painter<'_> {
    pub(crate) fn paint(&mut self, canvas: &HtmlCanvasElement, drawing: &Drawing, fit: Fit) -> Option<()> {
        if self.sprites.scale != fit.scale {
            *self.sprites = Sprites { scale: fit.scale, baked: Vec::new() };
        }
        let context = context_of(canvas)?;
        context.clear_rect(0.0, 0.0, canvas.width().into(), canvas.height().into());
        self.run(&context, drawing, (fit.scale, fit.scale), fit.origin);
        Some(())
    }

    fn run(&mut self, context: &Context, drawing: &Drawing, (across, down): (f32, f32), origin: Point) {
        context.save();
        let _ = context.translate(origin.x.into(), origin.y.into());
        let _ = context.scale(across.into(), down.into());
        context.set_line_cap("round");
        context.set_line_join("round");
        context.set_text_baseline("middle");
        // Setting a font makes the browser bring the document's styles up to date.
        if drawing.ops().iter().any(|op| matches!(op, Op::Text(_))) {
            context.set_font(FONT);
        }
        // Opacity and pixels to a unit, now and at each save.
        let (mut now, mut saved) = ((1.0, across), Vec::new());
        for op in drawing.ops() {
            match op {
                Op::Save => {
                    saved.push(now);
                    context.save();
                }
                Op::Restore => {
                    now = saved.pop().unwrap_or(now);
                    context.restore();
                }
                Op::Alpha(alpha) => {
                    now.0 *= alpha;
                    context.set_global_alpha(now.0.into());
                }
                Op::Scale(x, y) => {
                    now.1 *= x.abs().max(y.abs());
                    let _ = context.scale((*x).into(), (*y).into());
                }
                Op::Shadow { color, blur, offset } => {
                    context.set_shadow_color(&color.css());
                    context.set_shadow_blur((blur * now.1).into());
                    context.set_shadow_offset_x((offset.x * now.1).into());
                    context.set_shadow_offset_y((offset.y * now.1).into());
                }
                _ => drop(self.apply(context, op)),
            }
        }
        context.restore();
    }

    /// The operations that need no state of ours.
    fn apply(&mut self, context: &Context, op: &Op) -> Result<(), JsValue> {
        match op {
            Op::Fill(shape, paint) => {
                match paint {
                    Paint::Solid(color) => context.set_fill_style_str(&color.css()),
                    _ => context.set_fill_style_canvas_gradient(&gradient(context, paint)?),
                }
                trace(context, shape)?
                    .map_or_else(|| context.fill(), |path| context.fill_with_path_2d(&path));
            }
            Op::Stroke(shape, paint, width) => {
                match paint {
                    Paint::Solid(color) => context.set_stroke_style_str(&color.css()),
                    _ => context.set_stroke_style_canvas_gradient(&gradient(context, paint)?),
                }
                context.set_line_width((*width).into());
                trace(context, shape)?
                    .map_or_else(|| context.stroke(), |path| context.stroke_with_path(&path));
            }
            Op::Clip(shape) => {
                trace(context, shape)?.map_or_else(|| context.clip(), |path| context.clip_with_path_2d(&path))
            }
            Op::Text(label) => write(context, label)?,
            Op::Sprite { id, part, to } => copy(context, self.sprite(*id).ok_or(JsValue::NULL)?, *part, *to)?,
            Op::Photo(to) => {
                let longer = to.width.max(to.height);
                let middle =
                    Rect::around(fangcun_scene::point(0.5, 0.5), to.width / longer, to.height / longer);
                context.set_image_smoothing_enabled(true);
                js::set(context, "imageSmoothingQuality", &"high".into());
                copy(context, self.photo.ok_or(JsValue::NULL)?, middle, *to)?;
            }
            Op::Translate(by) => context.translate(by.x.into(), by.y.into())?,
            Op::Rotate(angle) => context.rotate((*angle).into())?,
            Op::Dash(on, off) => context.set_line_dash(&js_sys::Array::of2(&(*on).into(), &(*off).into()))?,
            Op::Glow => context.set_global_composite_operation("lighter")?,
            Op::Flight(_) | Op::Save | Op::Restore | Op::Alpha(_) | Op::Scale(..) | Op::Shadow { .. } => {}
        }
        Ok(())
    }

    pub(crate) fn sprite(&mut self, id: u32) -> Option<&HtmlCanvasElement> {
        if !self.sprites.has(id) {
            let sprite = self.table?.sprite(id);
            let pixels = |side: f32| (side * self.sprites.scale).round().clamp(1.0, LARGEST_SPRITE_PX);
            let (bounds, width, height) =
                (sprite.bounds, pixels(sprite.bounds.width), pixels(sprite.bounds.height));
            let canvas = js::new_canvas(width as u32, height as u32)?;
            let scale = (width / bounds.width, height / bounds.height);
            let origin = fangcun_scene::point(-bounds.x * scale.0, -bounds.y * scale.1);
            self.run(&context_of(&canvas)?, &sprite.drawing, scale, origin);
            self.sprites.baked.push((id, canvas));
        }
        self.sprites.baked.iter().find(|(baked, _)| *baked == id).map(|(_, canvas)| canvas)
    }
}

fn sides(rect: Rect) -> [f64; 4] {
    [rect.x, rect.y, rect.width, rect.height].map(f64::from)
}

/// `part` is in fractions of the source.
pub(crate) fn copy(
    context: &Context,
    source: &HtmlCanvasElement,
    part: Rect,
    to: Rect,
) -> Result<(), JsValue> {
    let ([left, top, wide, tall], [x, y, width, height]) = (sides(part), sides(to));
    // Nearly every copy is of a whole sprite, which needs no call to learn its size.
    if part == WHOLE {
        return context.draw_image_with_html_canvas_element_and_dw_and_dh(source, x, y, width, height);
    }
    let (across, down) = (f64::from(source.width()), f64::from(source.height()));
    context.draw_image_with_html_canvas_element_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
        source,
        left * across,
        top * down,
        wide * across,
        tall * down,
        x,
        y,
        width,
        height,
    )
}

fn gradient(context: &Context, paint: &Paint) -> Result<CanvasGradient, JsValue> {
    let (gradient, stops) = match paint {
        Paint::Linear { from, to, stops } => {
            let [x0, y0, x1, y1] = [from.x, from.y, to.x, to.y].map(f64::from);
            (context.create_linear_gradient(x0, y0, x1, y1), stops)
        }
        Paint::Radial { center, radius, stops } => {
            let [x, y, radius] = [center.x, center.y, *radius].map(f64::from);
            (context.create_radial_gradient(x, y, 0.0, x, y, radius)?, stops)
        }
        Paint::Solid(_) => return Err(JsValue::NULL),
    };
    stops.iter().try_for_each(|(at, color)| gradient.add_color_stop(*at, &color.css()))?;
    Ok(gradient)
}

/// Makes the shape the context's path, unless it comes back as a path of its own.
fn trace(context: &Context, shape: &Shape) -> Result<Option<Path2d>, JsValue> {
    context.begin_path();
    match shape {
        Shape::Path(data) => return Path2d::new_with_path_string(data).map(Some),
        Shape::Rect(rect) => {
            let [x, y, width, height] = sides(*rect);
            context.rect(x, y, width, height);
        }
        Shape::Round(rect, radius) => {
            let [x, y, width, height] = sides(*rect);
            context.round_rect_with_f64(x, y, width, height, radius.max(0.0).into())?;
        }
        Shape::Circle(at, radius) => {
            context.arc(at.x.into(), at.y.into(), radius.max(0.0).into(), 0.0, TAU)?
        }
        Shape::Ellipse(rect) => {
            let [x, y, width, height] = sides(*rect);
            context.ellipse(x + width / 2.0, y + height / 2.0, width / 2.0, height / 2.0, 0.0, 0.0, TAU)?;
        }
        Shape::Polygon(corners) | Shape::Line(corners) => {
            corners.iter().for_each(|corner| context.line_to(corner.x.into(), corner.y.into()));
            if matches!(shape, Shape::Polygon(_)) {
                context.close_path();
            }
        }
    }
    Ok(None)
}

fn write(context: &Context, label: &Label) -> Result<(), JsValue> {
    let mut scale = f64::from(label.size) / FONT_PX;
    if let Some(width) = label.max_width {
        scale = scale.min(f64::from(width) / context.measure_text(&label.text)?.width());
    }
    context.save();
    let _ = context.transform(scale, 0.0, 0.0, scale, label.at.x.into(), label.at.y.into());
    context.set_text_align(match label.align {
        Align::Left => "left",
        Align::Center => "center",
        Align::Right => "right",
    });
    // The middle of the em box lies a little above the middle of figures and capitals.
    let drop = FONT_PX * 0.04;
    if let Some(outline) = label.outline {
        context.set_stroke_style_str(&outline.css());
        context.set_line_width(FONT_PX * 0.2);
        let _ = context.stroke_text(&label.text, 0.0, drop);
    }
    context.set_fill_style_str(&label.color.css());
    let _ = context.fill_text(&label.text, 0.0, drop);
    context.restore();
    Ok(())
}
