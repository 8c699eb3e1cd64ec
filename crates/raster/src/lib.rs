//! Turns a drawing into pixels without a browser. It leaves out text, shadows and photos.

use std::rc::Rc;

use fangcun_scene::{Color, Drawing, Op, Paint, Point, Rect, Shape, Sprite, rect};
use svgtypes::{SimplePathSegment as Segment, SimplifyingPathParser};
pub use tiny_skia::Pixmap;
use tiny_skia::{
    BlendMode, FillRule, GradientStop, LineCap, LineJoin, LinearGradient, Mask, Path, PathBuilder,
    RadialGradient, Shader, SpreadMode, Stroke, StrokeDash, Transform,
};

#[derive(Clone)]
struct State {
    transform: Transform,
    alpha: f32,
    blend: BlendMode,
    dash: Option<StrokeDash>,
    clip: Option<Rc<Mask>>,
}

/// `extent` of the drawing, stretched over so many pixels. Sprites are left out.
pub fn render(drawing: &Drawing, extent: Rect, width: u32, height: u32) -> Pixmap {
    render_with_sprites(drawing, extent, width, height, &|_| Sprite::default())
}

/// Each sprite is painted afresh wherever it stands.
pub fn render_with_sprites(
    drawing: &Drawing,
    extent: Rect,
    width: u32,
    height: u32,
    sprites: &dyn Fn(u32) -> Sprite,
) -> Pixmap {
    let mut pixmap = Pixmap::new(width.max(1), height.max(1)).expect("a picture of a sensible size");
    let transform = stretch(extent, rect(0.0, 0.0, width as f32, height as f32));
    let start = State { transform, alpha: 1.0, blend: BlendMode::SourceOver, dash: None, clip: None };
    start.draw(drawing, &mut pixmap, sprites);
    pixmap
}

fn stretch(from: Rect, to: Rect) -> Transform {
    Transform::from_translate(to.x, to.y)
        .pre_scale(to.width / from.width, to.height / from.height)
        .pre_translate(-from.x, -from.y)
}

impl State {
    fn draw(mut self, drawing: &Drawing, pixmap: &mut Pixmap, sprites: &dyn Fn(u32) -> Sprite) {
        let mut saved = Vec::new();
        for op in drawing.ops() {
            match *op {
                Op::Save => saved.push(self.clone()),
                Op::Restore => self = saved.pop().unwrap_or(self),
                Op::Sprite { id, part, to } => {
                    let (Sprite { bounds, drawing }, mut inner) = (sprites(id), self.clone());
                    let Rect { x, y, width, height } = bounds;
                    let shown = rect(
                        x + part.x * width,
                        y + part.y * height,
                        part.width * width,
                        part.height * height,
                    );
                    inner.apply(&Op::Clip(to.into()), pixmap);
                    inner.transform = inner.transform.pre_concat(stretch(shown, to));
                    inner.draw(&drawing, pixmap, sprites);
                }
                _ => drop(self.apply(op, pixmap)),
            }
        }
    }

    fn apply(&mut self, op: &Op, pixmap: &mut Pixmap) -> Option<()> {
        let (transform, clip) = (self.transform, self.clip.as_deref());
        match op {
            Op::Fill(shape, paint) => {
                pixmap.fill_path(&path(shape)?, &self.paint(paint)?, FillRule::Winding, transform, clip);
            }
            Op::Stroke(shape, paint, width) => {
                let (line_cap, line_join, dash) = (LineCap::Round, LineJoin::Round, self.dash.clone());
                let stroke = Stroke { width: *width, line_cap, line_join, dash, ..Stroke::default() };
                pixmap.stroke_path(&path(shape)?, &self.paint(paint)?, &stroke, transform, clip);
            }
            Op::Clip(shape) => {
                let mut mask = clip.cloned().or_else(|| Mask::new(pixmap.width(), pixmap.height()))?;
                let narrow = if clip.is_some() { Mask::intersect_path } else { Mask::fill_path };
                narrow(&mut mask, &path(shape)?, FillRule::Winding, true, transform);
                self.clip = Some(Rc::new(mask));
            }
            Op::Translate(by) => self.transform = transform.pre_translate(by.x, by.y),
            Op::Rotate(angle) => self.transform = transform.pre_rotate(angle.to_degrees()),
            Op::Scale(x, y) => self.transform = transform.pre_scale(*x, *y),
            Op::Alpha(alpha) => self.alpha *= alpha,
            Op::Dash(on, off) => self.dash = StrokeDash::new(vec![*on, *off], 0.0),
            Op::Glow => self.blend = BlendMode::Plus,
            _ => {}
        }
        Some(())
    }

