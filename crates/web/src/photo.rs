//! The player's photo: decoded by the browser, and cropped to a square.

use fangcun_scene::{Rect, Thumbnail, rect};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, HtmlCanvasElement, HtmlImageElement, Url};

use crate::js;
use crate::painter::{context_of, copy};

const SIDE_PX: u32 = 1200;
/// Bounds on the copy that is kept while the player crops, which leave room to zoom in.
const UNCROPPED_SHORT_PX: f64 = 2400.0;
const UNCROPPED_LONG_PX: f64 = 6000.0;

/// A cropped photo, with the `data:` URL that holds it.
pub(crate) struct Decoded {
    square: HtmlCanvasElement,
    url: String,
}

#[derive(Default)]
pub(crate) struct Photos {
    chosen: Option<HtmlCanvasElement>,
    uncropped: Option<HtmlCanvasElement>,
    /// The URL of the one to be chosen once it is decoded.
    wanted: Option<String>,
}

impl Photos {
    pub(crate) fn chosen(&self) -> Option<&HtmlCanvasElement> {
        self.chosen.as_ref()
    }

    pub(crate) fn uncropped(&self) -> Option<&HtmlCanvasElement> {
        self.uncropped.as_ref()
    }

    pub(crate) fn set_uncropped(&mut self, canvas: HtmlCanvasElement) {
        self.uncropped = Some(canvas);
    }

    pub(crate) fn show(&mut self, url: Option<String>, done: fn(Decoded)) {
        (self.chosen, self.wanted) = (None, url.clone());
        url.into_iter().for_each(|url| decode_stored(url, done));
    }

    /// Encoding it afresh leaves its location and other metadata behind.
    pub(crate) fn crop(&mut self, part: Rect) -> Option<String> {
        let square = scaled(&self.uncropped.take()?, part, SIDE_PX)?;
        square.to_data_url_with_type_and_encoder_options("image/jpeg", &0.82.into()).ok()
    }

    /// `None` if another photo has been asked for since.
    pub(crate) fn choose(&mut self, Decoded { square, url }: Decoded) -> Option<Thumbnail> {
        self.wanted.take_if(|wanted| *wanted == url)?;
        let side = Thumbnail::SIDE as u32;
        let small = context_of(&scaled(&square, rect(0.0, 0.0, 1.0, 1.0), side)?)?;
        let pixels = js::call(&small, "getImageData", &[0, 0, side, side].map(JsValue::from))?;
        self.chosen = Some(square);
        Some(Thumbnail { rgba: js_sys::Uint8Array::new(&js::get(&pixels, "data")).to_vec().into() })
    }
}

/// `done` gets `None` if the browser cannot decode the file.
pub(crate) fn open(file: &Blob, done: fn(Option<HtmlCanvasElement>)) {
    let Ok(url) = Url::create_object_url_with_blob(file) else { return };
    decode(&url.clone(), move |canvas| {
        let _ = Url::revoke_object_url(&url);
        done(canvas);
    });
}

fn decode_stored(url: String, done: fn(Decoded)) {
    decode(&url.clone(), move |square| {
        if let Some(square) = square {
            done(Decoded { square, url: url.clone() });
        }
    });
}

/// An `<img>` applies the camera's rotation. The result is opaque and of a bounded size.
fn decode(url: &str, done: impl Fn(Option<HtmlCanvasElement>) + 'static) {
    let Ok(image) = HtmlImageElement::new() else { return };
    let finished = js::callback(move |event| done(flattened(js::get(&event, "target").unchecked_ref())));
    image.set_onload(Some(&finished));
    image.set_onerror(Some(&finished));
    image.set_src(url);
}

fn flattened(image: &HtmlImageElement) -> Option<HtmlCanvasElement> {
    let (width, height) = (f64::from(image.natural_width()), f64::from(image.natural_height()));
    let shorter = Some(width.min(height)).filter(|&side| side > 0.0)?;
    let scale = (UNCROPPED_SHORT_PX / shorter).min(UNCROPPED_LONG_PX / width.max(height)).min(1.0);
    let (width, height) = ((width * scale).ceil(), (height * scale).ceil());
    let canvas = js::new_canvas(width as u32, height as u32)?;
    let context = context_of(&canvas)?;
    context.set_fill_style_str("#fff");
    context.fill_rect(0.0, 0.0, width, height);
    js::set(&context, "imageSmoothingQuality", &"high".into());
    context.draw_image_with_html_image_element_and_dw_and_dh(image, 0.0, 0.0, width, height).ok()?;
    Some(canvas)
}

fn scaled(source: &HtmlCanvasElement, part: Rect, side: u32) -> Option<HtmlCanvasElement> {
    let canvas = js::new_canvas(side, side)?;
    let context = context_of(&canvas)?;
    js::set(&context, "imageSmoothingQuality", &"high".into());
    copy(&context, source, part, rect(0.0, 0.0, side as f32, side as f32)).ok()?;
    Some(canvas)
}
