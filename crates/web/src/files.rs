//! Files that the player chose, dropped or pasted.

use fangcun_app::{FileKind, Msg};
use fangcun_core::{InputError, input};
use js_sys::Uint8Array;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, HtmlAudioElement, HtmlCanvasElement, TextDecoder};

use crate::page::{send, with_page};
use crate::{audio, js, photo};

pub(crate) fn open(kind: FileKind, file: &JsValue) {
    let Some(file) = file.dyn_ref::<Blob>() else { return };
    if let Err(error) = kind.check_size(file.size() as usize) {
        send(Msg::Unusable(error));
        return;
    }
    match kind {
        FileKind::Photo => photo::open(file, photo_opened),
        FileKind::Music => _ = audio::open(file, music_opened),
        FileKind::Board | FileKind::Backup => js::settle(&file.array_buffer(), move |read| {
            let text =
                read.map_err(|_| kind.unreadable()).and_then(|bytes| text_of(&Uint8Array::new(&bytes)));
            send(text.map_or_else(Msg::Unusable, |text| Msg::File(kind, text)));
        }),
    }
}

/// UTF-8, or UTF-16 with a byte order mark.
fn text_of(bytes: &Uint8Array) -> Result<String, InputError> {
    let encoding = match bytes.subarray(0, 2).to_vec()[..] {
        [0xff, 0xfe] => "utf-16le",
        [0xfe, 0xff] => "utf-16be",
        _ => "utf-8",
    };
    let text =
        TextDecoder::new_with_label(encoding).ok().and_then(|it| js::call(&it, "decode", &[bytes.into()]));
    input::plain_lines(&text.and_then(|text| text.as_string()).ok_or(input::NOT_TEXT)?)
}

fn photo_opened(canvas: Option<HtmlCanvasElement>) {
    let Some(canvas) = canvas else { return send(Msg::Unusable(FileKind::Photo.unreadable())) };
    let aspect = canvas.width() as f32 / canvas.height() as f32;
    with_page(|page| page.photos.set_uncropped(canvas));
    send(Msg::Uncropped(aspect));
}

fn music_opened(element: Option<HtmlAudioElement>) {
    let Some(element) = element else { return send(Msg::Unusable(FileKind::Music.unreadable())) };
    if with_page(|page| page.speaker.take_own_music(element)).flatten().is_some() {
        send(Msg::OwnMusic);
    }
}