    fn paint(&self, paint: &Paint) -> Option<tiny_skia::Paint<'static>> {
        let color = |color: Color| {
            let [red, green, blue, alpha] = color.0.to_be_bytes();
            tiny_skia::Color::from_rgba8(red, green, blue, (f32::from(alpha) * self.alpha) as u8)
        };
        let ramp = |stops: &[(f32, Color)]| {
            stops.iter().map(|&(at, own)| GradientStop::new(at, color(own))).collect()
        };
        let spot = |at: &Point| tiny_skia::Point::from_xy(at.x, at.y);
        let (pad, same) = (SpreadMode::Pad, Transform::identity());
        let shader = match paint {
            Paint::Solid(own) => Shader::SolidColor(color(*own)),
            Paint::Linear { from, to, stops } => {
                LinearGradient::new(spot(from), spot(to), ramp(stops), pad, same)?
            }
            Paint::Radial { center, radius, stops } => {
                RadialGradient::new(spot(center), 0.0, spot(center), *radius, ramp(stops), pad, same)?
            }
        };
        Some(tiny_skia::Paint { shader, blend_mode: self.blend, ..Default::default() })
    }
}

fn path(shape: &Shape) -> Option<Path> {
    let area = |area: &Rect| tiny_skia::Rect::from_xywh(area.x, area.y, area.width, area.height);
    let through =
        |corners: &[Point]| corners.iter().map(|at| format!("{} {} ", at.x, at.y)).collect::<String>();
    match shape {
        Shape::Rect(own) => Some(PathBuilder::from_rect(area(own)?)),
        Shape::Ellipse(own) => PathBuilder::from_oval(area(own)?),
        Shape::Circle(at, radius) => PathBuilder::from_circle(at.x, at.y, *radius),
        Shape::Round(Rect { x, y, width, height }, radius) => {
            let r = radius.min(width.min(*height) / 2.0).max(0.0);
            let (across, down, arc) = (width - 2.0 * r, height - 2.0 * r, format!("a{r} {r} 0 0 1"));
            let half =
                |s: f32| format!("h{} {arc} {1} {1}v{2} {arc} {3} {1}", s * across, s * r, s * down, -s * r);
            parse(&format!("M{} {y}{}{}z", x + r, half(1.0), half(-1.0)))
        }
        Shape::Polygon(corners) => parse(&format!("M{}z", through(corners))),
        Shape::Line(corners) => parse(&format!("M{}", through(corners))),
        Shape::Path(data) => parse(data),
    }
}

fn parse(data: &str) -> Option<Path> {
    let mut path = PathBuilder::new();
    for segment in SimplifyingPathParser::from(data).map_while(Result::ok) {
        match segment {
            Segment::MoveTo { x, y } => path.move_to(x as f32, y as f32),
            Segment::LineTo { x, y } => path.line_to(x as f32, y as f32),
            Segment::Quadratic { x1, y1, x, y } => path.quad_to(x1 as f32, y1 as f32, x as f32, y as f32),
            Segment::CurveTo { x1, y1, x2, y2, x, y } => {
                path.cubic_to(x1 as f32, y1 as f32, x2 as f32, y2 as f32, x as f32, y as f32);
            }
            Segment::ClosePath => path.close(),
        }
    }
    path.finish()
}
